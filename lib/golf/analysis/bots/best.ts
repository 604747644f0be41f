import { indexIn } from '../../../core/hex/grid';
import type { Hex } from '../../../core/hex/hex';
import { lowest, sum } from '../../../core/numbers';
import type { Field } from '../../course/field';
import { type Answer, KEEP } from '../../rules/answers';
import { usualAccuracy } from '../../rules/checks';
import { CLUBS } from '../../rules/clubs';
import { MOST_FOCUS, type Rules } from '../../rules/rulebook';
import { answerShot, type Shot, startShot, withFocus } from '../../rules/shot';
import { HoleSolution } from '../solver/hole-solver';
import { WINDS } from '../solver/lattice';
import { Policy } from '../solver/policy';
import { rangeStakes } from '../solver/range-stakes';
import { ShotSolver } from '../solver/shot-solver';
import type { Situation } from './situation';

const REMEMBERED_STAGES: readonly Shot['stage'][] = ['declare', 'aim', 'spin', 'escape', 'distance', 'accuracy'];

/** More than any distance, and than any reading of the dice. */
const SPAN = 64;

/** With the place of the ball, one small number for all that a choice depends on; null for the rare stages that depend on the whole flight. */
function keyOf({ wind, allowance, field }: Situation, shot: Shot): number | null {
  const stage = REMEMBERED_STAGES.indexOf(shot.stage);
  if (stage < 0) return null;
  const reading =
    shot.stage === 'distance' ? sum(shot.held ?? []) : Number(shot.setup.accuracy.includes(shot.held?.[0] ?? 0));
  const club = shot.stage === 'distance' && shot.club ? CLUBS.indexOf(shot.club) : Number(shot.maySpin);
  const declared =
    ((Math.max(0, shot.distance) * SPAN + reading) * CLUBS.length + club) * 2 + Number(shot.shape === 'curved');
  const detail = shot.stage === 'spin' ? indexIn(field, shot.ball) : declared;
  return ((detail * REMEMBERED_STAGES.length + stage) * (MOST_FOCUS + 1) + allowance) * WINDS + wind;
}

/** The best play on one field: the bot `best` and the caddie. On the range it gets the most out of each single ball. */
export class BestBot {
  readonly solution: HoleSolution | null;
  private readonly solver: ShotSolver;
  /** By the strokes taken; none on the range, where the stakes change with each zone that is hit. */
  private readonly policies: readonly Policy[];
  /** Answers by the place of the ball and its strokes, then by `keyOf`. */
  private readonly remembered = new Map<number, Map<number, Answer>>();

  /** It serves situations with an allowance of up to `mostFocus`. */
  constructor(
    field: Field,
    rules: Rules,
    readonly mostFocus: number,
  ) {
    this.solution = field.cup === null ? null : new HoleSolution(field, rules, mostFocus);
    this.solver = this.solution?.shots ?? new ShotSolver(field, rules, mostFocus);
    this.policies = this.solution?.stakes.map((stakes) => new Policy(this.solver, stakes)) ?? [];
  }

  choose(situation: Situation): Answer {
    const { shot, allowance, field } = situation;
    if (!shot) return { kind: 'tee', hex: this.bestTee(situation) };
    if (shot.held && allowance === 0) return KEEP;
    if (shot.stage === 'gimme') return { kind: 'gimme' };
    const key = this.solution && keyOf(situation, shot);
    if (key === null) return this.policyFor(situation).bestAnswer(withFocus(shot, allowance));
    const place = indexIn(field, shot.setup.from) * situation.rules.strokeLimit + situation.strokes;
    const answers = this.remembered.get(place) ?? new Map<number, Answer>();
    const known = answers.get(key);
    if (known) return known;
    const answer = this.policyFor(situation).bestAnswer(withFocus(shot, allowance));
    this.remembered.set(place, answers.set(key, answer));
    return answer;
  }

  /** The mean score after an answer and the best play from then on; on the range, minus the ball's mean points. */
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

  private policyFor({ strokes, zones }: Situation): Policy {
    return this.policies[strokes] ?? new Policy(this.solver, rangeStakes(this.solver, zones));
  }
}
