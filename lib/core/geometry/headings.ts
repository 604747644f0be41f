/** Directions without sines and cosines, whose last digits may differ between machines. */

import type { Random } from '../dice/random';
import { pointAlong } from './lines';
import { gap, minus, type Point, plus, times } from './plane';

export const toward = (from: Point, to: Point): Point => times(minus(to, from), 1 / gap(from, to));

export const rightOf = ({ x, y }: Point): Point => ({ x: -y, y: x });

export function anyHeading(random: Random): Point {
  const point = { x: random.between(-1, 1), y: random.between(-1, 1) };
  const length = gap(point, { x: 0, y: 0 });
  return length > 1 || length < 0.1 ? anyHeading(random) : times(point, 1 / length);
}

export const headingAt = (line: readonly Point[], distance: number): Point =>
  toward(pointAlong(line, distance - 1.5), pointAlong(line, distance + 1.5));

/** Returns the point at a distance along a line, and then some way to its right. */
export const beside = (line: readonly Point[], distance: number, offset: number): Point =>
  plus(pointAlong(line, distance), times(rightOf(headingAt(line, distance)), offset));
