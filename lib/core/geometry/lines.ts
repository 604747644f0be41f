/** Lines through several points. */

import { lowest, sum } from '../numbers';
import { between, gap, type Point, shareAlong } from './plane';

export const lengthOfLine = (line: readonly Point[]): number =>
  sum(line.slice(1).map((point, index) => gap(line[index], point)));

/** The point at a distance along a line, or its end. */
export function pointAlong(line: readonly Point[], distance: number): Point {
  let left = Math.max(0, distance);
  for (let index = 1; index < line.length; index++) {
    const leg = gap(line[index - 1], line[index]);
    if (leg > 0 && left <= leg) return between(line[index - 1], line[index], left / leg);
    left -= leg;
  }
  return line[line.length - 1];
}

export function gapToLine(points: readonly Point[], point: Point): number {
  let least = gap(points[0], point);
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    least = Math.min(least, gap(between(from, to, shareAlong(from, to, point)), point));
  }
  return least;
}

export function nearestLine<T extends { readonly line: readonly Point[] }>(lines: readonly T[], point: Point): T {
  return lowest(lines, ({ line }) => gapToLine(line, point));
}
