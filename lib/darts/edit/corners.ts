/** An outline as points that can be moved, added and removed. */
import { type Curve, splitCurve } from '../../core/drawing/path-data';
import { point } from '../../core/drawing/paths';
import type { Path, Segment } from '../../core/drawing/shapes';
import { between, gap, minus, type Point, plus } from '../../core/geometry/plane';

/** A point of an outline, with the controls of the curves that come to it and leave it. A straight line has none. */
export interface Corner {
  readonly at: Point;
  readonly before?: Point;
  readonly after?: Point;
}

/** The corners are listed loop by loop. */
export type Corners = readonly (readonly Corner[])[];

export interface CornerIndex {
  readonly loop: number;
  readonly corner: number;
}

const SAME_MM = 0.005;

/** A path that ends where it began has that point twice. */
function closed(loop: readonly Corner[]): readonly Corner[] {
  const last = loop[loop.length - 1];
  return gap(last.at, loop[0].at) > SAME_MM ? loop : [{ ...loop[0], before: last.before }, ...loop.slice(1, -1)];
}

export function cornersOfPath(path: Path): Corners {
  const loops: Corner[][] = [];
  for (const each of path) {
    if (each[0] === 'M') loops.push([]);
    const loop = loops[loops.length - 1];
    if (each[0] === 'C') {
      loop[loop.length - 1] = { ...loop[loop.length - 1], after: point(each[1], each[2]) };
      loop.push({ at: point(each[5], each[6]), before: point(each[3], each[4]) });
    } else if (each[0] !== 'Z') loop.push({ at: point(each[1], each[2]) });
  }
  return loops.filter((loop) => loop.length > 1).map(closed);
}

/** Returns the curve from a corner to the next, or null if that is a straight line. */
function curveAfter(loop: readonly Corner[], index: number): Curve | null {
  const [from, to] = [loop[index], loop[(index + 1) % loop.length]];
  return from.after || to.before ? [from.at, from.after ?? from.at, to.before ?? to.at, to.at] : null;
}

export const pathOfCorners = (corners: Corners): Path =>
  corners.flatMap((loop): Segment[] => [
    ['M', loop[0].at.x, loop[0].at.y],
    ...loop.flatMap((_, index): Segment[] => {
      const [curve, next] = [curveAfter(loop, index), loop[index + 1]];
      if (curve) return [['C', curve[1].x, curve[1].y, curve[2].x, curve[2].y, curve[3].x, curve[3].y]];
      return next ? [['L', next.at.x, next.at.y]] : [];
    }),
    ['Z'],
  ]);

/** Returns the point halfway from a corner to the next. */
export function middleAfter(loop: readonly Corner[], index: number): Point {
  const curve = curveAfter(loop, index);
  return curve ? splitCurve(curve, 0.5)[1][0] : between(loop[index].at, loop[(index + 1) % loop.length].at, 0.5);
}

/** The corner itself takes its controls along. */
export function moveCorner(corners: Corners, { loop, corner }: CornerIndex, part: keyof Corner, to: Point): Corners {
  const old = corners[loop][corner];
  const along = (control?: Point): Point | undefined => control && plus(control, minus(to, old.at));
  const moved = part === 'at' ? { at: to, before: along(old.before), after: along(old.after) } : { ...old, [part]: to };
  return corners.with(loop, corners[loop].with(corner, moved));
}

/** Adds a corner halfway to the next one. The outline stays as it is. */
export function addCorner(corners: Corners, { loop, corner }: CornerIndex): Corners {
  const [old, curve] = [corners[loop], curveAfter(corners[loop], corner)];
  if (!curve) return corners.with(loop, old.toSpliced(corner + 1, 0, { at: middleAfter(old, corner) }));
  const [first, second] = splitCurve(curve, 0.5);
  const next = (corner + 1) % old.length;
  const leaving = old.with(corner, { ...old[corner], after: first[1] });
  const both = leaving.with(next, { ...leaving[next], before: second[2] });
  return corners.with(loop, both.toSpliced(corner + 1, 0, { at: first[3], before: first[2], after: second[1] }));
}

const LEAST_CORNERS = 3;

export const canRemoveCorner = (corners: Corners, { loop }: CornerIndex): boolean =>
  corners.length > 1 || corners[loop].length > LEAST_CORNERS;

/** A loop that has none to spare goes as a whole. */
export const removeCorner = (corners: Corners, { loop, corner }: CornerIndex): Corners =>
  corners[loop].length > LEAST_CORNERS
    ? corners.with(loop, corners[loop].toSpliced(corner, 1))
    : corners.toSpliced(loop, 1);

/** Gives a corner controls that lead smoothly from one neighbor to the other. */
export function roundedCorner(loop: readonly Pick<Corner, 'at'>[], index: number): Corner {
  const [{ at: last }, { at }, { at: next }] = [-1, 0, 1].map((by) => loop[(index + by + loop.length) % loop.length]);
  const way = gap(last, at) + gap(at, next) || 1;
  const control = (share: number): Point => plus(at, minus(between(last, next, share / way / 2.6), last));
  return { at, before: control(-gap(last, at)), after: control(gap(at, next)) };
}

/** Makes a sharp corner round, and a round one sharp. */
export function toggleRounding(corners: Corners, { loop, corner }: CornerIndex): Corners {
  const { at, before, after } = corners[loop][corner];
  return corners.with(
    loop,
    corners[loop].with(corner, before || after ? { at } : roundedCorner(corners[loop], corner)),
  );
}
