/** Takes the saw teeth out of the lines between regions. */

import { rightOf, toward } from '../../../core/geometry/headings';
import { sideOf } from '../../../core/geometry/loops';
import { dot, gap, minus, type Point, plus } from '../../../core/geometry/plane';
import { sum } from '../../../core/numbers';
import { isRing, pointAt, pointsOf, type Strand } from './knots';

/** The blur has this standard deviation, in knots. About two knots make a hex. */
const BLUR = 1.9;
const BLUR_REACH = 4;
const BELL = Array.from({ length: 2 * BLUR_REACH + 1 }, (_, index) =>
  Math.exp(-(((index - BLUR_REACH) / BLUR) ** 2) / 2),
);
const WEIGHTS = BELL.map((weight) => weight / sum(BELL));

function blurred(strand: Strand, points: readonly Point[]): Point[] {
  return points.map((_, index) => {
    let [x, y] = [0, 0];
    for (let offset = -BLUR_REACH; offset <= BLUR_REACH; offset++) {
      const point = pointAt(strand, points, index + offset);
      const weight = WEIGHTS[offset + BLUR_REACH];
      x += weight * point.x;
      y += weight * point.y;
    }
    return { x, y };
  });
}

/** A knot that slides nearly along the line would have to go far to move it, so its way counts as at least this steep. */
const LEAST_STEEPNESS = 0.45;

/** Slides the knots that a strand may move, so that `line` moves to its right by what `shiftAt` says. */
function shiftLine(strand: Strand, line: readonly Point[], shiftAt: (index: number, right: Point) => number): void {
  const ends = isRing(strand) ? 0 : 1;
  for (let index = ends; index < line.length - ends; index++) {
    const knot = strand.knots[index];
    const right = rightOf(toward(pointAt(strand, line, index - 1), pointAt(strand, line, index + 1)));
    const hand = knot.hexes[0] === strand.sides[index].hex ? 1 : -1;
    const steepness = hand * Math.max(LEAST_STEEPNESS, hand * dot(knot.way, right));
    knot.slideTo(knot.slide + shiftAt(index, right) / steepness);
  }
}

/** Moves a strand onto a blurred copy of itself. Adding back the blur of what was lost keeps small regions from shrinking. */
export function smooth(strand: Strand): void {
  const points = pointsOf(strand);
  const blur = blurred(strand, points);
  const lost = blurred(
    strand,
    points.map((point, index) => minus(point, blur[index])),
  );
  const aim = blur.map((point, index) => plus(point, lost[index]));
  shiftLine(strand, aim, (index, right) => dot(minus(aim[index], points[index]), right));
}

/** Above a half, the knots would overshoot and swing. */
const EASING = 0.32;

/** Brings the curvature at each knot nearer to that of its neighbors, which takes out kinks and leaves circles alone. */
export function ease(strand: Strand): void {
  const points = pointsOf(strand);
  const bends = points.map((point, index) => {
    const [before, after] = [pointAt(strand, points, index - 1), pointAt(strand, points, index + 1)];
    const legs = gap(before, point) * gap(point, after);
    return { legs, curvature: (2 * sideOf(before, point, after)) / (legs * gap(before, after)) };
  });
  shiftLine(strand, points, (index) => {
    const around = (bends[(index || bends.length) - 1].curvature + bends[(index + 1) % bends.length].curvature) / 2;
    return (EASING * (bends[index].curvature - around) * bends[index].legs) / 2;
  });
}
