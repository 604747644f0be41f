/** Measures a generated hole by those of the coach's figures that are quick to get. */

import { isPlayedFairly, NEGLIGIBLE } from '../analysis/fairness';
import { type HoleToSolve, solve } from '../analysis/hole-analysis';
import { flowOf } from '../analysis/solver/flow';
import { cleared, HAZARDS, meanOn } from '../coach/hazards';
import { findTwoWays, isRealChoice } from '../coach/two-ways';
import { WORTH_FEARING } from '../coach/verdict';

export interface QuickMeasures {
  readonly expected: number;
  readonly hazardCost: number;
  readonly aces: number;
  /** A fair hole has no serious finding about wind or the stroke limit. */
  readonly isFair: boolean;
  /** This is true if the hazards hardly count, but a choice keeps the hole from being dull. */
  readonly isSavedByChoice: boolean;
}

export function measureQuickly(hole: HoleToSolve): QuickMeasures {
  const onBare = meanOn(cleared(hole.sheet, HAZARDS), hole, 'standard');
  return solve(hole).use((solution) => {
    const [expected, flow] = [solution.mean(), flowOf(solution, 0, NEGLIGIBLE)];
    const hazardCost = expected - onBare;
    return {
      expected,
      hazardCost,
      aces: flow.holed[1],
      isFair: isPlayedFairly(solution, flow),
      isSavedByChoice: Math.abs(hazardCost) < WORTH_FEARING && isRealChoice(findTwoWays(solution)?.strength ?? 0),
    };
  });
}
