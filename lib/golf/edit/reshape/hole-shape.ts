/** A hole's shape is all that its handles change. Lengths are in hexes. */

import { rightOf, toward } from '../../../core/geometry/headings';
import { gapToLine, lengthOfLine, pointAlong, straightened } from '../../../core/geometry/lines';
import { type Move, stretching, turning } from '../../../core/geometry/moves';
import { between, dot, gap, meanOf, minus, type Point, plus, shareAlong, times } from '../../../core/geometry/plane';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { groupBy, updateAt } from '../../../core/lists';
import { clamp } from '../../../core/numbers';
import { SAME_PLACE } from './reshaping';

/** The tee, a bend or the green. `along` says where it was on the line that the hole had when it was lifted. */
export interface Waypoint extends Point {
  readonly along: number;
}

export interface HoleShape {
  readonly line: readonly Waypoint[];
  readonly isMirrored: boolean;
  /** The fairway has gained this much on each side. */
  readonly widening: number;
  /** The green reaches this far from its middle: x along the line, and y across it. */
  readonly green: Point;
  /** The cup's place on the green, in shares of that reach. */
  readonly cup: Point;
}

/** A line has to be this long to have a heading. */
export const SHORTEST_LEG = 1.5;

/** A fairway that strays less than this from a straight line has no bend. */
const LEAST_BEND = 2;

/** The fairway is cut into slices that are about this long, and the line runs through their middles. */
const SLICE = 3;

/** Finds the line from a tee through the middle of some fairway to a green. */
export function lineThrough(tee: Point, fairway: readonly Point[], green: Point): Waypoint[] {
  const slices = Math.round(gap(tee, green) / SLICE);
  const sliceOf = (point: Point): number =>
    Math.round((slices * gap(point, tee)) / (gap(point, tee) + gap(point, green)));
  const middles = [...groupBy(fairway, sliceOf)]
    .sort(([a], [b]) => a - b)
    .map(([, points]) => centerOf(hexUnder(meanOf(points))))
    .filter((middle) => Math.min(gap(middle, tee), gap(middle, green)) > 1.5 * SLICE);
  const points = straightened([tee, ...middles, green], LEAST_BEND);
  return points.map((point, index) => ({ ...point, along: lengthOfLine(points.slice(0, index + 1)) }));
}

export const teeOf = ({ line }: HoleShape): Waypoint => line[0];
export const greenOf = ({ line }: HoleShape): Waypoint => line[line.length - 1];
export const middleOfHole = ({ line }: HoleShape): Point => pointAlong(line, lengthOfLine(line) / 2);

export const movedHole = (shape: HoleShape, move: Move): HoleShape => ({
  ...shape,
  line: shape.line.map((point) => ({ ...point, ...move(point) })),
});

export const turnedHole = (shape: HoleShape, degrees: number): HoleShape =>
  movedHole(shape, turning(middleOfHole(shape), degrees));

/** The tee and the green stay, and all between them changes sides. */
export function mirroredHole(shape: HoleShape): HoleShape {
  const right = rightOf(toward(teeOf(shape), greenOf(shape)));
  const mirror: Move = (point) => minus(point, times(right, 2 * dot(minus(point, teeOf(shape)), right)));
  return { ...movedHole(shape, mirror), isMirrored: !shape.isMirrored };
}

/** The tee stays, and the bends keep their angles. */
export function lengthenedHole(shape: HoleShape, by: number): HoleShape {
  const factor = 1 + by / gap(teeOf(shape), greenOf(shape));
  return movedHole(shape, stretching(teeOf(shape), factor, factor));
}

export const withWaypointMoved = (shape: HoleShape, index: number, by: Point): HoleShape => ({
  ...shape,
  line: updateAt(shape.line, index, (point) => ({ ...point, ...plus(point, by) })),
});

/** A new bend keeps this share of its leg away from both ends. */
const BEND_ROOM = 0.15;

/** Adds a bend to a leg of the line, where that is nearest to a point. It does not bend the line yet. */
export function withBend(shape: HoleShape, leg: number, near: Point): HoleShape {
  const [from, to] = shape.line.slice(leg);
  const share = clamp(shareAlong(from, to, near), BEND_ROOM, 1 - BEND_ROOM);
  const bend = { ...between(from, to, share), along: from.along + (to.along - from.along) * share };
  return { ...shape, line: shape.line.toSpliced(leg + 1, 0, bend) };
}

export const withoutBend = (shape: HoleShape, index: number): HoleShape => ({
  ...shape,
  line: shape.line.toSpliced(index, 1),
});

const WIDENING = { least: -4, most: 5 };
const GREEN_REACH = { least: 1, most: 10 };

export const widenedHole = (shape: HoleShape, by: number): HoleShape => ({
  ...shape,
  widening: clamp(shape.widening + by, WIDENING.least, WIDENING.most),
});

export function withGreenGrown(shape: HoleShape, by: Point): HoleShape {
  const grown = (reach: number, more: number): number =>
    clamp(reach + more, Math.min(reach, GREEN_REACH.least), Math.max(reach, GREEN_REACH.most));
  return { ...shape, green: { x: grown(shape.green.x, by.x), y: grown(shape.green.y, by.y) } };
}

/** A bend that lies on the other's line makes no difference, so a bend that is dragged back goes away. */
export function areAlikeHoles(a: HoleShape, b: HoleShape): boolean {
  const follows = ({ line }: HoleShape, other: HoleShape): boolean =>
    line.every((point) => gapToLine(other.line, point) < SAME_PLACE);
  const differences = [
    gap(teeOf(a), teeOf(b)),
    gap(greenOf(a), greenOf(b)),
    gap(a.green, b.green),
    Math.abs(a.widening - b.widening),
    gap(a.cup, b.cup) * Math.max(a.green.x, a.green.y),
  ];
  return a.isMirrored === b.isMirrored && Math.max(...differences) < SAME_PLACE && follows(a, b) && follows(b, a);
}
