/** Takes the saw teeth out of the lines between regions. */

import { rightOf } from '../../../core/geometry/headings';
import { sideOf } from '../../../core/geometry/loops';
import { dot, gap, minus, type Point, plus } from '../../../core/geometry/plane';
import { sum } from '../../../core/numbers';
import { extended, isRing, type Knot, pointsOf, type Strand } from './knots';

/** The blur has this standard deviation, in knots. About two knots make a hex. */
const BLUR = 1.9;
const BLUR_REACH = 4;
const BELL = Array.from({ length: 2 * BLUR_REACH + 1 }, (_, index) =>
  Math.exp(-(((index - BLUR_REACH) / BLUR) ** 2) / 2),
);
const WEIGHTS = BELL.map((weight) => weight / sum(BELL));

function blurred(strand: Strand, points: readonly Point[]): Point[] {
  const at = extended(strand, points);
  return points.map((_, index) => {
    let [x, y] = [0, 0];
    for (let offset = -BLUR_REACH; offset <= BLUR_REACH; offset++) {
      const [point, weight] = [at(index + offset), WEIGHTS[offset + BLUR_REACH]];
      x += weight * point.x;
      y += weight * point.y;
    }
    return { x, y };
  });
}

/** A knot that slides nearly along the line would have to go far to move it, so its way counts as at least this steep. */
const LEAST_STEEPNESS = 0.45;

/** Slides each knot that the strand may move by the distance that moves the line to its right by `shiftAt`. */
function shiftLine(
  strand: Strand,
  at: (index: number) => Point,
  shiftAt: (index: number, knot: Knot, right: Point) => number,
): void {
  const ends = isRing(strand) ? 0 : 1;
  for (let index = ends; index < strand.knots.length - ends; index++) {
    const [knot, before, after] = [strand.knots[index], at(index - 1), at(index + 1)];
    const span = gap(before, after);
    const right = rightOf({ x: (after.x - before.x) / span, y: (after.y - before.y) / span });
    const way = knot.hexes[0] === strand.sides[index].hex ? 1 : -1;
    const steepness = way * Math.max(LEAST_STEEPNESS, way * dot(knot.way, right));
    knot.slideTo(knot.slide + shiftAt(index, knot, right) / steepness);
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
  const aim = extended(
    strand,
    blur.map((point, index) => plus(point, lost[index])),
  );
  shiftLine(strand, aim, (index, knot, right) => dot(minus(aim(index), knot.at), right));
}

/** Above a half, the knots would overshoot and swing. */
const EASING = 0.32;

/** Brings the curvature at each knot nearer to that of its neighbors, which takes out kinks and leaves circles alone. */
export function ease(strand: Strand): void {
  const at = extended(strand, pointsOf(strand));
  const curvatureAt = (index: number): number => {
    const [before, here, after] = [at(index - 1), at(index), at(index + 1)];
    return (2 * sideOf(before, here, after)) / (gap(before, here) * gap(here, after) * gap(before, after));
  };
  const curvatures = strand.knots.map((_, index) => curvatureAt(index));
  shiftLine(strand, at, (index) => {
    const around = ((curvatures.at(index - 1) as number) + curvatures[(index + 1) % curvatures.length]) / 2;
    const legs = gap(at(index - 1), at(index)) * gap(at(index), at(index + 1));
    return (EASING * (curvatures[index] - around) * legs) / 2;
  });
}
