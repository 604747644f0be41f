/** Counts the totals and places of each competition. */
import { sum } from '../../core/numbers';
import { type HolePlay, lowestSides, sideScore, winnerOf } from './hole';
import type { Rules } from './rulebook';
import { type Competition, type GameSetup, sidesOf } from './setup';

/** The part of a game that its standings depend on. */
export interface PlaySoFar {
  readonly setup: GameSetup;
  readonly played: readonly HolePlay[];
  /** In speed golf, the time in milliseconds of each side that has finished. */
  readonly times: ReadonlyMap<number, number>;
}

export const stablefordPoints = (rules: Rules, par: number, strokes: number): number =>
  Math.max(0, rules.parPoints + par - strokes);

export const HIGHER_WINS: Record<Competition, boolean> = {
  stroke: false,
  speed: false,
  match: true,
  stableford: true,
  range: true,
};

/** Returns what one hole adds to a side's total. */
function gainOn({ competition, rules }: GameSetup, hole: HolePlay, side: number): number {
  if (competition === 'match') return Number(winnerOf(hole) === side);
  const score = sideScore(hole, side);
  if (score === null) return 0;
  return competition === 'stableford' ? stablefordPoints(rules, hole.venue.par, score) : score;
}

/** Returns strokes, holes won, points or milliseconds, depending on the competition. Play-offs do not count. */
export function totalOf({ setup, played, times }: PlaySoFar, side: number): number {
  if (setup.competition === 'speed') return times.get(side) ?? Infinity;
  return sum(played.filter((hole) => !hole.isPlayoff).map((hole) => gainOn(setup, hole, side)));
}

export interface Standing {
  readonly side: number;
  readonly total: number;
  /** Places count from 1, and sides that are level share one. */
  readonly place: number;
}

/** Lists the best side first. */
export function standingsOf(results: PlaySoFar): Standing[] {
  const playoffs = results.played.filter((hole) => hole.isPlayoff);
  const sign = HIGHER_WINS[results.setup.competition] ? -1 : 1;
  const entries = sidesOf(results.setup).map((_, side) => ({
    side,
    total: totalOf(results, side),
    survived: playoffs.filter((hole) => lowestSides(hole).includes(side)).length,
  }));
  type Entry = (typeof entries)[number];
  const compare = (a: Entry, b: Entry): number => sign * (a.total - b.total) || b.survived - a.survived;
  return entries.toSorted(compare).map((entry, _, sorted) => ({
    side: entry.side,
    total: entry.total,
    place: sorted.findIndex((each) => compare(each, entry) === 0) + 1,
  }));
}

export const leadersOf = (results: PlaySoFar): number[] =>
  standingsOf(results).flatMap(({ side, place }) => (place === 1 ? side : []));
