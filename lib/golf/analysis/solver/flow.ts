/** Sends probability forward along a strategy, which gives the exact distribution of its scores. */

import { DIRECTIONS, type Hex } from '../../../core/hex/hex';
import { sum } from '../../../core/numbers';
import { type Ending, strokesFor } from '../../rules/shot';
import type { Endings, Played, ShotSolver, Table, Tastes } from './shot-solver';
import type { Strategy } from './strategy';

export interface Flow {
  /** The chance of holing with each count of strokes, over the six winds. */
  readonly holed: readonly number[];
  readonly pickUps: number;
  /** The chance of each score, by the score. */
  readonly scores: readonly number[];
  readonly mean: number;
  /** By hex: how often in a round a ball lies there after a shot. */
  readonly rests: Float64Array;
  /** How often in a round a ball goes into water or out of bounds. */
  readonly lost: number;
}

function follow(
  shots: ShotSolver,
  focus: number,
  teeFor: (wind: number) => Hex,
  play: (lying: Table, into: Endings, strokes: number) => Played,
): Flow {
  const { field, rules } = shots;
  const { strokeLimit, pickUpScore } = rules;
  const holed = Array<number>(strokeLimit + 1).fill(0);
  const rests = new Float64Array(field.lies.length);
  let lost = 0;
  // By the strokes taken. The last has the balls that are picked up.
  const lying = shots.scratchTables(strokeLimit + 1);
  for (const wind of DIRECTIONS) shots.write(lying[0], teeFor(wind), focus, wind, 1 / DIRECTIONS.length);

  for (let strokes = 0; strokes < strokeLimit; strokes++) {
    const after = (ending: Ending): Table => lying[Math.min(strokeLimit, strokes + strokesFor(rules, ending))];
    const played = play(lying[strokes], { rest: after('rest'), water: after('water'), out: after('out') }, strokes);
    holed[strokes + 1] = played.holed;
    lost += played.lost;
    if (strokes > 0) addTo(rests, shots.totals(lying[strokes]));
  }
  const pickUps = shots.totals(lying[strokeLimit]).reduce((all, chance) => all + chance);
  const scores = Array.from(
    { length: pickUpScore + 1 },
    (_, score) => (holed[score] ?? 0) + (score === pickUpScore ? pickUps : 0),
  );
  return { holed, pickUps, scores, mean: sum(scores.map((chance, score) => chance * score)), rests, lost };
}

function addTo(totals: Float64Array, more: Float64Array): void {
  for (let at = 0; at < totals.length; at++) totals[at] += more[at];
}

/** Plays the hole in each wind, with this much focus. Balls no likelier than `negligible` are dropped. */
export const flowOf = (strategy: Strategy, focus: number, negligible = 0): Flow =>
  follow(
    strategy.shots,
    focus,
    (wind) => strategy.bestTee(focus, wind),
    (lying, into, strokes) =>
      strategy.shots.playBest(lying, into, (isPutt) => strategy.stakesFor(strokes, isPutt), negligible),
  );

/** The same for a player who goes by the look of the ground, and has no focus. */
export function flowByTastes(shots: ShotSolver, tee: Hex, tastes: Tastes): Flow {
  const habit = shots.newHabit(tastes);
  return follow(
    shots,
    0,
    () => tee,
    (lying, into) => shots.playHabit(lying, into, habit),
  );
}
