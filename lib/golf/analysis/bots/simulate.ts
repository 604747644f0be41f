/** Bots play through the game engine, with seeded dice. */

import { type Random, seededRandom } from '../../../core/dice/random';
import type { Direction } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import type { Course, Zone } from '../../course/course';
import { type Field, fieldOf } from '../../course/field';
import { holesOf } from '../../course/holes-of-course';
import type { Difficulty } from '../../course/terrain';
import type { Answer } from '../../rules/answers';
import { FOCUS_DICE, fullFocus, rolledFocus, usualAccuracy } from '../../rules/checks';
import { answerGame, type Game, needOf } from '../../rules/game';
import { scoreAfter } from '../../rules/hole';
import { rulesOf } from '../../rules/house-rules';
import type { Rules } from '../../rules/rulebook';
import type { BotName } from '../../rules/setup';
import { type Ending, playShot, type Shot, strokesFor } from '../../rules/shot';
import { hasWind } from '../../rules/wind';
import { BestBot } from './best';
import { casual } from './casual';
import { type Bot, botOrder, focusShare, situationOf } from './situation';

/** A simulated player takes this long over each answer, for the clock of speed golf. */
const ANSWER_MS = 4000;

const NO_ZONES: readonly Zone[] = [];

/** Plays a game with one bot in every seat: to its end, or until so many `holes` are done. */
export function playOut(start: Game, bot: Bot, random: Random, holes = Infinity): Game {
  let game = start;
  for (let answers = 0; ; answers++) {
    const need = needOf(game);
    if (need.kind === 'nothing' || game.played.length >= holes) return game;
    if (need.kind === 'roll') game = answerGame(game, { kind: 'roll', dice: random.dice(need.dice) });
    else if (game.hole) game = answerGame(game, bot(situationOf(game)));
    else if (need.kind === 'clock') game = answerGame(game, { kind: 'clock', atMs: answers * ANSWER_MS });
    else game = answerGame(game, need.kind === 'order' ? botOrder(need) : { kind: 'next' });
  }
}

/** Plays one ball from the tee to its score, with the same dice and choices as a game of that one hole. */
function playHole(
  field: Field,
  rules: Rules,
  allowance: number,
  bot: Bot,
  random: Random,
): { score: number; last: Shot } {
  const wind = (hasWind(rules) ? random.dice(1)[0] - 1 : 0) as Direction;
  const accuracy = usualAccuracy(rules);
  let strokes = 0;
  const choose = (shot: Shot | null): Answer =>
    bot({ rules, field, zones: NO_ZONES, wind, strokes, shot, allowance: shot?.focus ?? allowance });
  let from = (choose(null) as Extract<Answer, { kind: 'tee' }>).hex;
  for (let focus = allowance; ; ) {
    const last = playShot({ rules, field, from, wind, accuracy }, focus, random.dice, choose);
    strokes += strokesFor(rules, last.ending as Ending);
    const score = scoreAfter(rules, last.ending as Ending, strokes);
    if (score !== null) return { score, last };
    from = last.ball;
    focus = last.focus;
  }
}

export interface Simulation {
  readonly holes: readonly number[];
  readonly rounds: number;
  readonly seed: string;
  readonly bot: BotName;
  readonly difficulty: Difficulty;
  /** Each hole gets this many focus points. With null they are given once a round, as the rules say. */
  readonly focus: number | null;
}

export interface HoleTally {
  readonly number: number;
  /** The number of rounds that had each score, indexed by the score. */
  readonly counts: readonly number[];
  /** The number of rounds that reached the stroke limit. */
  readonly pickUps: number;
}

/** Plays every round's first hole, then every second one, so that only one hole is solved at a time. */
export function simulateRounds(
  course: Course,
  simulation: Simulation,
  onPlayed?: (holes: number) => void,
): HoleTally[] {
  const { holes, rounds, seed, difficulty, focus } = simulation;
  const focusDice = seededRandom(seed, 'focus');
  const rules = rulesOf(course);
  const forRound = (): number => (rules.focus === 'rolled' ? rolledFocus(focusDice.dice(FOCUS_DICE)) : rules.focus);
  const focusLeft = Uint8Array.from({ length: rounds }, () => focus ?? forRound());
  return holes.map((number, index) => {
    const allowanceFor = (left: number): number =>
      focus ?? (simulation.bot === 'best' ? focusShare(left, holes.length - index) : left);
    const { sheet, holeIndex } = holesOf(course)[number - 1];
    const field = fieldOf(sheet, holeIndex, difficulty);
    const best = simulation.bot === 'best' ? new BestBot(field, rules, allowanceFor(fullFocus(rules))) : null;
    const bot: Bot = best ? (situation) => best.choose(situation) : casual;
    const random = seededRandom(seed, number);
    const counts = Array<number>(rules.pickUpScore + 1).fill(0);
    let pickUps = 0;
    for (let round = 0; round < rounds; round++) {
      const allowance = allowanceFor(focusLeft[round]);
      const { score, last } = playHole(field, rules, allowance, bot, random);
      counts[score]++;
      pickUps += Number(last.ending !== 'holed');
      focusLeft[round] -= allowance - last.focus;
      onPlayed?.(1);
    }
    return { number, counts, pickUps };
  });
}

export function summarize(counts: readonly number[]): { mean: number; standardError: number } {
  const rounds = sum(counts);
  const mean = sum(counts.map((times, score) => times * score)) / rounds;
  const squares = sum(counts.map((times, score) => times * (score - mean) ** 2));
  return { mean, standardError: rounds > 1 ? Math.sqrt(squares / (rounds - 1) / rounds) : 0 };
}
