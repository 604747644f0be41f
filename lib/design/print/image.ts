/** A map or a board alone, for virtual tabletops and web pages. */

import { PALETTES, WHITE } from '../../core/drawing/palette';
import { point, rectangle } from '../../core/drawing/paths';
import { label, type Picture, painted, scaled } from '../../core/drawing/shapes';
import { toSvg } from '../../core/drawing/svg';
import { titleOf } from '../../core/file/about';
import { Refusal } from '../../core/file/problem';
import { NOTHING, stack } from '../../core/print/blocks';
import { count, oneLine } from '../../core/words';
import { boardPicture } from '../../darts/drawing/board';
import { firstHoleNumber } from '../../golf/course/course';
import { drawMap, layOutMap } from '../../golf/drawing/map';
import { MAP_PALETTES } from '../../golf/drawing/palette';
import { rulesOf } from '../../golf/rules/house-rules';
import type { Design } from '../design';
import type { PrintOptions } from './options';

const HEX_MM = 6;

/** 72 pixels to a hex, unless that makes a side longer than browsers and tabletops take. */
const PIXELS_PER_MM = 12;
const LONGEST_SIDE_PX = 4096;

export type ImageOptions = Pick<PrintOptions, 'style' | 'mixed'> & { readonly sheetIndex: number };

function subjectOf(design: Design, { style, mixed, sheetIndex }: ImageOptions): Picture {
  if (design.kind === 'board') return boardPicture(design, style);
  const palette = MAP_PALETTES[style];
  const sheet = design.sheets[sheetIndex];
  if (!sheet)
    throw new Refusal(`There is no sheet ${sheetIndex + 1}: the course has ${count(design.sheets.length, 'sheet')}.`);
  return scaled(
    drawMap(layOutMap(sheet), {
      rules: rulesOf(design),
      palette,
      firstNumber: firstHoleNumber(design, sheetIndex),
      resolve: mixed === 'drawn' ? undefined : mixed,
    }),
    HEX_MM,
  );
}

/** In millimeters, on white, with the design's credit below. */
export function imageOf(design: Design, options: ImageOptions): Picture {
  const subject = subjectOf(design, options);
  const text = oneLine(design.credit.slice(0, 200));
  const size = Math.min(2.6, (1.6 * subject.width) / text.length);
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
  const { width, height, shapes } = stack([subject, credit]);
  return { width, height, shapes: [painted(rectangle({ x: 0, y: 0, width, height }), { fill: WHITE }), ...shapes] };
}

export const svgOf = (design: Design, options: ImageOptions): string =>
  toSvg(imageOf(design, options), { title: titleOf(design), unit: 'mm' });

/** The picture in pixels. */
export const atPixelSize = (picture: Picture): Picture =>
  scaled(picture, Math.min(PIXELS_PER_MM, LONGEST_SIDE_PX / Math.max(picture.width, picture.height)));
