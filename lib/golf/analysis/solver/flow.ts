/** Sends probability forward along a strategy, which gives the exact distribution of its scores. */

import { allHexes, indexIn } from '../../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../../core/hex/hex';
import { isDry, lieAt } from '../../course/field';
import { isPutt } from '../../rules/lies';
import { type Ending, isGimme, strokesFor } from '../../rules/shot';
import type { Table } from './shot-solver';
import type { Strategy } from './strategy';

export interface Flow {
  /** The chance of holing with each count of strokes, over the six winds. */
  readonly holed: readonly number[];
  readonly pickUps: number;
  /** The chance of each score, by the score. */
  readonly scores: readonly number[];
  /** By hex: how often in a round a ball lies there after a shot. */
  readonly rests: Float64Array;
  /** How often in a round a ball goes into water or out of bounds. */
  readonly lost: number;
}

/** Plays the hole in each wind, with this much focus. Balls no likelier than `negligible` are dropped. */
export function flowOf(strategy: Strategy, focus: number, negligible = 0): Flow {
  const { shots } = strategy;
  const { field, rules } = shots;
  const { strokeLimit, pickUpScore } = rules;
  const isOnGreen = (hex: Hex): number => Number(isPutt(lieAt(field, hex)));
  // Putts may have other stakes and another wind, and like shots are followed fastest together.
  const hexes = allHexes(field)
    .filter((hex) => isDry(field, hex))
    .sort((a, b) => isOnGreen(a) - isOnGreen(b));
  const holed = Array<number>(strokeLimit + 1).fill(0);
  const rests = new Float64Array(field.lies.length);
  let lost = 0;
  // By the strokes taken. The last has the balls that are picked up.
  const lying = holed.map(() => shots.newTable());
  for (const wind of DIRECTIONS)
    shots.write(lying[0], strategy.bestTee(focus, wind), focus, wind, 1 / DIRECTIONS.length);

  for (let strokes = 0; strokes < strokeLimit; strokes++) {
    const after = (ending: Ending): Table => lying[Math.min(strokeLimit, strokes + strokesFor(rules, ending))];
    const toPlay: Hex[] = [];
    for (const hex of hexes) {
      const chance = shots.total(lying[strokes], hex);
      if (strokes > 0) rests[indexIn(field, hex)] += chance;
      if (chance <= negligible) continue;
      if (isGimme(rules, field, hex)) holed[strokes + 1] += chance;
      else toPlay.push(hex);
    }
    const into = { rest: after('rest'), water: after('water'), out: after('out') };
    const played = shots.play(lying[strokes], toPlay, (from) => strategy.stakesFor(from, strokes), into);
    holed[strokes + 1] += played.holed;
    lost += played.lost;
  }
  const pickUps = hexes.reduce((chance, hex) => chance + shots.total(lying[strokeLimit], hex), 0);
  const scores = Array.from(
    { length: pickUpScore + 1 },
    (_, score) => (holed[score] ?? 0) + (score === pickUpScore ? pickUps : 0),
  );
  return { holed, pickUps, scores, rests, lost };
}
