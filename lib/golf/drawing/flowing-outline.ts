/** A smooth line just inside a terrain's exact outline. It never reaches a hex that has none of the terrain. */

import { bend } from '../../core/drawing/paths';
import type { Path, Segment } from '../../core/drawing/shapes';
import { rightOf } from '../../core/geometry/headings';
import { between, dot, gap, minus, type Point, plus, times } from '../../core/geometry/plane';
import { step, turn } from '../../core/hex/hex';
import { centerOf, cornerOf, hexUnder } from '../../core/hex/positions';
import type { Terrain } from '../course/terrain';
import type { OutlineLoop, WedgesByHex } from './outlines';

/** No change of the ground moves the line more than this many hexes away. */
export const FLOW_REACH = 3;

interface Knot {
  readonly at: Point;
  /** The line may pass this far outside it. */
  readonly slack: number;
  /** Where the ground ends, the line runs on to the edge. */
  readonly isPinned: boolean;
  /** This point nearby surely lies in a hex with the terrain. */
  readonly refuge: Point;
}

/** This is the slack within a hex that has both terrains. More could change which of them looks larger. */
const SLACK = 0.06;

function knotsOf(loop: OutlineLoop, ground: WedgesByHex, terrain: Terrain): Knot[] {
  const knots: Knot[] = [];
  for (const { hex, from, to, curved } of loop) {
    const [ahead, behind] = [ground.get(step(hex, from)), ground.get(step(hex, turn(from, -1)))];
    const [corner, center] = [cornerOf(hex, from), centerOf(hex)];
    const slack = ahead?.includes(terrain) && behind?.includes(terrain) ? SLACK : 0;
    knots.push({ at: corner, slack, isPinned: !(ahead && behind), refuge: between(corner, center, 0.6) });
    if (!curved) continue;
    const middle = between(center, between(corner, cornerOf(hex, to), 0.5), 0.25);
    knots.push({ at: middle, slack: SLACK, isPinned: false, refuge: middle });
  }
  return knots;
}

/** Makes something of each item of a ring, and its two neighbors. */
const along = <T, U>(ring: readonly T[], make: (before: T, item: T, after: T, index: number) => U): U[] =>
  ring.map((item, index) => make(ring[(index || ring.length) - 1], item, ring[(index + 1) % ring.length], index));

/** Smooths the knots, and then moves the line inward until it clears every corner that pokes into it. */
function flow(knots: readonly Knot[], margin: number): Point[] {
  const relax = (points: readonly Point[]): Point[] =>
    along(points, (before, point, after, index) =>
      knots[index].isPinned ? point : between(point, between(before, after, 0.5), 0.55),
    );
  const smooth = relax(relax(knots.map(({ at }) => at)));
  const inward = along(smooth, (before, _, after) =>
    times(rightOf(minus(after, before)), 1 / (gap(after, before) || 1)),
  );
  const needed = knots.map((knot, index) => dot(minus(knot.at, smooth[index]), inward[index]) - knot.slack);
  const depths = along(
    along(needed, (before, own, after) => Math.max(before, own, after)),
    (before, own, after) => (before + own + after) / 3,
  );
  return smooth.map((point, index) =>
    knots[index].isPinned ? point : plus(point, times(inward[index], depths[index] + margin)),
  );
}

const RETREATS = 3;

/** In tight bends the line can still cut a foreign hex between its points, so those draw back until it does not. */
function retreat(
  knots: readonly Knot[],
  points: Point[],
  isForeign: (point: Point) => boolean,
  tries = RETREATS,
): Point[] {
  const trespasses = along(points, (before, point, after, index) => {
    if (knots[index].isPinned) return false;
    const [start, end] = [between(before, point, 0.5), between(point, after, 0.5)];
    return [0, 0.25, 0.5, 0.75, 1].some((share) =>
      isForeign(between(between(start, point, share), between(point, end, share), share)),
    );
  });
  if (tries === 0 || !trespasses.includes(true)) return points;
  const drawnBack = points.map((point, index) =>
    trespasses[index] ? between(point, knots[index].refuge, 0.5 / tries) : point,
  );
  return retreat(knots, drawnBack, isForeign, tries - 1);
}

function traceFlow(knots: readonly Knot[], points: readonly Point[], path: Segment[]): void {
  let start = between(points[points.length - 1], points[0], 0.5);
  path.push(['M', start.x, start.y]);
  for (let index = 0; index < points.length; index++) {
    const point = points[index];
    const end = between(point, points[(index + 1) % points.length], 0.5);
    if (knots[index].isPinned) path.push(['L', point.x, point.y], ['L', end.x, end.y]);
    else path.push(bend(start, point, end));
    start = end;
  }
  path.push(['Z']);
}

/** `margin` is the least width of the fringe between this line and the exact one. */
export function flowingOutline(
  loops: readonly OutlineLoop[],
  ground: WedgesByHex,
  terrain: Terrain,
  margin: number,
): Path {
  const isForeign = (point: Point): boolean => ground.get(hexUnder(point))?.includes(terrain) === false;
  const path: Segment[] = [];
  for (const loop of loops) {
    const knots = knotsOf(loop, ground, terrain);
    traceFlow(knots, retreat(knots, flow(knots, margin), isForeign), path);
  }
  return path;
}
