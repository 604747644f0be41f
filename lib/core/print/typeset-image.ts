/** Pictures that are ready to save, with their text set as a PDF has it. */

import type { Picture, TextShape } from '../drawing/shapes';
import type { About } from '../file/about';
import type { FontFiles } from './fonts';
import { outlineOfText, withTextsReplaced } from './outlines';
import { Typesetter } from './typesetter';

export interface TypesetImage {
  readonly picture: Picture;
  readonly warnings: readonly string[];
}

export interface ImageFonts extends FontFiles {
  /** What draws the picture may have fonts of its own, such as a browser's emoji. */
  readonly viewerHasFonts?: boolean;
  /** What draws the picture lacks the bundled fonts, so even plain text has to be outlines. */
  readonly needsOutlines?: boolean;
}

/** Text stays text where its own font is all that it needs, or where only the viewer's fonts may have its characters. */
export async function outlinedImage(
  picture: Picture,
  type: Typesetter,
  { viewerHasFonts = false, needsOutlines = false }: ImageFonts,
): Promise<TypesetImage> {
  const staysText = ({ text, font = 'body' }: TextShape): boolean =>
    (!needsOutlines && type.needsOnlyOwnFont(text, font)) || (viewerHasFonts && type.needsPlaceholder(text, font));
  const drawn = await type.drawn(() => picture.shapes);
  const shapes = withTextsReplaced(drawn, (text) => (staysText(text) ? text : outlineOfText(type, text)));
  return { picture: { ...picture, shapes }, warnings: type.warnings(viewerHasFonts) };
}

export const typesetImage = async (picture: Picture, design: About, fonts: ImageFonts): Promise<TypesetImage> =>
  outlinedImage(picture, await Typesetter.load(fonts, design), fonts);
