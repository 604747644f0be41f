/**
 * A line between two regions has a knot for each hex corner that it passes. Of the three hexes at a corner one is the odd
 * one out, and the knot slides only toward its center or away from it. So lines never cross, and never pass over a center.
 */

import { toward } from '../../../core/geometry/headings';
import { gap, minus, type Point, plus, times } from '../../../core/geometry/plane';
import type { Hex } from '../../../core/hex/hex';
import { centerOf } from '../../../core/hex/positions';
import { clamp } from '../../../core/numbers';
import type { Side } from '../outlines';

/** A knot stops short of the odd hex's center, and on the other side short of the middle of the side that it slides along. */
const [LEAST_SLIDE, MOST_SLIDE] = [-0.26, 0.4];

export class Knot {
  /** It has slid this far from its corner toward the odd hex. */
  slide = 0;
  at: Point;
  readonly way: Point;

  /** `hexes` are the three at the corner, with the odd one first. */
  constructor(
    readonly corner: Point,
    readonly hexes: readonly Hex[],
  ) {
    this.at = corner;
    this.way = toward(corner, centerOf(hexes[0]));
  }

  slideTo(slide: number): void {
    this.slide = clamp(slide, LEAST_SLIDE, MOST_SLIDE);
    this.at = plus(this.corner, times(this.way, this.slide));
  }
}

/** A strand is a stretch of line with one region on its right. It is a ring, or it ends on another strand or the map's edge. */
export interface Strand {
  readonly sides: readonly Side[];
  /** Each side starts at the knot of its index. An open strand has one more, and does not move its two ends. */
  readonly knots: readonly Knot[];
}

export const isRing = ({ sides, knots }: Strand): boolean => sides.length === knots.length;

/** Returns a strand's point of any index. An open strand goes on beyond its ends as its own image, turned half around. */
export function pointAt(strand: Strand, points: readonly Point[], index: number): Point {
  const { length } = points;
  if (index >= 0 && index < length) return points[index];
  if (isRing(strand)) return points[((index % length) + length) % length];
  const end = index < 0 ? 0 : length - 1;
  return minus(times(points[end], 2), pointAt(strand, points, 2 * end - index));
}

export const pointsOf = ({ knots }: Strand): Point[] => knots.map(({ at }) => at);

/** A cubic Bézier curve, as its start, its two control points and its end. */
export type Curve = readonly [Point, Point, Point, Point];

/** A control point lies this share of its curve's length from the end, which makes a circle of six knots. */
const HANDLE = 0.357;

/** Returns a curve for each side. Together they run through the knots without a kink. */
export function curvesOf(strand: Strand): Curve[] {
  const points = pointsOf(strand);
  const headings = points.map((point, index) => {
    const [before, after] = [pointAt(strand, points, index - 1), pointAt(strand, points, index + 1)];
    return toward(toward(point, before), toward(point, after));
  });
  return strand.sides.map((_, index) => {
    const next = (index + 1) % points.length;
    const [from, to] = [points[index], points[next]];
    const length = HANDLE * gap(from, to);
    return [from, plus(from, times(headings[index], length)), minus(to, times(headings[next], length)), to];
  });
}
