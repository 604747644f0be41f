import { mean, sum } from '../../core/numbers';
import { flowOf } from './solver/flow';
import type { HoleSolution } from './solver/hole-solver';

/** A wind is unfair if it costs this many strokes more than the mean of the others. */
export const UNFAIR_WIND = 1.25;

/** A par is seriously wrong if the mean score is this many strokes away from it. */
export const FAR_FROM_PAR = 0.75;

/** The share of rounds that may end at the stroke limit. */
export const MOST_PICK_UPS = 0.05;

export function worstWind(byWind: readonly number[]): { wind: number; extra: number } {
  const wind = byWind.indexOf(Math.max(...byWind));
  return { wind, extra: byWind[wind] - mean(byWind.toSpliced(wind, 1)) };
}

/** Balls rarer than this are not followed, and count as pick-ups. */
export const NEGLIGIBLE = 2e-5;

/** This quick test errs on the safe side: a hole that passes has no serious finding about wind or the stroke limit. */
export function isPlayedFairly(solution: HoleSolution): boolean {
  if (worstWind(solution.byWind()).extra >= UNFAIR_WIND) return false;
  return 1 - sum(flowOf(solution, 0, { negligible: NEGLIGIBLE }).holed) < MOST_PICK_UPS;
}
