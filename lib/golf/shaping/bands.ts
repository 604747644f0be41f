/** Every shape of a hole is a band. Bands are measured as distances, so that they can merge and cut each other smoothly. */

import { between, boxAround, gap, middleOf, type Point } from '../../core/geometry/plane';

export interface Circle extends Point {
  readonly radius: number;
}

/** A band covers what a circle sweeps on its way through these, in hex units. A band of one circle is a disc. */
export type Band = readonly Circle[];

/** Returns how far a point lies outside a shape, in hexes. The distance is negative inside. */
export type Distance = (point: Point) => number;

/** Nothing depends on how much farther away than this a shape is. */
export const FAR = 4;

export const bandThrough = (points: readonly Point[], radius: number): Band =>
  points.map((point) => ({ ...point, radius }));

/** Rounds the bends of a band by cutting its corners. Its ends stay where they are. */
export function rounded(band: Band, passes = 2): Band {
  if (passes === 0 || band.length < 3) return band;
  const mix = (a: Circle, b: Circle, share: number): Circle => ({
    ...between(a, b, share),
    radius: a.radius + (b.radius - a.radius) * share,
  });
  const cut = band.slice(1).flatMap((to, index) => [mix(band[index], to, 0.25), mix(band[index], to, 0.75)]);
  return rounded([band[0], ...cut, band[band.length - 1]], passes - 1);
}

/** The result runs for every wedge, so it works on bare numbers. */
export function distanceTo(band: Band): Distance {
  const numbers = Float64Array.from(
    [band[0], ...band].slice(Number(band.length > 1)).flatMap(({ x, y, radius }) => [x, y, radius]),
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

/** Measures to the nearest of the bands, up to `FAR`. */
export function distanceToAny(bands: readonly Band[]): Distance {
  const bounded = bands.map((band) => {
    const { x, y } = middleOf(boxAround(band));
    return { x, y, reach: Math.max(...band.map((each) => gap({ x, y }, each) + each.radius)), gapTo: distanceTo(band) };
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

/** Merges two shapes, given the distances to them, and fills in the angle between them over about `rounding` hexes. */
export function union(a: number, b: number, rounding: number): number {
  const overlap = Math.max(0, rounding - Math.abs(a - b));
  return Math.min(a, b) - (overlap * overlap) / (4 * rounding);
}

/** Cuts the second shape out of the first, and rounds the new corners. */
export const subtract = (a: number, b: number, rounding: number): number => -union(-a, b, rounding);
