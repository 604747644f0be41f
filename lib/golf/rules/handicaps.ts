/** A handicap is a number of strokes for the holes of one game, which are taken off a player's scores. */

import { groupBy } from '../../core/lists';
import { mean, sum } from '../../core/numbers';
import type { GameResult } from '../../core/results';
import { nameKey } from '../../core/roster/names';
import { HIGHEST_STROKE_INDEX, type Hole } from '../course/course';
import { holeLength } from '../course/titles';

export const MOST_HANDICAP = 99;

/**
 * Returns each hole's place, from 1, in the order in which strokes are dealt. Where the stroke index does not say, the
 * longer hole comes first. Stored games depend on this order, so it must not ask the solver, which may change.
 */
export function dealingOrder(holes: readonly Hole[]): number[] {
  const indexOf = (at: number): number => holes[at].strokeIndex ?? HIGHEST_STROKE_INDEX + 1;
  const lengthOf = (at: number): number => holeLength(holes[at]) ?? 0;
  const sorted = [...holes.keys()].sort((a, b) => indexOf(a) - indexOf(b) || lengthOf(b) - lengthOf(a));
  return holes.map((_, at) => sorted.indexOf(at) + 1);
}

/** Returns the strokes that a handicap gives on the hole that has this place among so many `holes`. */
export const strokesGiven = (handicap: number, place: number, holes: number): number =>
  Math.floor(handicap / holes) + Number(place <= handicap % holes);

/** Partners who share a ball play off their mean, rounded up. */
export const handicapOfBall = (handicaps: readonly number[]): number => Math.ceil(mean(handicaps));

export interface PastRound {
  readonly name: string;
  readonly holes: number;
  readonly overPar: number;
}

export const roundsIn = (results: readonly GameResult[]): PastRound[] =>
  results.flatMap(({ holes, par, people }) =>
    people.flatMap(({ name, score }) => (holes && par && score ? { name, holes, overPar: score - par } : [])),
  );

/** A suggestion goes by a player's latest rounds, and needs a few holes to go by. */
const SUGGESTION = { rounds: 10, leastHoles: 3 };

/**
 * Suggests the handicaps that would have made these players level in their past `rounds`, which are listed newest first.
 * A player who has none gets 0, and is taken to play to par.
 */
export function suggestHandicaps(rounds: readonly PastRound[], names: readonly string[], holes: number): number[] {
  const byName = groupBy(rounds, ({ name }) => nameKey(name));
  const expected = names.map((name) => {
    const own = byName.get(nameKey(name))?.slice(0, SUGGESTION.rounds) ?? [];
    const played = sum(own.map((round) => round.holes));
    return played < SUGGESTION.leastHoles ? null : (sum(own.map(({ overPar }) => overPar)) / played) * holes;
  });
  const best = Math.min(...expected.map((each) => each ?? 0));
  return expected.map((each) => (each === null ? 0 : Math.min(MOST_HANDICAP, Math.round(each - best))));
}
