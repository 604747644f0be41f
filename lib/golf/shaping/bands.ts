/** Shapes as distances, so that they can flow together and cut each other with round corners. */

import { boxAround, gap, middleOf, type Point } from '../../core/geometry/plane';
import type { Knot } from '../edit/paint-shapes';

/** How far a point lies outside a shape, in hexes. Negative inside. */
export type Contour = (point: Point) => number;

/** Nothing depends on how much farther than this a shape is. */
export const FAR = 4;

/** A band whose width changes from knot to knot. It runs for every wedge, so it works on bare numbers. */
export function band(knots: readonly Knot[]): Contour {
  const numbers = Float64Array.from(
    [knots[0], ...knots].slice(Number(knots.length > 1)).flatMap(({ x, y, radius }) => [x, y, radius]),
  );
  return ({ x, y }) => {
    let least = Infinity;
    for (let at = 3; at < numbers.length; at += 3) {
      const toX = x - numbers[at - 3];
      const toY = y - numbers[at - 2];
      const alongX = numbers[at] - numbers[at - 3];
      const alongY = numbers[at + 1] - numbers[at - 2];
      const ahead = (toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY || 1);
      const share = ahead < 0 ? 0 : Math.min(ahead, 1);
      const dx = toX - alongX * share;
      const dy = toY - alongY * share;
      const outside = Math.sqrt(dx * dx + dy * dy) - numbers[at - 1] - (numbers[at + 2] - numbers[at - 1]) * share;
      if (outside < least) least = outside;
    }
    return least;
  };
}

/** All of several bands, up to `FAR`. */
export function bands(all: readonly (readonly Knot[])[]): Contour {
  const bounded = all.map((knots) => {
    const { x, y } = middleOf(boxAround(knots));
    return { x, y, reach: Math.max(...knots.map((knot) => gap({ x, y }, knot) + knot.radius)), gapTo: band(knots) };
  });
  return (point) => {
    let least = FAR;
    for (const { x, y, reach, gapTo } of bounded) {
      const isNear = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y) < (reach + least) * (reach + least);
      if (isNear) least = Math.min(least, gapTo(point));
    }
    return least;
  };
}

/** Both shapes, with the angle between them filled in over about `ease` hexes. */
export function joined(a: number, b: number, ease: number): number {
  const overlap = Math.max(0, ease - Math.abs(a - b));
  return Math.min(a, b) - (overlap * overlap) / (4 * ease);
}

/** The first shape less the second, with its new corners rounded. */
export const cut = (a: number, b: number, ease: number): number => -joined(-a, b, ease);
