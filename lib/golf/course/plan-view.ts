/** Chooses what a picture of a real course shows of its plan. */
import { type Box, boxAround, inset } from '../../core/geometry/plane';
import type { Course } from './course';
import { type CourseHole, holesOf } from './holes-of-course';
import type { CoursePlan, PlanLine } from './plan';

export interface HoleOnPlan {
  readonly number: number;
  readonly line: PlanLine;
}

export interface PlanView {
  readonly plan: CoursePlan;
  readonly holes: readonly HoleOnPlan[];
  /** This holds the holes, with a margin. */
  readonly box: Box;
}

const MARGIN_METERS = 70;

/** Returns null unless the course has a plan, and some of the holes are on it. */
export function planViewOf(course: Course, among?: readonly CourseHole[]): PlanView | null {
  const { plan } = course;
  if (!plan) return null;
  const holes = (among ?? holesOf(course)).flatMap(({ number, hole: { realLine: line } }) =>
    line ? { number, line } : [],
  );
  const box = inset(boxAround(holes.flatMap(({ line }) => line)), -MARGIN_METERS);
  return holes.length > 0 ? { plan, holes, box } : null;
}
