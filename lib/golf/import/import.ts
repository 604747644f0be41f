/** The second half of an import turns the holes on the real map into a course on sheets. */

import { gap } from '../../core/geometry/plane';
import { type Course, courseOf } from '../course/course';
import { assumptionsAbout, describeFit, hasMovedUp } from './notes';
import type { RealCourse } from './real-course';
import { cupOf, NEAR_GREEN, type RealHole } from './real-hole';
import { fitSheets } from './sheets/fit';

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

/** `corrected` are the holes to play, of which there must be at least one. Progress counts those that are done. */
export function importCourse(
  realCourse: RealCourse,
  corrected: readonly RealHole[] = realCourse.holes,
  onProgress: (done: number) => void = () => undefined,
): Imported {
  const holes = withRealNumbers(corrected);
  const dropped = realCourse.holes.filter((each) => !holes.some((hole) => gap(cupOf(hole), cupOf(each)) < NEAR_GREEN));
  const sheets = fitSheets(holes, { features: realCourse.features, holes: [...holes, ...dropped] }, onProgress);
  const fitted = sheets.flatMap((each) => each.holes);
  const assumptions = [...assumptionsAbout(realCourse, fitted), ...realCourse.assumptions];
  const fitting = describeFit(fitted);
  const course = courseOf(
    realCourse.name,
    sheets.map(({ sheet }) => sheet),
  );
  const records = [`Imported from ${realCourse.source}.`, ...fitting, ...assumptions].join('\n');
  return { course: { ...course, credit: realCourse.credit, records }, assumptions, fitting };
}
