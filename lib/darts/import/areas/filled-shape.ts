/** A board's areas are cut from filled shapes and lines, which are measured in millimeters. */

import { polygon } from '../../../core/drawing/paths';
import type { Path } from '../../../core/drawing/shapes';
import { type Polyline, straightened } from '../../../core/geometry/lines';
import { inLoops, lengthAround, sizeOf } from '../../../core/geometry/loops';
import { boxAround, encloses, inBox, inset, type Point } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { sum } from '../../../core/numbers';
import type { Outline } from '../../board/outline';

/** Curves are followed this closely. Two such errors still leave a strip too thin to count as showing. */
export const TOLERANCE_MM = 0.015;

export interface FilledShape extends Outline {
  /** The shape's position in the drawing, from the bottom up. */
  readonly order: number;
  readonly name: string;
  readonly color: string;
}

/** A line parts one region from another, and covers nothing. */
export interface DrawnLine extends Polyline {
  readonly order: number;
  readonly width: number;
  /** This says whether it runs along the edge of its own shape's fill. */
  readonly isBorder: boolean;
  /** Takes away what the page's edge and the clips hide of a part of the plane. */
  readonly clip: (loops: readonly Loop[]) => readonly Loop[];
  /** The shape that a closed line runs around. */
  readonly inside?: FilledShape;
  /** Returns the filled shape that the line becomes if it parts nothing, as the mouth of a face does. */
  readonly asFilled?: () => FilledShape;
}

const tracedPath = (loops: readonly Loop[]): Path =>
  loops
    .map((loop) => straightened(loop, TOLERANCE_MM))
    .filter((loop) => loop.length > 2)
    .flatMap(polygon);

export const outlineWith = (loops: readonly Loop[], path = tracedPath(loops)): Outline => ({
  path,
  loops,
  box: boxAround(loops.flat()),
});

export const covers = ({ box, loops }: Outline, point: Point): boolean => inBox(box, point) && inLoops(loops, point);

/** Tells whether two outlines run no farther apart than `within`, judged by their boxes and sizes. */
export const isAlike = (a: Outline, b: Outline, within: number): boolean =>
  a.loops.length === b.loops.length &&
  encloses(inset(a.box, -within), b.box) &&
  encloses(inset(b.box, -within), a.box) &&
  Math.abs(sizeOf(a.loops) - sizeOf(b.loops)) < (within / 2) * sum(a.loops.map(lengthAround));
