/** The second half of an import: from the holes on the real map to a course on sheets. */

import { gap } from '../../core/geometry/plane';
import { type Course, courseOf } from '../course/course';
import { accountOfFit, assumptionsAbout, hasMovedUp } from './notes';
import type { Survey } from './real-course';
import { cupOf, NEAR_GREEN, type RealHole } from './real-hole';
import { fitSheets } from './sheets/fit';

export interface Imported {
  readonly course: Course;
  /** What was guessed or left out. */
  readonly assumptions: readonly string[];
  /** What was done to make it play to its par. */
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

/** `corrected` are the holes to play, of which there must be at least one. Progress counts those that are done. */
export function importCourse(
  survey: Survey,
  corrected: readonly RealHole[] = survey.holes,
  onProgress: (done: number) => void = () => undefined,
): Imported {
  const holes = withRealNumbers(corrected);
  const dropped = survey.holes.filter((each) => !holes.some((hole) => gap(cupOf(hole), cupOf(each)) < NEAR_GREEN));
  const sheets = fitSheets(holes, { features: survey.features, holes: [...holes, ...dropped] }, onProgress);
  const fitted = sheets.flatMap((each) => each.holes);
  const assumptions = [...assumptionsAbout(survey, fitted), ...survey.assumptions];
  const fitting = accountOfFit(fitted);
  const course = courseOf(
    survey.name,
    sheets.map(({ sheet }) => sheet),
  );
  const notes = [`Imported from ${survey.source}.`, ...fitting, ...assumptions].join('\n');
  return { course: { ...course, credit: survey.credit, notes }, assumptions, fitting };
}
