/** A map or a board alone, for web pages and drawing programs. */

import { boardPicture } from '../../darts/drawing/board';
import type { Design } from '../../design/design';
import type { PrintOptions } from '../../design/print/options';
import { type Course, firstHoleNumber, type Sheet } from '../../golf/course/course';
import { drawMap, layOutMap, type MapOptions } from '../../golf/drawing/map';
import { paletteOf } from '../../golf/drawing/themes';
import { rulesOf } from '../../golf/rules/house-rules';
import { PALETTES, WHITE } from '../drawing/palette';
import { point, rectangle } from '../drawing/paths';
import { label, layer, leavesOf, type Picture, painted, scaled } from '../drawing/shapes';
import { Refusal } from '../file/problem';
import { count, oneLine } from '../words';
import { NOTHING, stack } from './blocks';
import { ROUGH_MEASURE } from './measure';
import { isInEveryFont } from './scripts';

const HEX_MM = 6;

/** 72 pixels to a hex, unless that makes a side longer than browsers and tabletops take. */
const PIXELS_PER_MM = 12;
const LONGEST_SIDE_PX = 4096;

export interface ImageOptions extends Pick<PrintOptions, 'style' | 'mixed'> {
  readonly sheetIndex: number;
  readonly hasGrid?: boolean;
}

export function sheetOf({ sheets }: Course, { sheetIndex }: ImageOptions): Sheet {
  if (sheets[sheetIndex]) return sheets[sheetIndex];
  throw new Refusal(`There is no sheet ${sheetIndex + 1}: the course has ${count(sheets.length, 'sheet')}.`);
}

export const mapOptionsOf = (course: Course, { style, mixed, sheetIndex, hasGrid }: ImageOptions): MapOptions => ({
  rules: rulesOf(course),
  palette: paletteOf(course, style),
  firstNumber: firstHoleNumber(course, sheetIndex),
  resolve: mixed === 'drawn' ? undefined : mixed,
  hasGrid,
});

const subjectOf = (design: Design, options: ImageOptions): Picture =>
  design.kind === 'board'
    ? boardPicture(design, options.style)
    : scaled(drawMap(layOutMap(sheetOf(design, options)), mapOptionsOf(design, options)), HEX_MM);

export const onWhite = ({ width, height, shapes }: Picture): Picture => ({
  width,
  height,
  shapes: [layer('Paper', [painted(rectangle({ x: 0, y: 0, width, height }), { fill: WHITE })]), ...shapes],
});

/** The size at which a credit still fits a width. The measure is rough, so some room is left. */
export const largestCreditSize = (text: string, width: number): number =>
  (0.85 * width) / ROUGH_MEASURE.width(text, 'body', 1);

/** In millimeters, on white, with the design's credit below. */
export function imageOf(design: Design, options: ImageOptions): Picture {
  const subject = subjectOf(design, options);
  const text = oneLine(design.credit.slice(0, 200));
  const size = Math.min(2.6, largestCreditSize(text, subject.width));
  const credit = text
    ? {
        width: subject.width,
        height: 2 * size,
        shapes: [
          label(text, point(subject.width / 2, size), {
            size,
            color: PALETTES[options.style].softInk,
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

/** The picture in pixels. */
export const atPixelSize = (picture: Picture): Picture =>
  scaled(picture, Math.min(PIXELS_PER_MM, LONGEST_SIDE_PX / Math.max(picture.width, picture.height)));
