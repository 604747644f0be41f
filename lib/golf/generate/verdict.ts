/** The solver's word on a generated sheet, and what to change where it objects. */

import { lengthOfLine } from '../../core/geometry/lines';
import { clamp } from '../../core/numbers';
import { isPlayedFairly } from '../analysis/fairness';
import { suggestedPar } from '../analysis/hole-analysis';
import { HoleSolution } from '../analysis/solver/hole-solver';
import { courseOf, type Sheet } from '../course/course';
import { findDesignProblems } from '../course/design-problems';
import { fieldOf } from '../course/field';
import { RULEBOOK } from '../rules/rulebook';
import type { HolePlan } from './sheet-plan';

export interface Verdict {
  readonly expected: number;
  readonly par: number;
  /** It has no design problem and no serious finding. */
  readonly isSound: boolean;
}

export function verdictOn(sheet: Sheet, holeIndex: number): Verdict {
  const hasProblem = findDesignProblems(courseOf('', [sheet])).some(({ hole }) => hole === holeIndex + 1);
  return new HoleSolution(fieldOf(sheet, holeIndex, 'standard'), RULEBOOK, 0).use((solution) => {
    const expected = solution.mean();
    return { expected, par: suggestedPar(RULEBOOK, expected), isSound: !hasProblem && isPlayedFairly(solution) };
  });
}

/** Fitted to solved holes. */
const HEXES_PER_STROKE = 10;

/** Moves a hole toward a par: shorter and kinder if it plays too hard, tighter if too easy. */
export function tuned(plan: HolePlan, { expected, isSound }: Verdict, par: number): HolePlan {
  const excess = isSound ? expected - par : Math.max(0.4, expected - par);
  const shortenedBy = clamp(plan.shortenedBy + excess * HEXES_PER_STROKE * 0.3, 0, lengthOfLine(plan.line) * 0.3);
  return { ...plan, seed: `${plan.seed}+`, ease: clamp(plan.ease + excess * 0.9, -1, 1), shortenedBy };
}
