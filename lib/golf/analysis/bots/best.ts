import type { Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import type { Field } from '../../course/field';
import { type Answer, KEEP } from '../../rules/answers';
import { usualAccuracy } from '../../rules/checks';
import type { Rules } from '../../rules/rulebook';
import { answerShot, type Shot, startShot, withFocus } from '../../rules/shot';
import { HoleSolution } from '../solver/hole-solver';
import { Policy } from '../solver/policy';
import { rangeOutcomeValues } from '../solver/range';
import { ShotSolver } from '../solver/shot-solver';
import type { Situation } from './situation';

/** Plays the best way on one field, for the bot `best` and the caddie. On the range it gets the most out of each single ball. */
export class BestBot {
  readonly solution: HoleSolution | null;
  /** On the range, this is the solver of the latest situation. */
  private rangeSolver: ShotSolver | null = null;
  /** There is a policy for each count of strokes taken. The range has none, as its values change with each zone that is hit. */
  private readonly policies: readonly Policy[];

  /** It serves situations with an allowance of up to `mostFocus`. */
  constructor(
    field: Field,
    rules: Rules,
    readonly mostFocus: number,
  ) {
    const solution = field.cup === null ? null : new HoleSolution(field, rules, mostFocus);
    this.solution = solution;
    this.policies = solution?.outcomes.map((outcomes) => new Policy(solution.shots, outcomes)) ?? [];
  }

  choose(situation: Situation): Answer {
    const { shot, allowance } = situation;
    if (!shot) return { kind: 'tee', hex: this.bestTee(situation) };
    if (shot.held && allowance === 0) return KEEP;
    return this.policyFor(situation).bestAnswer(withFocus(shot, allowance));
  }

  /** Returns the mean score after an answer and the best play from then on. On the range, it is minus the ball's mean points. */
  valueAfter(situation: Situation, answer: Answer, policy = this.policyFor(situation)): number {
    const { shot, allowance, field, wind, rules } = situation;
    const fromTee = (from: Hex): Shot =>
      startShot({ rules, field, from, wind, accuracy: usualAccuracy(rules) }, allowance);
    if (answer.kind === 'tee' && this.solution && situation.strokes === 0)
      return this.solution.valueAt(answer.hex, 0, allowance, wind);
    return policy.valueOf(
      answer.kind === 'tee' ? fromTee(answer.hex) : answerShot(withFocus(shot as Shot, allowance), answer),
    );
  }

  private bestTee(situation: Situation): Hex {
    const { field, strokes, allowance, wind } = situation;
    if (this.solution && strokes === 0) return this.solution.bestTee(allowance, wind);
    const policy = this.policyFor(situation);
    return lowest(field.tees, (hex) => this.valueAfter(situation, { kind: 'tee', hex }, policy));
  }

  private policyFor({ strokes, zones, field, rules }: Situation): Policy {
    if (this.solution) return this.policies[strokes];
    // A solver keeps all outcome values that it was ever given.
    this.rangeSolver?.release();
    this.rangeSolver = new ShotSolver(field, rules, this.mostFocus);
    return new Policy(this.rangeSolver, rangeOutcomeValues(this.rangeSolver, zones));
  }
}
