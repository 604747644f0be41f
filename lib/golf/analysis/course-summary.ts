import { sum } from '../../core/numbers';
import { type Course, courseOf } from '../course/course';
import type { Difficulty } from '../course/terrain';
import { simulateRounds, summarize } from './bots/simulate';
import type { HoleToSolve } from './hole-analysis';

/** Enough for a mean within about a tenth of a stroke. */
const CASUAL_ROUNDS = 1500;

/** An assumption: two to five rolls, counting hexes, and drawing the line. */
const SECONDS_PER_STROKE = 40;

export function casualMean({ sheet, holeIndex, rules }: HoleToSolve, difficulty: Difficulty): number {
  const course: Course = { ...courseOf('', [sheet]), rules };
  return summarize(
    simulateRounds(course, {
      holes: [holeIndex + 1],
      rounds: CASUAL_ROUNDS,
      seed: 'casual',
      bot: 'casual',
      difficulty,
      focus: 0,
    })[0].counts,
  ).mean;
}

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
  /** Hole numbers, by how far the best play is over par. */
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
