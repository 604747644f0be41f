import { maxBy } from 'es-toolkit';
import { lengthOfLine, type Polyline } from '../../../core/geometry/lines';
import { boxAround, dot, minus } from '../../../core/geometry/plane';
import { sum } from '../../../core/numbers';

const FEWEST_STROKES = 12;

/** Density is in millimeters of stroke to a square millimeter. The lines of a grid that a die fits into lie farther apart. */
const LEAST_DENSITY = 0.15;

/** A stroke goes at least this share of its length in the direction of the others. */
const PARALLEL = 0.95;

/** Sketching programs color a shape with many close, parallel strokes, which are not meant to divide it. */
export function isHatching(lines: readonly Polyline[]): boolean {
  const strokes = lines.map(({ points }) => ({
    way: minus(points[points.length - 1], points[0]),
    length: lengthOfLine(points),
  }));
  const longest = maxBy(strokes, ({ length }) => length);
  if (!longest) return false;
  const parallel = strokes.filter(
    ({ way, length }) => Math.abs(dot(way, longest.way)) > PARALLEL * length * longest.length,
  );
  const { width, height } = boxAround(lines.flatMap(({ points }) => points));
  return (
    parallel.length >= FEWEST_STROKES && sum(parallel.map(({ length }) => length)) > LEAST_DENSITY * width * height
  );
}
