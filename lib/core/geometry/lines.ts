/** Lines through several points. */

import simplify from 'simplify-js';
import { lowest, sum } from '../numbers';
import { between, gap, type Point, shareAlong } from './plane';

export interface Polyline {
  readonly points: readonly Point[];
  /** The last point of a closed line leads back to its first. */
  readonly isClosed: boolean;
}

/** Returns the points of a line from end to end, so that a closed one has its first point twice. */
export const trackOf = ({ points, isClosed }: Polyline): readonly Point[] =>
  isClosed ? [...points, points[0]] : points;

export const lengthOfLine = (line: readonly Point[]): number =>
  sum(line.slice(1).map((point, index) => gap(line[index], point)));

/** Returns the point at a distance along a line, or its end. */
export function pointAlong(line: readonly Point[], distance: number): Point {
  let left = Math.max(0, distance);
  for (let index = 1; index < line.length; index++) {
    const leg = gap(line[index - 1], line[index]);
    if (leg > 0 && left <= leg) return between(line[index - 1], line[index], left / leg);
    left -= leg;
  }
  return line[line.length - 1];
}

export function nearestPointOn(points: readonly Point[], point: Point): Point {
  let [nearest, least] = [points[0], gap(points[0], point)];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const foot = between(from, to, shareAlong(from, to, point));
    const distance = gap(foot, point);
    if (distance < least) {
      nearest = foot;
      least = distance;
    }
  }
  return nearest;
}

export const gapToLine = (points: readonly Point[], point: Point): number => gap(nearestPointOn(points, point), point);

export function nearestLine<T extends { readonly line: readonly Point[] }>(lines: readonly T[], point: Point): T {
  return lowest(lines, ({ line }) => gapToLine(line, point));
}

/** Cuts a line into dashes. `pattern` has the lengths of dashes and gaps in turn, and is entered at `offset`. */
export function dashesOf(line: readonly Point[], pattern: readonly number[], offset: number): Point[][] {
  const period = sum(pattern);
  const dashes: Point[][] = [[line[0]]];
  let step = 0;
  let left = pattern[0] - (((offset % period) + period) % period);
  while (left <= 0) left += pattern[++step % pattern.length];
  const startsWithGap = step % 2;
  for (let index = 1; index < line.length; index++) {
    const leg = gap(line[index - 1], line[index]);
    for (; left < leg; left += pattern[++step % pattern.length]) {
      const cut = between(line[index - 1], line[index], left / leg);
      dashes[dashes.length - 1].push(cut);
      dashes.push([cut]);
    }
    left -= leg;
    dashes[dashes.length - 1].push(line[index]);
  }
  return dashes.filter((_, index) => index % 2 === startsWithGap);
}

/** Returns as few of a line's points as keep it within `tolerance` of where it was. */
export const straightened = (line: readonly Point[], tolerance: number): Point[] =>
  simplify([...line], tolerance, true);

export const farthestFrom = (point: Point, others: readonly Point[]): Point =>
  lowest(others, (other) => -gap(other, point));

/** Returns points that lie at these shares of a line's length. */
export const pointsAlong = (line: readonly Point[], shares: readonly number[]): Point[] =>
  shares.map((share) => pointAlong(line, share * lengthOfLine(line)));
