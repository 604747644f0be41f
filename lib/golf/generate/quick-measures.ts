/** Measures a generated hole by those of the coach's figures that are quick to get. */

import type { Hex } from '../../core/hex/hex';
import { isPlayedFairly, UNFAIR_WIND, worstWind } from '../analysis/fairness';
import { openingOf } from '../analysis/solver/flow';
import { HoleSolution } from '../analysis/solver/hole-solver';
import { cleared } from '../coach/hazards';
import { type ChoiceMeasures, findTwoWays, measuresOfChoice } from '../coach/two-ways';
import { limitedToCorridor } from '../coach/waypoints';
import type { Sheet } from '../course/course';
import { fieldOf } from '../course/field';
import { pageOfOwner } from '../course/pages';
import { HAZARDS } from '../course/terrain';
import type { Rules } from '../rules/rulebook';

export interface QuickMeasures extends ChoiceMeasures {
  readonly expected: number;
  readonly hazardCost: number;
  readonly aces: number;
  /** A fair hole has no serious finding about wind or the stroke limit. */
  readonly isFair: boolean;
}

export interface Measuring {
  readonly holeIndex: number;
  readonly par: number;
  readonly rules: Rules;
  /** Otherwise only the ground near the line of play is solved, which is quicker. */
  readonly isExact: boolean;
  /** Otherwise the hole counts as having one way. */
  readonly looksForChoice: boolean;
}

/** A generated hole keeps so close to its line that this many hexes on either side are enough for a trial. */
const CORRIDOR = 7;
/** A trial counts the pick-ups, which is slow, only if the mean score is above this share of the stroke limit. */
const NEAR_THE_LIMIT = 0.47;

function solved(sheet: Sheet, { holeIndex, rules, isExact }: Measuring): HoleSolution {
  const field = fieldOf(sheet, holeIndex, 'standard');
  return new HoleSolution(
    isExact ? field : limitedToCorridor(field, [field.tees[0], field.cup as Hex], CORRIDOR),
    rules,
    0,
  );
}

export type Played = Omit<QuickMeasures, 'hazardCost'>;

/** Returns all that one solution tells. */
export const playedOn = (sheet: Sheet, measuring: Measuring): Played =>
  solved(sheet, measuring).use((solution) => {
    const { par, rules, isExact, looksForChoice } = measuring;
    const expected = solution.mean();
    const mayPickUp = Math.round(expected) === par && expected > NEAR_THE_LIMIT * rules.strokeLimit;
    return {
      ...measuresOfChoice(looksForChoice ? findTwoWays(solution) : null),
      expected,
      aces: openingOf(solution, solution, 1).aces,
      isFair: isExact || mayPickUp ? isPlayedFairly(solution) : worstWind(solution.byWind()).extra < UNFAIR_WIND,
    };
  });

/** Adds what the hazards cost, which takes a second solution. */
export function measureQuickly(sheet: Sheet, measuring: Measuring, played = playedOn(sheet, measuring)): QuickMeasures {
  const bare = cleared(pageOfOwner(sheet, measuring.holeIndex), HAZARDS);
  return { ...played, hazardCost: played.expected - solved(bare, measuring).use((solution) => solution.mean()) };
}
