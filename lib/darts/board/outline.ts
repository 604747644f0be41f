/** Works out what the outlines of drawn areas enclose, and what may be wrong with them. */

import { cached } from '../../core/cache';
import { faultInPathData, loopsOf, parsePathData } from '../../core/drawing/path-data';
import type { Path } from '../../core/drawing/shapes';
import { LIMITS } from '../../core/file/limits';
import { countCrossings, lengthAround, sideOf, signedSize, windAround } from '../../core/geometry/loops';
import { type Box, boxAround, cornersOf, inBox, inPolygon, type Point } from '../../core/geometry/plane';
import type { Loop } from '../../core/geometry/region';
import { sum } from '../../core/numbers';
import { formatNumber } from '../../core/words';
import type { DrawnArea } from './board';

/** Scoring follows a curve this closely. A printer's dot is several times as large. */
export const CURVE_TOLERANCE_MM = 0.01;

/** This is close enough to hold outlines to the limits, and far quicker. */
const ROUGH_TOLERANCE_MM = 0.5;

const LEAST_SIZE_MM2 = 0.01;

/** No command with its numbers needs more, even with all the digits that programs write. */
const MOST_CHARACTERS_A_POINT = 200;

export interface Outline {
  readonly path: Path;
  /** The loops may cross. All that they wind around is inside, as in SVG. */
  readonly loops: readonly Loop[];
  readonly box: Box;
}

type Outlined = Pick<DrawnArea, 'outline'>;

/** The path is empty if the text is mistyped. */
const readPathOf = cached(({ outline }: Outlined): { readonly path: Path; readonly mistyped: string | null } => {
  const mistyped = faultInPathData(outline);
  return { path: mistyped ? [] : parsePathData(outline), mistyped };
});

export const outlineOf = cached((area: DrawnArea): Outline => {
  const { path } = readPathOf(area);
  const loops = loopsOf(path, CURVE_TOLERANCE_MM);
  return { path, loops, box: boxAround(loops.flat()) };
});

export function isInOutline(area: DrawnArea, point: Point): boolean {
  const { box, loops } = outlineOf(area);
  return inBox(box, point) && windAround(loops, point);
}

const TOO_MANY_POINTS = `The outlines have more points than the limit of ${formatNumber(LIMITS.outlinePoints)}.`;
const TOO_FAR = `It reaches more than ${LIMITS.radiusMm} mm to a side of the board’s center, which is the limit.`;

const pointsIn = (path: Path): number => path.filter(([command]) => command !== 'Z').length;

const farthestIn = (numbers: readonly number[]): number =>
  numbers.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

/** Counts both halves of a figure eight, which a signed size would cancel. */
const sweptSize = (loop: Loop): number =>
  sum(loop.slice(2).map((point, index) => Math.abs(sideOf(loop[0], loop[index + 1], point)))) / 2;

function faultIn(path: Path): string | null {
  // The controls of a curve may lie farther out than the curve, but not so far that following it takes forever.
  if (!(farthestIn(path.flatMap(([, ...numbers]) => numbers)) <= 4 * LIMITS.radiusMm)) return TOO_FAR;
  const loops = loopsOf(path, 5 * CURVE_TOLERANCE_MM);
  if (farthestIn(loops.flat().flatMap(({ x, y }) => [x, y])) > LIMITS.radiusMm + ROUGH_TOLERANCE_MM) return TOO_FAR;
  return sum(loops.map(sweptSize)) < LEAST_SIZE_MM2
    ? 'It encloses nothing: it needs three points that are not in a line.'
    : null;
}

/** Every edit is checked, and leaves most areas as they were. */
const checkOf = cached((area: Outlined) => {
  const { path, mistyped } = readPathOf(area);
  const cause = mistyped ?? faultIn(path);
  const rough = cause ? [] : loopsOf(path, ROUGH_TOLERANCE_MM);
  return { cause, rough, meters: sum(rough.map(lengthAround)) / 1000 };
});

/** A reason why outlines cannot stand on a board. It has no `index` if they are at fault only together. */
export interface OutlineFault {
  readonly index?: number;
  readonly cause: string;
}

export function findOutlineFaults(areas: readonly Outlined[]): OutlineFault[] {
  if (areas.length > LIMITS.boardAreas)
    return [{ cause: `There are more areas than the limit of ${LIMITS.boardAreas}.` }];
  const faults: OutlineFault[] = [];
  let [points, meters] = [0, 0];
  for (const [index, area] of areas.entries()) {
    if (area.outline.length > MOST_CHARACTERS_A_POINT * LIMITS.outlinePoints) return [{ cause: TOO_MANY_POINTS }];
    points += pointsIn(readPathOf(area).path);
    if (points > LIMITS.outlinePoints) return [{ cause: TOO_MANY_POINTS }];
    const { cause, meters: own } = checkOf(area);
    if (cause) faults.push({ index, cause });
    meters += own;
    if (meters > LIMITS.outlineMeters)
      return [{ cause: `The outlines are longer than the limit of ${LIMITS.outlineMeters} m in all.` }];
  }
  const loops = areas.flatMap((area) => checkOf(area).rough);
  if (countCrossings(loops, LIMITS.outlineCrossings) > LIMITS.outlineCrossings)
    faults.push({
      cause: `The outlines cross more often than the limit of ${formatNumber(LIMITS.outlineCrossings)} times.`,
    });
  return faults;
}

/** Tells whether a loop lies inside others and runs their way. Its author most likely meant a hole, and has got none. */
export function hasFilledInnerLoop({ loops }: Outline): boolean {
  const measured = loops.map((loop) => ({ loop, box: boxAround(loop), way: Math.sign(signedSize(loop)) }));
  return measured.some((inner) => {
    const corners = cornersOf(inner.box);
    const around = measured.filter(
      ({ loop, box }) =>
        loop !== inner.loop && inBox(box, corners[0]) && inBox(box, corners[2]) && inPolygon(loop, inner.loop[0]),
    );
    return inner.way * sum(around.map(({ way }) => way)) > 0;
  });
}
