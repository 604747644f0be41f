import { grouped, type Picture } from '../../core/drawing/shapes';
import { between, type Size } from '../../core/geometry/plane';
import type { Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { lowest } from '../../core/numbers';
import { grid, NOTHING } from '../../core/print/blocks';
import { framedArt, numberDisc } from '../../core/print/page-parts';
import { type Course, isPlayable } from '../course/course';
import type { CourseHole } from '../course/holes-of-course';
import type { CourseContext } from './context';
import { drawView } from './cover-art';

const GAP = 2;
const LEAST_SIDE = 24;

/** A picture is at most this many times as wide as high, and as high as wide. */
const MOST_STRETCH = 1.6;

/** A hex is about this high in a picture. */
const HEX_SIZE = 3.6;
const NUMBER_SIZE = 3.2;

/** Draws a close look at each green, in rows that fill a room. Draws nothing if the pictures would be too small. */
export function holePictures(context: CourseContext, course: Course, all: readonly CourseHole[], room: Size): Picture {
  const { palette } = context;
  const holes = all.filter(({ hole }) => isPlayable(hole));
  if (holes.length === 0) return NOTHING;
  const arrangements = holes.map((_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(holes.length / (index + 1))];
    const [width, height] = [(room.width + GAP) / columns - GAP, (room.height + GAP) / rows - GAP];
    return { columns, width: Math.min(width, MOST_STRETCH * height), height: Math.min(height, MOST_STRETCH * width) };
  });
  const { columns, ...size } = lowest(arrangements, ({ width, height }) => -width * Math.max(0, height));
  if (Math.min(size.width, size.height) < LEAST_SIDE) return NOTHING;
  const pictures = holes.map(({ hole, sheetIndex, number }) => {
    const middle = between(centerOf(hole.cup as Hex), centerOf(hole.tees[0]), 0.06);
    const art = drawView(course, { ...middle, width: size.width / HEX_SIZE, sheetIndex }, palette, size);
    return {
      ...size,
      shapes: [
        ...framedArt(context, art, size, 1.5).shapes,
        grouped(numberDisc(context, number, NUMBER_SIZE).shapes, { x: 1, y: 1 }),
      ],
    };
  });
  return grid(pictures, columns, GAP);
}
