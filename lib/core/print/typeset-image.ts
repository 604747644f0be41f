/** Pictures that are ready to save, with their text set as a PDF has it. */

import type { Design } from '../../design/design';
import type { PrintOptions } from '../../design/print/options';
import type { Course } from '../../golf/course/course';
import { cardImage } from '../../golf/print/card-image';
import type { Picture } from '../drawing/shapes';
import { languageOf } from '../language/built-in';
import type { FontFiles } from './fonts';
import { withOutlinedText } from './outlines';
import { Typesetter } from './typesetter';

export interface TypesetImage {
  readonly picture: Picture;
  readonly warnings: readonly string[];
}

export interface ImageFonts extends FontFiles {
  /** Whether what draws the picture has fonts of its own, such as a browser's emoji. */
  readonly viewerHasFonts?: boolean;
}

async function outlined(
  picture: Picture,
  type: Typesetter,
  { viewerHasFonts = false }: ImageFonts,
): Promise<TypesetImage> {
  const shapes = await withOutlinedText(type, picture.shapes, viewerHasFonts);
  return { picture: { ...picture, shapes }, warnings: type.warnings(viewerHasFonts) };
}

export const typesetImage = (picture: Picture, design: Design, fonts: ImageFonts): Promise<TypesetImage> =>
  outlined(picture, new Typesetter(fonts, design), fonts);

export async function typesetCard(course: Course, options: PrintOptions, fonts: ImageFonts): Promise<TypesetImage> {
  const type = new Typesetter(fonts, [course, options], languageOf(options.language ?? 'en').tag);
  return outlined(await type.withFonts(() => cardImage(course, options, type)), type, fonts);
}
