/** A smooth line just inside a terrain's exact outline. It never reaches a hex that has none of the terrain. */

import { bend } from '../../core/drawing/paths';
import type { Path, Segment } from '../../core/drawing/shapes';
import { rightOf } from '../../core/geometry/headings';
import { between, gap, minus, type Point, plus, times } from '../../core/geometry/plane';
import { step, turn } from '../../core/hex/hex';
import { centerOf, cornerOf } from '../../core/hex/positions';
import type { Terrain } from '../course/terrain';
import type { Ground, Loop } from './outlines';

/** In hexes: no change of the ground moves the line farther away than this. */
export const FLOW_REACH = 3;

interface Knot extends Point {
  /** How far the line may pass outside it. */
  readonly slack: number;
  /** Where the ground ends, the line runs on to the edge. */
  readonly isPinned: boolean;
}

/** Within a hex that has both terrains. More could change which of them looks larger. */
const SLACK = 0.1;

function knotsOf(loop: Loop, ground: Ground, terrain: Terrain): Knot[] {
  return loop.flatMap(({ hex, from, to, curved }) => {
    const around = [hex, step(hex, from), step(hex, turn(from, -1))].map((each) => ground.get(each));
    const corner = {
      ...cornerOf(hex, from),
      slack: around.every((wedges) => wedges?.includes(terrain)) ? SLACK : 0,
      isPinned: around.includes(undefined),
    };
    if (!curved) return corner;
    const middle = between(centerOf(hex), between(corner, cornerOf(hex, to), 0.5), 0.25);
    return [corner, { ...middle, slack: SLACK, isPinned: false }];
  });
}

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** Makes something of each item of a ring, and its two neighbors. */
const along = <T, U>(ring: readonly T[], make: (before: T, item: T, after: T, index: number) => U): U[] =>
  ring.map((item, index) => make(ring.at(index - 1) as T, item, ring[(index + 1) % ring.length], index));

/** Smooths the knots, and then moves the line inward until it clears every corner that pokes into it. */
function flow(knots: readonly Knot[], margin: number): Point[] {
  const relax = (points: readonly Point[]): Point[] =>
    along(points, (before, point, after, index) =>
      knots[index].isPinned ? point : between(point, between(before, after, 0.5), 0.55),
    );
  const smooth = relax(relax(knots));
  const inward = along(smooth, (before, _, after) =>
    times(rightOf(minus(after, before)), 1 / (gap(after, before) || 1)),
  );
  const needed = knots.map((knot, index) => dot(minus(knot, smooth[index]), inward[index]) - knot.slack);
  const depths = along(
    along(needed, (before, own, after) => Math.max(before, own, after)),
    (before, own, after) => (before + own + after) / 3,
  );
  return smooth.map((point, index) =>
    knots[index].isPinned ? point : plus(point, times(inward[index], depths[index] + margin)),
  );
}

function traceFlow(knots: readonly Knot[], margin: number): Segment[] {
  const points = flow(knots, margin);
  const start = between(points[points.length - 1], points[0], 0.5);
  const curves = along(points, (before, point, after, index): Segment[] => {
    const end = between(point, after, 0.5);
    if (!knots[index].isPinned) return [bend(between(before, point, 0.5), point, end)];
    return [
      ['L', point.x, point.y],
      ['L', end.x, end.y],
    ];
  });
  return [['M', start.x, start.y], ...curves.flat(), ['Z']];
}

/** `margin` is the least width of the fringe between this line and the exact one. */
export const flowingOutline = (loops: readonly Loop[], ground: Ground, terrain: Terrain, margin: number): Path =>
  loops.flatMap((loop) => traceFlow(knotsOf(loop, ground, terrain), margin));
