import type { CourseSummary } from './course-summary';

export const RATINGS = ['gentle', 'moderate', 'hard'] as const;
export type Rating = (typeof RATINGS)[number];

/** Rates a course by how many strokes a hole the casual bot ends over par. */
export function ratingOf({ casual, par, hardestFirst }: CourseSummary): Rating {
  const overPar = (casual - par) / hardestFirst.length;
  return overPar < 0.5 ? 'gentle' : overPar < 1 ? 'moderate' : 'hard';
}
