/** Bots play through the game engine, with seeded dice. */

import { difference } from '../../../core/dice/odds';
import { type Random, seededRandom } from '../../../core/dice/random';
import { sum } from '../../../core/numbers';
import type { Course } from '../../course/course';
import type { Difficulty } from '../../course/terrain';
import { answerGame, type Game, needOf, startGame } from '../../rules/game';
import { PICK_UP_SCORE } from '../../rules/hole';
import { type BotName, defaultSetup, MOST_FOCUS } from '../../rules/setup';
import { BestBot } from './best';
import { casual } from './casual';
import { type Bot, focusShare, situationOf } from './situation';

/** How long a simulated player takes over each answer, for the clock of speed golf. */
const ANSWER_MS = 4000;

/** Plays a game to its end with one bot in every seat. */
export function playOut(start: Game, bot: Bot, random: Random): Game {
  let game = start;
  for (let answers = 0; ; answers++) {
    const need = needOf(game);
    if (need.kind === 'nothing') return game;
    if (need.kind === 'roll') game = answerGame(game, { kind: 'roll', dice: random.dice(need.dice) });
    else
      game = answerGame(
        game,
        need.kind === 'clock' ? { kind: 'clock', atMs: answers * ANSWER_MS } : bot(situationOf(game)),
      );
  }
}

export interface Simulation {
  readonly holes: readonly number[];
  readonly rounds: number;
  readonly seed: string;
  readonly bot: BotName;
  readonly difficulty: Difficulty;
  /** Focus points for each hole; null rolls them once a round. */
  readonly focus: number | null;
}

export interface HoleTally {
  readonly number: number;
  /** How many rounds had each score, by the score. */
  readonly counts: readonly number[];
}

/** Plays every round's first hole, then every second one, so that only one hole is solved at a time. */
export function simulateRounds(
  course: Course,
  simulation: Simulation,
  onPlayed?: (holes: number) => void,
): HoleTally[] {
  const { holes, rounds, seed, difficulty, focus } = simulation;
  const focusDice = seededRandom(seed, 'focus');
  const focusLeft = Uint8Array.from({ length: rounds }, () => focus ?? MOST_FOCUS - difference(focusDice.dice(2)));
  return holes.map((number, index) => {
    const allowanceFor = (left: number): number =>
      focus ?? (simulation.bot === 'best' ? focusShare(left, holes.length - index) : left);
    const starts = Array.from({ length: allowanceFor(MOST_FOCUS) + 1 }, (_, focusPerHole) =>
      startGame(course, { ...defaultSetup(course), competition: 'stroke', holes: [number], difficulty, focusPerHole }),
    );
    const best = simulation.bot === 'best' ? new BestBot(starts[0].venues[0].field, starts.length - 1) : null;
    const bot: Bot = best ? (situation) => best.choose(situation) : casual;
    const random = seededRandom(seed, number);
    const counts = Array<number>(PICK_UP_SCORE + 1).fill(0);
    for (let round = 0; round < rounds; round++) {
      const allowance = allowanceFor(focusLeft[round]);
      const end = playOut(starts[allowance], bot, random);
      counts[end.played[0].balls[0].score as number]++;
      focusLeft[round] -= allowance - end.focus[0];
      onPlayed?.(1);
    }
    return { number, counts };
  });
}

export function summarize(counts: readonly number[]): { mean: number; standardError: number } {
  const rounds = sum(counts);
  const mean = sum(counts.map((times, score) => times * score)) / rounds;
  const squares = sum(counts.map((times, score) => times * (score - mean) ** 2));
  return { mean, standardError: rounds > 1 ? Math.sqrt(squares / (rounds - 1) / rounds) : 0 };
}
