/** Measures of closed lines. */
import { sum } from '../numbers';
import { lengthOfLine } from './lines';
import { inPolygon, type Point } from './plane';
import type { Loop } from './region';

/**
 * Returns twice the area of the triangle. It is positive if `point` lies to the right of the way from `from` to `to`,
 * with y down.
 */
export const sideOf = (from: Point, to: Point, point: Point): number =>
  (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);

/** Tells whether the way from `a` to `b` crosses that from `c` to `d`. */
export const doCross = (a: Point, b: Point, c: Point, d: Point): boolean =>
  sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;

/** Returns the area inside a loop, which is negative if the loop runs counterclockwise. */
export const signedSize = (loop: Loop): number =>
  sum(loop.slice(2).map((point, index) => sideOf(loop[0], loop[index + 1], point))) / 2;

/** Returns the area of loops whose holes run the other way. */
export const sizeOf = (loops: readonly Loop[]): number => Math.abs(sum(loops.map(signedSize)));

export const lengthAround = (loop: Loop): number => lengthOfLine([...loop, loop[0]]);

/** Returns the width of a strip that has the same size and as long an outline. */
export const meanWidthOf = (loops: readonly Loop[]): number => (2 * sizeOf(loops)) / sum(loops.map(lengthAround));

/** Counts how often the loops cross themselves and each other. The count stops once it is past `most`. */
export function countCrossings(loops: readonly Loop[], most: number): number {
  const edges = loops
    .flatMap((loop) =>
      loop.map((from, index) => {
        const to = loop[(index + 1) % loop.length];
        const [left, right] = from.x < to.x ? [from.x, to.x] : [to.x, from.x];
        return { from, to, left, right, top: Math.min(from.y, to.y), bottom: Math.max(from.y, to.y) };
      }),
    )
    .sort((a, b) => a.left - b.left);
  let crossings = 0;
  for (let first = 0; first < edges.length && crossings <= most; first++) {
    const { from, to, right, top, bottom } = edges[first];
    for (let second = first + 1; second < edges.length && edges[second].left < right; second++) {
      const other = edges[second];
      if (other.top >= bottom || other.bottom <= top) continue;
      if (doCross(from, to, other.from, other.to)) crossings++;
    }
  }
  return crossings;
}

/** A point in a hole is outside, as it lies in an even number of the loops. */
export const inLoops = (loops: readonly Loop[], point: Point): boolean =>
  loops.reduce((inside, loop) => inside !== inPolygon(loop, point), false);

/** Tells whether the loops wind around a point, which is how SVG fills loops that may cross. */
export function windAround(loops: readonly Loop[], point: Point): boolean {
  let turns = 0;
  for (const loop of loops) {
    for (const [index, from] of loop.entries()) {
      const to = loop[(index + 1) % loop.length];
      const way = Number(to.y > point.y) - Number(from.y > point.y);
      if (way * sideOf(from, to, point) > 0) turns += way;
    }
  }
  return turns !== 0;
}
