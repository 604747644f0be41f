/** A view of a course to look at and not to play on, with a ball in the air on each hole. */
import { WHITE } from '../../core/drawing/palette';
import { bend, circle } from '../../core/drawing/paths';
import { grouped, painted, type Shape } from '../../core/drawing/shapes';
import { rightOf } from '../../core/geometry/headings';
import {
  type Box,
  between,
  encloses,
  gap,
  inBox,
  inset,
  minus,
  type Point,
  plus,
  type Size,
  times,
} from '../../core/geometry/plane';
import { growBlock } from '../../core/hex/grid';
import { blockUnder, centerOf } from '../../core/hex/positions';
import { clamp } from '../../core/numbers';
import { type Course, firstHoleNumber, type Sheet } from '../course/course';
import { boxOfView, roomForFlags, type SheetView } from '../course/cover-view';
import { boxOfDecoration } from '../course/decorations/lines';
import { drawDecorations } from '../drawing/decorations';
import { drawGround } from '../drawing/ground';
import { type MapPalette, paletteFor } from '../drawing/palette';
import { drawCup } from '../drawing/pieces';
import { withoutDecorations } from '../edit/decorations';

/** Hexes that are smaller than this on the page get no symbols and no lettering. */
const LEAST_DETAILED_HEX = 2.6;

/** Draws a ball on its way from a tee to a cup. `size` is that of the flag. */
function flight(tee: Point, cup: Point, ink: string, size: number): Shape[] {
  const ball = between(cup, tee, Math.min(0.5, size / (gap(tee, cup) || 1)));
  const control = plus(between(tee, ball, 0.5), times(rightOf(minus(ball, tee)), 0.2));
  const trail = [['M', tee.x, tee.y] as const, bend(tee, control, ball)];
  const dash = [0.01, 0.26 * size] as const;
  return [
    painted(trail, { stroke: ink, width: 0.13 * size, dash }),
    painted(trail, { stroke: WHITE, width: 0.09 * size, dash }),
    painted(circle(ball, 0.17 * size), { fill: WHITE, stroke: ink, width: 0.03 * size }),
  ];
}

/** Half a label would look like a mistake, so only those within `lettered` stay. */
const sceneryOf = (sheet: Sheet, lettered: Box | null): Sheet =>
  withoutDecorations(
    sheet,
    (each) => each.kind === 'label' && !(lettered && encloses(lettered, boxOfDecoration(each))),
  );

export function drawView(course: Course, view: SheetView, given: MapPalette, size: Size): Shape[] {
  const land = course.sheets[view.sheetIndex];
  const box = boxOfView(land, view, size);
  const scale = size.width / box.width;
  const isDetailed = scale >= LEAST_DETAILED_HEX;
  // Nobody plays on this ground, so in ink saver it takes the finer pen of a larger map.
  const [palette, inner] = [paletteFor(given, 2 * scale), inset(box, box.width / 20)];
  const [sheet, block] = [sceneryOf(land, isDetailed ? inner : null), growBlock(blockUnder(box, land), 3, land)];
  const flag = Math.min(clamp(Math.min(box.width, box.height) / 11, 1.9, 3), box.height / 7);
  const holes = land.holes.flatMap(({ tees, cup }, index) =>
    cup !== null && inBox(roomForFlags(box), centerOf(cup))
      ? {
          tees: tees.slice(0, 1).map(centerOf),
          cup: centerOf(cup),
          number: firstHoleNumber(course, view.sheetIndex) + index,
        }
      : [],
  );
  const shapes = [
    ...drawGround(sheet, block, { palette, plain: !isDetailed, hasGrid: palette.style === 'color' }),
    ...drawDecorations(sheet, land, { palette, plain: true }, block),
    ...holes.flatMap(({ tees, cup }) => tees.flatMap((tee) => flight(tee, cup, palette.ink, flag))),
    ...holes.map(({ cup, number }) => drawCup(cup, isDetailed ? number : '', palette, flag)),
  ];
  return [grouped(shapes, { x: -box.x * scale, y: -box.y * scale, scale })];
}
