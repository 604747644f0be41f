/** Pictures that are ready to save, with their text set as a PDF has it. */

import type { Picture } from '../drawing/shapes';
import type { About } from '../file/about';
import type { FontFiles } from './fonts';
import { withOutlinedText } from './outlines';
import { Typesetter } from './typesetter';

export interface TypesetImage {
  readonly picture: Picture;
  readonly warnings: readonly string[];
}

export interface ImageFonts extends FontFiles {
  /** What draws the picture may have fonts of its own, such as a browser's emoji. */
  readonly viewerHasFonts?: boolean;
}

export async function outlinedImage(
  picture: Picture,
  type: Typesetter,
  { viewerHasFonts = false }: ImageFonts,
): Promise<TypesetImage> {
  const shapes = await withOutlinedText(type, picture.shapes, viewerHasFonts);
  return { picture: { ...picture, shapes }, warnings: type.warnings(viewerHasFonts) };
}

export const typesetImage = (picture: Picture, design: About, fonts: ImageFonts): Promise<TypesetImage> =>
  outlinedImage(picture, new Typesetter(fonts, design), fonts);
