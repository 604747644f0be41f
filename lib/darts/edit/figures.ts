/** The outlines that the drawing tools make. */
import { mapPath } from '../../core/drawing/path-data';
import { circle, ORIGIN, polygon } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { toward } from '../../core/geometry/headings';
import { straightened } from '../../core/geometry/lines';
import { type Box, bearing, dot, gap, middleOf, minus, type Point, plus, polar } from '../../core/geometry/plane';
import { pathOfCorners, roundedCorner } from './corners';

export const STAR_TIPS = { least: 3, usual: 5, most: 24 } as const;

/** A star's notches lie this share as far out as its tips. */
const STAR_WAIST = 0.5;

export const ellipseIn = (box: Box): Path =>
  mapPath(circle(ORIGIN, 0.5), ({ x, y }) => plus(middleOf(box), { x: x * box.width, y: y * box.height }));

export const starAround = (center: Point, tip: Point, tips: number): Path =>
  polygon(
    Array.from({ length: 2 * tips }, (_, index) =>
      plus(
        center,
        polar(gap(center, tip) * (index % 2 ? STAR_WAIST : 1), bearing(minus(tip, center)) + (180 * index) / tips),
      ),
    ),
  );

/** This is the cosine of the sharpest turn that a hand makes without meaning a corner. */
const GENTLE_TURN = 0.3;

/** Turns a stroke into a closed outline with few points: smooth where the hand was, with corners where it turned. */
export function outlineOfStroke(stroke: readonly Point[], tolerance: number): Path {
  const kept = straightened(stroke, tolerance);
  const endsAtStart = kept.length > 3 && gap(kept[0], kept[kept.length - 1]) < 6 * tolerance;
  const loop = (endsAtStart ? kept.slice(0, -1) : kept).map((at) => ({ at }));
  const corners = loop.map((corner, index) => {
    const [last, next] = [loop[(index || loop.length) - 1].at, loop[(index + 1) % loop.length].at];
    return dot(toward(last, corner.at), toward(corner.at, next)) > GENTLE_TURN ? roundedCorner(loop, index) : corner;
  });
  return pathOfCorners([corners]);
}
