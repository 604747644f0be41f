import { withoutUnshown } from '../../golf/sharing/shown';
import type { Design } from '../design';
import type { PrintOptions } from './options';

/** Whether a design that is printed alone begins with a cover. */
export const hasCover = ({ kind }: Design, { layout, include }: PrintOptions): boolean =>
  include.includes('cover') || (kind === 'course' && layout === 'booklet');

/** The design that goes with a print, in its QR codes or as a file in a shop's zip. It holds only what the pages show. */
export function asPrinted(design: Design, options: PrintOptions, isInPack: boolean): Design {
  const { cover, ...shown } = withoutUnshown(design);
  const showsCoverArt = !isInPack && hasCover(design, options) && options.style === 'color';
  return {
    ...shown,
    name: (!isInPack && options.title?.trim()) || design.name,
    notes: options.include.includes('notes') ? design.notes : '',
    ...(showsCoverArt && cover && { cover }),
  };
}
