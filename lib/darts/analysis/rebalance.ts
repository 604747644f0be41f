/** "Balance this board" finds other scores for the same shapes, and judges them by whole games. */
import { lowest, sum } from '../../core/numbers';
import { percent } from '../../core/words';
import { type Area, areaName, type Board } from '../board/board';
import { setScore } from '../edit/scores';
import { playOut } from './balance';
import { GOOD_AIM_SHARE, type RaceTable, raceTableOf, raceWith, scoresByKey } from './race';
import { type AreaScores, distanceFromOriginal, matchingAreasOf, searchScores } from './score-search';

/** A designer may ask for a game of two with this many rounds. */
export const ROUNDS = { least: 3, usual: 8, most: 15 } as const;

/** A game's length may be off by this share of it, and a seat's share of the wins by this much. */
const LEEWAY = { rounds: 0.15, seat: 0.08 };

export interface BalanceGoal {
  readonly code: 'length' | 'dead-ends' | 'seats' | 'aims';
  readonly name: string;
  readonly value: number;
  /** The measured value in words. */
  readonly text: string;
  readonly isMet: boolean;
}

function goalsOf(board: Board, table: RaceTable, scatterMm: number, wanted: number): BalanceGoal[] {
  const { games, deadEnds } = playOut(board, scatterMm);
  const aims = raceWith(table, scoresByKey(board)).aimShares.filter((share) => share >= GOOD_AIM_SHARE).length;
  const seats = games.flatMap(({ players, wins }) =>
    wins.map((won, seat) => ({ players, seat, won, off: Math.abs(won - 1 / players) })),
  );
  const { players, seat, won, off } = lowest(seats, (each) => -each.off);
  const { rounds } = games[0];
  return [
    {
      code: 'length',
      name: 'Rounds for two',
      value: rounds,
      text: rounds.toFixed(1),
      isMet: Math.abs(rounds / wanted - 1) <= LEEWAY.rounds,
    },
    {
      code: 'dead-ends',
      name: 'Dead ends',
      value: deadEnds.length,
      text: String(deadEnds.length || 'none'),
      isMet: deadEnds.length === 0,
    },
    {
      code: 'seats',
      name: 'The least fair seat',
      value: off,
      text: `player ${seat + 1} of ${players} wins ${percent(won)}`,
      isMet: off <= LEEWAY.seat,
    },
    { code: 'aims', name: 'Good aims', value: aims, text: String(aims), isMet: aims > 1 },
  ];
}

export interface ScoreChange {
  readonly area: Area;
  readonly to: number;
}

export interface Rebalancing {
  /** There are none if the board meets every goal, or if no scores were found that do better. */
  readonly changes: readonly ScoreChange[];
  readonly before: readonly BalanceGoal[];
  readonly after: readonly BalanceGoal[];
}

export const withChanges = (board: Board, changes: readonly ScoreChange[]): Board =>
  changes.reduce((each, { area, to }) => setScore(each, area, to), board);

/** Returns phrases such as "the 5 in “Nose” becomes 3". */
export const describeScoreChanges = (board: Board, changes: readonly ScoreChange[]): string[] => [
  ...new Set(changes.map(({ area, to }) => `${areaName(board, area)} becomes ${to}`)),
];

/** Says what is left to do by hand, or returns null if every goal is met. */
export function describeShortfall({ after }: Rebalancing): string | null {
  const advice: Record<BalanceGoal['code'], string> = {
    length:
      'No scores were found for that length. A smaller board or more areas of 0 make a game longer, and more lines shorter.',
    'dead-ends': 'A dead end remains. Add an area that a die can touch alone.',
    seats: 'One seat keeps an edge. A longer game evens it out.',
    aims: 'One aim stays the best for most throws. Put a rich area near the edge, or a 0 beside the richest.',
  };
  return after.flatMap(({ code, isMet }) => (isMet ? [] : advice[code])).join(' ') || null;
}

/** The designer asked for the length, and a dead end stops a game, so those two weigh the most. */
const WEIGHTS: Record<BalanceGoal['code'], number> = { length: 20, 'dead-ends': 40, seats: 10, aims: 10 };

const missesOf = (goals: readonly BalanceGoal[], wanted: number): number =>
  sum(goals.map(({ code, isMet }) => (isMet ? 0 : WEIGHTS[code]))) +
  10 * Math.abs(Math.log(goals[0].value / wanted)) +
  10 * goals[2].value;

/** The same board and wishes always give the same scores. */
export function rebalance(board: Board, scatterMm: number, rounds: number): Rebalancing {
  const [table, groups] = [raceTableOf(board, scatterMm), matchingAreasOf(board)];
  const before = goalsOf(board, table, scatterMm, rounds);
  const unchanged = { changes: [], before, after: before };
  if (groups.length === 0 || before.every(({ isMet }) => isMet)) return unchanged;
  const tried = (scores: AreaScores): { result: Rebalancing; cost: number } => {
    const changes = groups.flatMap(({ areas, score }, index) =>
      score === scores[index] ? [] : areas.map((area) => ({ area, to: scores[index] })),
    );
    const after = goalsOf(withChanges(board, changes), table, scatterMm, rounds);
    return { result: { changes, before, after }, cost: missesOf(after, rounds) + distanceFromOriginal(groups, scores) };
  };
  let best: ReturnType<typeof tried> = { result: unchanged, cost: missesOf(before, rounds) };
  for (const scores of searchScores(table, groups, rounds)) {
    best = lowest([best, tried(scores)], ({ cost }) => cost);
    if (best.result.after.every(({ isMet }) => isMet)) break;
  }
  return best.result;
}
