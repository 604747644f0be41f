/** The second half of an import turns the holes on the real map into a course on sheets. */

import { clamp, sum } from '../../core/numbers';
import { strokeIndexesOf } from '../analysis/stroke-index';
import { type Course, courseOf, type Sheet } from '../course/course';
import { LONGEST_REAL_HOLE } from '../course/lengths';
import { updateHole } from '../edit/holes';
import { landOf } from './land/land';
import { onPlan, planOf } from './land/plan';
import type { TreeLining } from './land/tree-linings';
import { assumptionsAbout, describeFit, hasMovedUp } from './notes';
import type { RealCourse } from './real-course';
import { metersOf, type RealHole, realParOf } from './real-hole';
import { excessOf, type FittedHole, fitHole } from './sheets/fit';

export interface ImportChoices {
  /** These are the holes to play, if the user has corrected them. There must be at least one. */
  readonly holes?: readonly RealHole[];
  readonly trees?: TreeLining;
}

export interface Imported {
  readonly course: Course;
  /** These sentences say what was guessed or left out. */
  readonly assumptions: readonly string[];
  /** These sentences say what was done to make the course play to its par. */
  readonly fitting: readonly string[];
}

function withRealNumbers(holes: readonly RealHole[]): readonly RealHole[] {
  if (!hasMovedUp(holes)) return holes;
  return holes.map((hole, index) =>
    hole.number === null || hole.number === index + 1
      ? hole
      : { ...hole, name: `${hole.name} (no. ${hole.number})`.trim() },
  );
}

/** The par is the club's, so it does not follow the solver when the hole is edited. */
const sheetOf = ({ hole, sheet }: FittedHole, strokeIndex: number): Sheet =>
  updateHole(sheet, 0, {
    name: hole.name,
    par: realParOf(hole),
    fixedPar: true,
    lengthM: clamp(metersOf(hole), 1, LONGEST_REAL_HOLE),
    strokeIndex,
    realLine: onPlan(hole.line),
  });

/** Progress counts the holes that are done. */
export function importCourse(
  realCourse: RealCourse,
  { holes: corrected = realCourse.holes, trees = 'none' }: ImportChoices = {},
  onProgress: (done: number) => void = () => undefined,
): Imported {
  const holes = withRealNumbers(corrected);
  const land = landOf(realCourse, holes, trees);
  const fitted: FittedHole[] = [];
  for (const hole of holes) onProgress(fitted.push(fitHole(hole, land, sum(fitted.map(excessOf)))));
  const indexes = strokeIndexesOf(fitted.map((each) => ({ ...each.hole, overPar: excessOf(each) })));
  const sheets = fitted.map((each, index) => sheetOf(each, indexes[index]));
  const assumptions = [...assumptionsAbout(land, holes, indexes, trees), ...realCourse.assumptions];
  const fitting = describeFit(fitted);
  const records = [`Imported from ${realCourse.source}.`, ...fitting, ...assumptions].join('\n');
  const course = { ...courseOf(realCourse.name, sheets), credit: realCourse.credit, records, plan: planOf(land) };
  return { course, assumptions, fitting };
}
