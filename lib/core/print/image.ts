/** A picture alone, for web pages and drawing programs. */

import { PALETTES, type Style, WHITE } from '../drawing/palette';
import { point, rectangle } from '../drawing/paths';
import { label, layer, leavesOf, type Picture, painted, scaled } from '../drawing/shapes';
import { longerSideOf, type Size } from '../geometry/plane';
import { withoutFloatNoise } from '../numbers';
import { oneLine } from '../words';
import { NOTHING, stack } from './blocks';
import { ROUGH_MEASURE } from './measure';
import { isInEveryFont } from './scripts';

/** A hex of 6 mm gets 72 pixels, unless that makes a side longer than browsers and tabletops take. */
const PIXELS_PER_MM = 12;
const LONGEST_SIDE_PX = 4096;

export const onWhite = ({ width, height, shapes }: Picture): Picture => ({
  width,
  height,
  shapes: [layer('Paper', [painted(rectangle({ x: 0, y: 0, width, height }), { fill: WHITE })]), ...shapes],
});

/** Gives the size at which a credit still fits a width. The measure is rough, so some room is left. */
export const largestCreditSize = (text: string, width: number): number =>
  (0.85 * width) / ROUGH_MEASURE.width(text, 'body', 1);

/** Puts a picture that is measured in millimeters on white, with a line of small print below it. */
export function withCredit(subject: Picture, caption: string, style: Style): Picture {
  const text = oneLine(caption.slice(0, 200));
  const size = Math.min(2.6, largestCreditSize(text, subject.width));
  const credit = text
    ? {
        width: subject.width,
        height: 2 * size,
        shapes: [
          label(text, point(subject.width / 2, size), {
            size,
            color: PALETTES[style].softInk,
            align: 'center',
          }),
        ],
      }
    : NOTHING;
  return onWhite(stack([subject, { ...credit, shapes: [layer('Credit', credit.shapes)] }]));
}

/** The code that sets text is slow to load, and most pictures can do without it. */
export const needsTypesetting = ({ shapes }: Picture): boolean =>
  leavesOf(shapes).some((shape) => shape.kind === 'text' && !isInEveryFont(shape.text));

/** Scales a picture from millimeters to pixels. */
export const atPixelSize = (picture: Picture): Picture =>
  scaled(picture, Math.min(PIXELS_PER_MM, LONGEST_SIDE_PX / longerSideOf(picture)));

/** A row that the picture covers only in part would be see-through, and so is left out. */
export function inWholePixels(size: Size): Size {
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.floor(withoutFloatNoise(side))));
  return { width, height };
}
