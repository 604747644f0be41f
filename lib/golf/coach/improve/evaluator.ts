/** Evaluates versions of one hole, as roughly as a search can afford or as exactly as a designer is told. */

import type { Hex } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import { NEGLIGIBLE } from '../../analysis/fairness';
import type { HoleToSolve } from '../../analysis/hole-analysis';
import { flowOf, openingOf } from '../../analysis/solver/flow';
import { HoleSolution } from '../../analysis/solver/hole-solver';
import type { Sheet } from '../../course/course';
import { fieldOf } from '../../course/field';
import type { Difficulty } from '../../course/terrain';
import { HAZARDS } from '../../course/terrain';
import { rulesOf } from '../../rules/house-rules';
import type { Measures } from '../coaching';
import { cleared } from '../hazards';
import { findTwoWays, measuresOfChoice } from '../two-ways';
import { limitedToCorridor, waypointsOf } from '../waypoints';

export interface Evaluation extends Measures {
  readonly sheet: Sheet;
  readonly pickUps: number;
  readonly waypoints: readonly Hex[];
}

type Estimate = Pick<Measures, 'expected' | 'byWind' | 'aces'> & Partial<Measures>;

export class Evaluator {
  constructor(
    private readonly hole: HoleToSolve,
    private readonly difficulty: Difficulty,
  ) {}

  /** Returns what one solution tells at once. Looking for two ways doubles the time. `waypoints` are those of a similar version. */
  estimate(sheet: Sheet, waypoints: readonly Hex[], mayHaveTwoWays: boolean): Estimate {
    return this.solve(sheet, waypoints).use((solution) => ({
      expected: solution.mean(),
      byWind: solution.byWind(),
      aces: openingOf(solution, solution, 1).aces,
      ...(mayHaveTwoWays && measuresOfChoice(findTwoWays(solution))),
    }));
  }

  /** Looks only at the ground near the `waypoints` of a similar version. Without them, every figure is exact. */
  evaluate(sheet: Sheet, waypoints: readonly Hex[] | null): Evaluation {
    const played = this.solve(sheet, waypoints).use((solution) => {
      const { holed } = flowOf(solution, 0, waypoints ? { negligible: NEGLIGIBLE } : {});
      return {
        expected: solution.mean(),
        byWind: solution.byWind(),
        aces: holed[1],
        pickUps: 1 - sum(holed),
        ...measuresOfChoice(findTwoWays(solution)),
        waypoints: waypointsOf(solution),
      };
    });
    const onBare = this.solve(cleared(sheet, HAZARDS), waypoints).use((solution) => solution.mean());
    return { ...played, sheet, hazardCost: played.expected - onBare };
  }

  /** Finds the way of the best play, from one exact solution. */
  waypointsOn(sheet: Sheet): Hex[] {
    return this.solve(sheet, null).use(waypointsOf);
  }

  private solve(sheet: Sheet, waypoints: readonly Hex[] | null): HoleSolution {
    const field = fieldOf(sheet, this.hole.holeIndex, this.difficulty);
    return new HoleSolution(waypoints ? limitedToCorridor(field, waypoints) : field, rulesOf(this.hole), 0);
  }
}
