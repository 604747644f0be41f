/** The Golf school is a ladder of bundled courses. Their house rules and their ground make each one a lesson. */
import type { Course } from '../course/course';

/** These are the courses' origins, in the order in which they are learned. */
export const LESSONS = [1, 2, 3, 4, 5].map((number) => `golf-school-${number}`);

/** A copy of a lesson, or a link to one, is that lesson too. */
export const isLesson = ({ origin = '' }: Course): boolean => LESSONS.includes(origin);

export const lessonAfter = (course: Course): string | undefined =>
  isLesson(course) ? LESSONS[LESSONS.indexOf(course.origin as string) + 1] : undefined;
