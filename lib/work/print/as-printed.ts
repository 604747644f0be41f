/** The design that goes with a print, in its QR codes or as a file in a shop's zip. It holds only what the pages show. */

import { hasCover } from '../../core/print/design-pages';
import type { CodesAt } from '../../core/print/qr-codes';
import type { PrintSetup } from '../../core/print/setup';
import { codesOfDesign } from '../share-link';
import { type Design, type PrintOptions, sportOf } from '../sports';

export function asPrinted(design: Design, options: PrintOptions, isInPack: boolean): Design {
  const sport = sportOf(design);
  const { cover, records, ...shown } = sport.sharing.withoutUnshown(design);
  const showsCoverArt = !isInPack && hasCover(options, sport.bindingOf(options)) && options.style === 'color';
  return {
    ...shown,
    name: (!isInPack && options.title?.trim()) || design.name,
    notes: options.include.includes('notes') ? design.notes : '',
    ...(options.include.includes('records') && records && { records }),
    ...(showsCoverArt && cover && { cover }),
  };
}

export const printedCodes =
  ({ options, say }: PrintSetup<PrintOptions>, design: Design, isInPack: boolean): CodesAt =>
  (address, modules) =>
    codesOfDesign(asPrinted(design, options, isInPack), { address, modules, say });
