/** Reads which course a hole belongs to from names such as "Alder 7". */

import { groupBy } from '../../core/lists';
import { type Feature, isNamedByNumber, numbersOf } from './features';
import { isHoleLine } from './holes/drawn';

const NUMBERED_NAME =
  /^(?:(?<before>\D+?)[\s,:#–-]*(?:\b(?:hole|no\.?)\s*#?)?(?<last>\d{1,2})|(?:hole\s*)?(?<first>\d{1,2})[\s,:–-]+(?<after>\D+))$/i;

/** A word that stands before the numbers of fewer holes is no name of a course. */
const FEWEST_HOLES = 3;

function partsOfName(feature: Feature): { course: string; number: string } | null {
  const { before, after, first, last } = NUMBERED_NAME.exec(feature.name)?.groups ?? {};
  const [course, number] = [before ?? after, last ?? first];
  const isItsNumber = numbersOf(feature).every((each) => each === Number(number));
  return course && isItsNumber && !isNamedByNumber(feature) ? { course, number } : null;
}

/** Tags the hole lines with the course and the number that their names give. Tags that they have already count first. */
export function withCourseNames(golf: readonly Feature[]): Feature[] {
  const courseOf = (feature: Feature): string | undefined => partsOfName(feature)?.course.toLowerCase();
  const courses = groupBy(golf.filter(isHoleLine), courseOf);
  return golf.map((feature) => {
    const parts = isHoleLine(feature) && partsOfName(feature);
    if (!parts || (courses.get(courseOf(feature))?.length ?? 0) < FEWEST_HOLES) return feature;
    return { ...feature, tags: { 'golf:course:name': parts.course, ref: parts.number, ...feature.tags } };
  });
}
