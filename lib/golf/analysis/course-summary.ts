import { sum } from '../../core/numbers';

/** This assumes two to five rolls, counting hexes, and drawing the line. */
const SECONDS_PER_STROKE = 40;

export interface HoleFigures {
  readonly number: number;
  readonly par: number;
  readonly suggestedPar: number;
  readonly expected: number;
  /** The casual bot's mean score, without focus. */
  readonly casual: number;
}

export interface CourseSummary {
  readonly par: number;
  readonly suggestedPar: number;
  readonly expected: number;
  readonly casual: number;
  /** The hole numbers are sorted by how far the best play is over par. */
  readonly hardestFirst: readonly number[];
  readonly minutesPerPlayer: number;
}

export function summarizeCourse(holes: readonly HoleFigures[]): CourseSummary {
  const total = (of: (hole: HoleFigures) => number): number => sum(holes.map(of));
  return {
    par: total((hole) => hole.par),
    suggestedPar: total((hole) => hole.suggestedPar),
    expected: total((hole) => hole.expected),
    casual: total((hole) => hole.casual),
    hardestFirst: holes.toSorted((a, b) => b.expected - b.par - (a.expected - a.par)).map((hole) => hole.number),
    minutesPerPlayer: Math.ceil((total((hole) => hole.casual) * SECONDS_PER_STROKE) / 60),
  };
}

export const RATINGS = ['gentle', 'moderate', 'hard'] as const;
export type Rating = (typeof RATINGS)[number];

/** Rates a course by how many strokes a hole the casual bot ends over par. */
export function ratingOf({ casual, par, hardestFirst }: CourseSummary): Rating {
  const overPar = (casual - par) / hardestFirst.length;
  return overPar < 0.5 ? 'gentle' : overPar < 1 ? 'moderate' : 'hard';
}
