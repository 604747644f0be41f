/**
 * A line between two regions has a knot for each hex corner that it passes. Of the three hexes at a corner one is the odd
 * one out, and the knot slides only toward its center or away from it. So lines never cross, and never pass over a center.
 */

import { toward } from '../../../core/geometry/headings';
import { type Point, plus, times } from '../../../core/geometry/plane';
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

export const endOfSide = ({ knots }: Strand, index: number): Knot => knots[(index + 1) % knots.length];

/** Looks up points of a strand by any index. An open strand goes on beyond its ends as its own image, turned half around. */
export function extended(strand: Strand, points: readonly Point[]): (index: number) => Point {
  const { length } = points;
  if (isRing(strand)) return (index) => points[((index % length) + length) % length];
  const at = (index: number): Point => {
    const end = clamp(index, 0, length - 1);
    return index === end ? points[index] : plus(times(points[end], 2), times(at(2 * end - index), -1));
  };
  return at;
}

export const pointsOf = ({ knots }: Strand): Point[] => knots.map(({ at }) => at);
