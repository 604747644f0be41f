/** Measures how whole games on a board go, by letting bots play them on the engine. */

import { FACES } from '../../core/dice/odds';
import { type Random, seededRandom } from '../../core/dice/random';
import { sum } from '../../core/numbers';
import { count, listAnd, percent, shortList } from '../../core/words';
import { outermostAreas } from '../board/aims';
import { AREA_KEYS, type Area, type Board, keyOfArea, scoreOf } from '../board/board';
import { showingFacesOf } from '../board/faces';
import { type BoardFinding, findLayoutFaults, listAreas } from '../board/layout-findings';
import { touchedAreas } from '../board/touching';
import { answerDarts, type DartsGame, FINISH, START, startDarts, type Throw } from '../rules/game';
import { throwAt } from '../rules/throwing';
import { DartsBot } from './bot';

/** A simulated game is called off after this many throws. */
export const CALLED_OFF_AFTER = 200;

export const PLAYER_COUNTS = [2, 3, 4, 5] as const;

export interface Seat {
  readonly bot: DartsBot;
  readonly scatterMm: number;
}

export const seatFor = (board: Board, scatterMm: number): Seat => ({ bot: new DartsBot(board, scatterMm), scatterMm });

/** Keeps only the areas that score, until they add up to more than `enough`. A large die may touch hundreds more. */
function abridged(board: Board, thrown: Throw, enough: number): Throw {
  if (enough === Infinity || !('landing' in thrown)) return thrown;
  const areas = touchedAreas(board, thrown.landing, enough).filter((area) => scoreOf(board, area) > 0);
  return { face: thrown.face, areas };
}

function playGame(board: Board, seats: readonly Seat[], random: Random, exactUpTo: number): DartsGame {
  let game = startDarts(
    board,
    seats.map(({ scatterMm }) => ({ name: '', scatterMm, isBot: true })),
  );
  while (game.winner === null && game.throws.length < CALLED_OFF_AFTER) {
    const { bot, scatterMm } = seats[game.seat];
    const thrown = throwAt(bot.aim(game), scatterMm, random);
    const bustsAbove = Math.floor(game.left[game.seat] / thrown.face);
    game = answerDarts(game, abridged(board, thrown, Math.max(exactUpTo, bustsAbove)));
  }
  return game;
}

/** All but the first two are means, or shares of the games. */
export interface GameFigures {
  readonly players: number;
  readonly games: number;
  readonly rounds: number;
  readonly throws: number;
  /** The share of the games that each seat wins. */
  readonly wins: readonly number[];
  /** The share of players who go below 0 at least once in a game. */
  readonly busts: number;
  readonly endsInFirstRound: number;
  readonly unfinished: number;
}

/** A throw that goes bust is scored only as far as `onGame` needs: up to a sum, or with Infinity in every area. */
export function simulateGames(
  board: Board,
  seats: readonly Seat[],
  games: number,
  seed: string,
  onGame?: (game: DartsGame) => void,
  exactUpTo = (): number => 0,
): GameFigures {
  const random = seededRandom(seed, seats.length);
  const wins = seats.map(() => 0);
  const totals = { rounds: 0, throws: 0, busts: 0, endsInFirstRound: 0 };
  for (let index = 0; index < games; index++) {
    const game = playGame(board, seats, random, exactUpTo());
    if (game.winner !== null) wins[game.winner]++;
    totals.rounds += game.round;
    totals.throws += game.throws.length;
    totals.busts += new Set(game.throws.filter(({ busts }) => busts).map(({ seat }) => seat)).size;
    totals.endsInFirstRound += Number(game.round === 1);
    onGame?.(game);
  }
  return {
    players: seats.length,
    games,
    rounds: totals.rounds / games,
    throws: totals.throws / games,
    wins: wins.map((won) => won / games),
    busts: totals.busts / games / seats.length,
    endsInFirstRound: totals.endsInFirstRound / games,
    unfinished: (games - sum(wins)) / games,
  };
}

export interface Balance {
  readonly games: readonly GameFigures[];
  /** The share of games in which a player with half the scatter beats the other, over both seats. 0.5 is pure luck. */
  readonly skillWins: number;
  readonly findings: readonly BoardFinding[];
}

const GAMES = 1000;

/** docs/darts.md explains each threshold. */
const THRESHOLDS = { rarelyHit: 0.002, dragsFromRounds: 15, unfinished: 0.01, firstRound: 0.25 };

/** An area that is hit more often is not rare, however long the games are. */
const MOST_RARE_HITS = THRESHOLDS.rarelyHit * PLAYER_COUNTS.length * GAMES * CALLED_OFF_AFTER;

/** Lists the remainders that a game of two can reach, and from which no throws can finish. A die can touch the given `sums`. */
export function deadEnds(sums: Iterable<number>): number[] {
  const points = [...sums].flatMap((total) => FACES.map((face) => face * total)).filter((value) => value > 0);
  const canFinish = Array<boolean>(FINISH + 1).fill(true);
  for (let left = FINISH + 1; left <= START; left++)
    canFinish[left] = points.some((value) => value <= left && canFinish[left - value]);
  const reached = new Set([START]);
  for (const left of reached) for (const value of points) if (left - value > FINISH) reached.add(left - value);
  return [...reached].filter((left) => !canFinish[left]).sort((a, b) => a - b);
}

interface PlayedOut {
  /** The figures for each number of players. */
  readonly games: readonly GameFigures[];
  readonly deadEnds: readonly number[];
  readonly rare: readonly Area[];
  readonly seat: Seat;
}

function* findingsOf(board: Board, { games, deadEnds: dead, rare }: PlayedOut): Generator<BoardFinding> {
  if (dead.length > 0) {
    const message = `A player left with ${shortList(dead.map(String)).replace(' and ', ' or ')} can never finish a game of two. Add an area with a low score.`;
    yield { code: 'dead-end', serious: true, message, areas: [] };
  }
  const playersOf = (some: readonly GameFigures[]): string =>
    `With ${listAnd(some.map(({ players }) => String(players)))} players`;
  const slow = games.filter(
    ({ rounds, unfinished }) => rounds > THRESHOLDS.dragsFromRounds || unfinished > THRESHOLDS.unfinished,
  );
  if (slow.length > 0) {
    const endless =
      slow[0].unfinished > 0
        ? `, and ${percent(slow[0].unfinished)} were not over after ${CALLED_OFF_AFTER} throws`
        : '';
    const message = `${playersOf(slow)} the game drags: ${count(Math.round(slow[0].rounds), 'round')} on average${endless}.`;
    yield { code: 'drags', serious: true, message, areas: [] };
  }
  const abrupt = games.filter(({ endsInFirstRound }) => endsInFirstRound > THRESHOLDS.firstRound);
  if (abrupt.length > 0) {
    const share = Math.max(...abrupt.map(({ endsInFirstRound }) => endsInFirstRound));
    const message = `${playersOf(abrupt)}, up to ${percent(share)} of games end in their first round. Lower the scores.`;
    yield { code: 'first-round', serious: true, message, areas: [] };
  }
  if (rare.length > 0) {
    const message = `Hardly ever hit: ${listAreas(board, rare)}.`;
    yield { code: 'rarely-hit', serious: false, message, areas: rare };
  }
}

/** Plays games between bots of one skill. */
export function playOut(board: Board, scatterMm: number): PlayedOut {
  const seat = seatFor(board, scatterMm);
  const showing = showingFacesOf(board).map(({ area }) => area);
  const hits = new Uint32Array(AREA_KEYS);
  const sums = new Set<number>();
  const tally = (game: DartsGame): void => {
    for (const { areas, points, face } of game.throws) {
      sums.add(points / face);
      for (const area of areas) hits[keyOfArea(area)]++;
    }
  };
  const mayBeRare = (): boolean => showing.some((area) => hits[keyOfArea(area)] <= MOST_RARE_HITS);
  const games = PLAYER_COUNTS.map((players) =>
    simulateGames(board, Array(players).fill(seat), GAMES, 'balance', tally, () => (mayBeRare() ? Infinity : START)),
  );
  // A corner can always graze an outermost area alone, even if no bot's throw did.
  for (const area of outermostAreas(board)) sums.add(scoreOf(board, area));
  const throws = GAMES * sum(games.map((each) => each.throws));
  const rare = showing.filter((area) => hits[keyOfArea(area)] < THRESHOLDS.rarelyHit * throws);
  return { games, deadEnds: deadEnds(sums), rare, seat };
}

export function balanceOf(board: Board, scatterMm: number): Balance {
  const played = playOut(board, scatterMm);
  const [usual, skilled] = [played.seat, seatFor(board, scatterMm / 2)];
  const first = simulateGames(board, [skilled, usual], GAMES, 'skill').wins;
  const second = simulateGames(board, [usual, skilled], GAMES, 'skill').wins;
  return {
    games: played.games,
    skillWins: (first[0] + second[1]) / (sum([...first, ...second]) || 1),
    findings: [...findingsOf(board, played), ...findLayoutFaults(board)],
  };
}

export function describeSkill({ skillWins }: Balance): string {
  const verdict =
    skillWins < 0.55
      ? 'It is nearly all luck.'
      : skillWins < 0.65
        ? 'Skill helps, but anyone can win.'
        : 'Skill mostly decides.';
  return `A player who scatters half as much wins ${percent(skillWins)} of games for two. ${verdict}`;
}
