/** Sends probability forward along a strategy, which gives the exact distribution of its scores. */

import { DIRECTIONS, type Direction, type Hex } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import type { HoleSolution } from './hole-solver';
import type { TableHandle } from './kernel';
import type { CasualPolicy, Endings, Played, ShotSolver } from './shot-solver';
import { endingsIn, type Strategy } from './strategy';

export interface Flow {
  /** The chance of holing with each count of strokes. */
  readonly holed: readonly number[];
  readonly pickUps: number;
  readonly scores: readonly number[];
  readonly mean: number;
  /** For each hex, this says how often in a round a ball lies there after a shot. */
  readonly rests: Float64Array;
  /** How often in a round a ball goes into water or out of bounds. */
  readonly lost: number;
}

/** Balls no likelier than this are dropped. They come to less than a billionth in all. */
const ALL_BUT_NEVER = 3e-13;

interface Player {
  readonly shots: ShotSolver;
  readonly focus: number;
  /** The winds are equally likely. */
  readonly winds: readonly Direction[];
  teeFor(wind: number): Hex;
  play(lying: TableHandle, into: Endings, strokes: number): Played;
}

/** `lying` is by the strokes taken, and its last table has the balls that are picked up. */
function playStrokes(
  { shots, focus, winds, teeFor, play }: Player,
  amount: number,
): { lying: TableHandle[]; played: Played[] } {
  const lying = shots.scratchTables(shots.rules.strokeLimit + 1);
  for (const wind of winds) shots.write(lying[0], teeFor(wind), focus, wind, 1 / winds.length);
  const played = Array.from({ length: amount }, (_, strokes) =>
    play(lying[strokes], endingsIn(lying, shots.rules, strokes), strokes),
  );
  return { lying, played };
}

function playOut(player: Player): Flow {
  const { shots } = player;
  const { strokeLimit, pickUpScore } = shots.rules;
  const { lying, played } = playStrokes(player, strokeLimit);
  const holed = [0, ...played.map((each) => sum(each.holed))];
  for (const table of lying.slice(2, strokeLimit)) shots.addAll(lying[1], table);
  const rests = shots.totals(lying[1]);
  const pickUps = shots.totals(lying[strokeLimit]).reduce((all, chance) => all + chance);
  const scores = Array.from(
    { length: pickUpScore + 1 },
    (_, score) => (holed[score] ?? 0) + (score === pickUpScore ? pickUps : 0),
  );
  const mean = sum(scores.map((chance, score) => chance * score));
  return { holed, pickUps, scores, mean, rests, lost: sum(played.map(({ lost }) => lost)) };
}

function weightedSum(chances: Float64Array, values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < chances.length; at++) total += chances[at] * values[at];
  return total;
}

const following = (strategy: Strategy, focus: number, negligible: number, winds = DIRECTIONS): Player => ({
  shots: strategy.shots,
  focus,
  winds,
  teeFor: (wind) => strategy.bestTee(focus, wind),
  play: (lying, into, strokes) =>
    strategy.shots.playBest(lying, into, (isPutt) => strategy.outcomeValuesFor(strokes, isPutt), negligible),
});

/** Plays the hole in each wind, with this much focus. Balls no likelier than `negligible` are dropped. */
export const flowOf = (
  strategy: Strategy,
  focus: number,
  { negligible = ALL_BUT_NEVER, winds = DIRECTIONS } = {},
): Flow => playOut(following(strategy, focus, negligible, winds));

/** Plays the hole for a player who takes the cheapest landing of each shot, and has no focus. */
export function flowOfCasualPolicy(shots: ShotSolver, tee: Hex, policy: CasualPolicy, winds = DIRECTIONS): Flow {
  const player = shots.newCasualPlayer(policy);
  return playOut({
    shots,
    focus: 0,
    winds,
    teeFor: () => tee,
    play: (lying, into) => shots.playCasually(lying, into, player, ALL_BUT_NEVER),
  });
}

export interface Opening {
  /** The mean final score, with the best play after the opening. */
  readonly byWind: readonly number[];
  readonly aces: number;
  /** The chance that a ball lies on each hex after each stroke of the opening. */
  readonly lies: readonly Float64Array[];
}

/** Returns the first strokes of a strategy, without focus. It costs a fraction of a whole flow. */
export function openingOf(strategy: Strategy, solution: HoleSolution, strokes: number): Opening {
  const { shots, rules } = solution;
  const { lying, played } = playStrokes(following(strategy, 0, 0), strokes);
  const farthest = Math.min(rules.strokeLimit, strokes - 1 + Math.max(rules.waterCost, rules.outCost));
  const byWind = DIRECTIONS.map((wind) => {
    let score = sum(played.map(({ holed }, before) => holed[wind] * (before + 1)));
    for (let taken = strokes; taken <= farthest; taken++)
      score += weightedSum(shots.readAll(lying[taken], 0, wind), solution.valuesAt(taken, 0, wind));
    return score * DIRECTIONS.length;
  });
  return { byWind, aces: sum(played[0].holed), lies: lying.slice(1, strokes + 1).map((table) => shots.totals(table)) };
}
