/** Edits what a club's card says of the holes: their real lengths and their stroke indexes. */

import { omit } from 'es-toolkit';
import { gapToLine } from '../../core/geometry/lines';
import type { Course, Hole, Sheet } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import { changeHole } from './holes';

type CardField = 'lengthM' | 'strokeIndex';

/** Without a value, the hole loses the field. */
export const setCardField = (course: Course, placed: CourseHole, field: CardField, value?: number): Course =>
  changeHole(course, placed, (hole) => {
    if (hole[field] === value) return hole;
    return value === undefined ? omit(hole, [field]) : { ...hole, [field]: value };
  });

/** No two holes have one index, so a hole that had it gets this hole's old one. */
export function setStrokeIndex(course: Course, placed: CourseHole, index?: number): Course {
  const rivals = holesOf(course).filter(({ hole }) => index !== undefined && hole.strokeIndex === index);
  const freed = rivals.reduce(
    (each, rival) => setCardField(each, rival, 'strokeIndex', placed.hole.strokeIndex),
    course,
  );
  return setCardField(freed, placed, 'strokeIndex', index);
}

/** The indexes are in the order of the holes. */
export const setStrokeIndexes = (course: Course, indexes: readonly number[]): Course =>
  holesOf(course).reduce((each, placed, at) => setCardField(each, placed, 'strokeIndex', indexes[at]), course);

/** A line belongs to a plan if it ends within this many meters of the edge of one of its greens. */
const BY_A_GREEN = 25;

/** Holes that are about to be pasted lose an index that the course has already, and a line that is from another plan. */
export function asNewcomers(sheet: Sheet, course: Course): Sheet {
  const taken = new Set(holesOf(course).map(({ hole }) => hole.strokeIndex));
  const isOnPlan = ({ realLine = [] }: Hole): boolean =>
    realLine.slice(-1).some((cup) => course.plan?.greens.some((green) => gapToLine(green, cup) < BY_A_GREEN));
  const holes = sheet.holes.map((hole) => {
    const unranked = taken.has(hole.strokeIndex) ? omit(hole, ['strokeIndex']) : hole;
    return isOnPlan(hole) ? unranked : omit(unranked, ['realLine']);
  });
  return { ...sheet, holes };
}
