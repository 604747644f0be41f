/** A page as it prints, for whatever shows it without reading the PDF. */
import type { Picture, Shape } from '../drawing/shapes';
import { filledIn } from './blanks';
import { type Bleed, boxesOf, drawWithBleed } from './bleed';
import { onWhite } from './image';
import { legiblePen, legibleText } from './legibility';
import { outlineOfText } from './outlines';
import type { Page } from './page';
import type { Typesetter } from './typesetter';

/** `mm` is how long a unit of the shapes is on paper. */
const asPrinted = (type: Typesetter, shapes: readonly Shape[], mm: number): Shape[] =>
  shapes.map((shape) => {
    if (shape.kind === 'group') return { ...shape, shapes: asPrinted(type, shape.shapes, mm * (shape.scale ?? 1)) };
    if (shape.kind === 'text') return outlineOfText(type, legibleText(shape, mm));
    return shape.kind === 'path' ? { ...shape, width: legiblePen(shape.width ?? 1, mm) } : shape;
  });

/** The picture is in millimeters, and its text is the outlines of the glyphs that the PDF has. */
export async function pictureOfPage(page: Page, bleed: Bleed, type: Typesetter): Promise<Picture> {
  const shapes = await type.drawn(async () => filledIn(await drawWithBleed(page, bleed), page.names ?? []));
  const { width, height } = boxesOf(page, bleed).media;
  return onWhite({ width, height, shapes: asPrinted(type, shapes, 1) });
}
