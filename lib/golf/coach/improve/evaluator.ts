/** Reads versions of one hole, as roughly as a search can afford or as exactly as a designer is told. */

import type { Hex } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import { NEGLIGIBLE } from '../../analysis/fairness';
import type { HoleToSolve } from '../../analysis/hole-analysis';
import { flowOf, openingOf } from '../../analysis/solver/flow';
import { HoleSolution } from '../../analysis/solver/hole-solver';
import type { Sheet } from '../../course/course';
import { fieldOf } from '../../course/field';
import type { Difficulty } from '../../course/terrain';
import { rulesOf } from '../../rules/house-rules';
import type { Rules } from '../../rules/rulebook';
import type { Measures } from '../coaching';
import { fenced } from '../corridor';
import { cleared, HAZARDS } from '../hazards';
import { forkOf } from '../two-ways';
import { stopsOf } from '../waypoints';

export interface Reading extends Measures {
  readonly sheet: Sheet;
  readonly pickUps: number;
  readonly stops: readonly Hex[];
}

type Glance = Pick<Measures, 'expected' | 'byWind' | 'aces'> & Partial<Measures>;

export class Judge {
  private readonly rules: Rules;
  private readonly holeIndex: number;

  constructor(
    hole: HoleToSolve,
    private readonly difficulty: Difficulty,
  ) {
    this.rules = rulesOf(hole);
    this.holeIndex = hole.holeIndex;
  }

  /** What one solution tells at once; looking for a fork doubles the time. `stops` are those of a like version. */
  glance(sheet: Sheet, stops: readonly Hex[], mayFork: boolean): Glance {
    return this.solve(sheet, stops).use((solution) => ({
      expected: solution.mean(),
      byWind: solution.byWind(),
      aces: openingOf(solution, solution, 1).aces,
      ...(mayFork && { choiceStrength: forkOf(solution)?.strength ?? 0 }),
    }));
  }

  /** With the `stops` of a like version, it looks only at the ground near them; without, every figure is exact. */
  read(sheet: Sheet, stops: readonly Hex[] | null): Reading {
    const played = this.solve(sheet, stops).use((solution) => {
      const { holed } = flowOf(solution, 0, stops ? NEGLIGIBLE : 0);
      return {
        expected: solution.mean(),
        byWind: solution.byWind(),
        aces: holed[1],
        pickUps: 1 - sum(holed),
        choiceStrength: forkOf(solution)?.strength ?? 0,
        stops: stopsOf(solution),
      };
    });
    const onBare = this.solve(cleared(sheet, HAZARDS), stops).use((solution) => solution.mean());
    return { ...played, sheet, hazardCost: played.expected - onBare };
  }

  /** The way of the best play, from one exact solution. */
  stopsOn(sheet: Sheet): Hex[] {
    return this.solve(sheet, null).use(stopsOf);
  }

  private solve(sheet: Sheet, stops: readonly Hex[] | null): HoleSolution {
    const field = fieldOf(sheet, this.holeIndex, this.difficulty);
    return new HoleSolution(stops ? fenced(field, stops) : field, this.rules, 0);
  }
}
