/** Measures what makes a hole worth playing. None of the figures depends on its par, or counts on focus. */

import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { type HoleToSolve, solve } from '../analysis/hole-analysis';
import { flowOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { straightAtTheFlag } from '../analysis/solver/other-strategies';
import { hasOutOfBounds } from '../course/course';
import type { Difficulty } from '../course/terrain';
import { HAZARDS } from '../course/terrain';
import { usualAccuracy } from '../rules/checks';
import type { Club } from '../rules/clubs';
import { startShot } from '../rules/shot';
import { type Choice, choiceOf } from './choice';
import { type IgnoredFairway, ignoredFairwayOf } from './fairway-use';
import { cleared, meanOn, type Prices, priceHazards } from './hazards';
import { ownGroundOf } from './own-ground';
import { type ChoiceMeasures, findTwoWays, measuresOfChoice } from './two-ways';
import { inItsWindow } from './window';

/** The few figures by which two versions of a hole are compared. */
export interface Measures extends ChoiceMeasures {
  /** The least possible mean score. */
  readonly expected: number;
  readonly byWind: readonly number[];
  /** The hazard cost is `expected`, less what it would be if all the sheet's sand, trees and water were rough. */
  readonly hazardCost: number;
  /** The chance of a hole in one with the best play. */
  readonly aces: number;
}

export interface Coaching extends Measures, Prices {
  /** The strokes that the hexes painted as out of bounds add to `hazardCost`. */
  readonly boundsCost: number;
  /** The chance of reaching the stroke limit. */
  readonly pickUps: number;
  readonly choice: Choice | null;
  /** The tee and the club with which the best play begins in each wind. */
  readonly teeShots: readonly { readonly tee: Hex; readonly club: Club }[];
  /** The strokes that the best play gains on one who ends every shot as near the flag as possible. */
  readonly thinkingGain: number;
  readonly ignoredFairway: IgnoredFairway | null;
}

export const measuresIn = ({ expected, byWind, hazardCost, aces, choiceStrength, ways }: Measures): Measures => ({
  expected,
  byWind,
  hazardCost,
  aces,
  choiceStrength,
  ways,
});

/** Returns the strokes between the kindest wind and the worst. */
export const windSpread = ({ byWind }: Pick<Measures, 'byWind'>): number => Math.max(...byWind) - Math.min(...byWind);

const teeShotsOf = (solution: HoleSolution): Coaching['teeShots'] =>
  DIRECTIONS.map((wind) => {
    const { field, rules, shots, outcomes } = solution;
    const tee = solution.bestTee(0, wind);
    const shot = startShot({ rules, field, from: tee, wind, accuracy: usualAccuracy(rules) }, 0);
    return { tee, club: shots.bestDeclaration(shot, outcomes[0]).club };
  });

export interface BestPlay extends Pick<Coaching, 'expected' | 'byWind' | 'aces' | 'pickUps' | 'teeShots'> {
  readonly rests: ReturnType<typeof flowOf>['rests'];
}

export function bestPlayOf(solution: HoleSolution): BestPlay {
  const { rests, holed, pickUps } = flowOf(solution, 0);
  return {
    rests,
    expected: solution.mean(),
    byWind: solution.byWind(),
    aces: holed[1],
    pickUps,
    teeShots: teeShotsOf(solution),
  };
}

/** The hole must have a tee and a cup. */
export function coachHole(onPage: HoleToSolve, difficulty: Difficulty): Coaching {
  const [hole, isOwn] = [inItsWindow(onPage, difficulty), ownGroundOf(onPage)];
  const { sheet } = hole;
  const { rests, ...played } = solve(hole, { difficulty, focus: 0 }).use((solution) => {
    const best = bestPlayOf(solution);
    const twoWays = findTwoWays(solution);
    return {
      ...best,
      ...measuresOfChoice(twoWays),
      choice: twoWays && choiceOf(solution, twoWays),
      thinkingGain: flowOf(straightAtTheFlag(solution), 0).mean - solution.mean(),
      ignoredFairway: ignoredFairwayOf(solution, best.rests, isOwn),
    };
  });
  const bare = cleared(sheet, HAZARDS);
  const onBare = bare === sheet ? played.expected : meanOn(bare, hole, difficulty);
  return {
    ...played,
    hazardCost: played.expected - onBare,
    boundsCost: hasOutOfBounds(sheet) ? onBare - meanOn(cleared(bare, ['out']), hole, difficulty) : 0,
    ...priceHazards(hole, difficulty, { expected: played.expected, rests, isOwn }),
  };
}
