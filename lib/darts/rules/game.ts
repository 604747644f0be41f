/** Both games of Dicey Darts are one pure state machine. Like golf's it holds no dice: the answers are the throws. */
import { FACES } from '../../core/dice/odds';
import { Refusal } from '../../core/file/problem';
import { type Area, type Board, hasArea, keyOfArea, type Landing } from '../board/board';
import { touchedAreas } from '../board/touching';
import { sumOf } from './scoring';

export const START = 100;

/** In a game of two, a player wins with this much left, or less. */
export const FINISH = 5;

export const DARTS_PLAYERS = { least: 2, most: 5 } as const;

export interface Thrower {
  readonly name: string;
  /** Throws on screen stray this far from the aim. */
  readonly scatterMm: number;
  readonly isBot: boolean;
}

/** A die that landed on screen, or the areas that a scorekeeper saw it touch. */
export type Throw =
  { readonly face: number; readonly landing: Landing } | { readonly face: number; readonly areas: readonly Area[] };

/** A miss at a real board is entered without its face, which counts for nothing. */
export const MISS: Throw = { face: 1, areas: [] };

export interface ScoredThrow {
  readonly seat: number;
  readonly round: number;
  readonly face: number;
  readonly areas: readonly Area[];
  readonly landing: Landing | null;
  readonly points: number;
  /** The points that the player has left afterward. */
  readonly left: number;
  /** This is true if the throw would have taken the player below 0. */
  readonly busts: boolean;
}

export interface Exit {
  readonly seat: number;
  readonly round: number;
  readonly cause: 'bust' | 'most-left';
}

export interface DartsGame {
  readonly board: Board;
  readonly players: readonly Thrower[];
  /** The points that each seat has left. */
  readonly left: readonly number[];
  readonly round: number;
  /** These seats are still in, in their order. */
  readonly seats: readonly number[];
  readonly seat: number;
  readonly throwsPerTurn: number;
  readonly throwsLeft: number;
  readonly throws: readonly ScoredThrow[];
  readonly exits: readonly Exit[];
  readonly winner: number | null;
}

/** Returns null for a miss at a real board. */
export const knownFace = ({ face, areas, landing }: ScoredThrow): number | null =>
  landing || areas.length > 0 ? face : null;

export const isElimination = ({ players }: DartsGame): boolean => players.length > 2;

export function startDarts(board: Board, players: readonly Thrower[]): DartsGame {
  if (players.length < DARTS_PLAYERS.least || players.length > DARTS_PLAYERS.most)
    throw new Refusal(`A game takes ${DARTS_PLAYERS.least} to ${DARTS_PLAYERS.most} players.`);
  const throwsPerTurn = players.length - 1;
  return {
    board,
    players,
    left: players.map(() => START),
    round: 1,
    seats: [...players.keys()],
    seat: 0,
    throwsPerTurn,
    throwsLeft: throwsPerTurn,
    throws: [],
    exits: [],
    winner: null,
  };
}

function areasFor(board: Board, thrown: Throw): readonly Area[] {
  if (!FACES.includes(thrown.face)) throw new Refusal('A die shows 1 to 6.');
  if ('landing' in thrown) return touchedAreas(board, thrown.landing);
  if (!thrown.areas.every((area) => hasArea(board, area))) throw new Refusal('The board has no such area.');
  return [...new Map(thrown.areas.map((area) => [keyOfArea(area), area])).values()];
}

/** A throw makes one new game, which the steps below finish before anyone sees it. */
type NextGame = { -readonly [Key in keyof DartsGame]: DartsGame[Key] };

function knockOut(game: NextGame, seat: number, cause: Exit['cause']): void {
  game.exits = [...game.exits, { seat, round: game.round, cause }];
  game.seats = game.seats.filter((each) => each !== seat);
  if (game.seats.length === 1) game.winner = game.seats[0];
}

/** Returns the seats that are still in, and have the most points left. */
export function trailingSeats({ seats, left }: DartsGame): number[] {
  const most = seats.reduce((highest, seat) => Math.max(highest, left[seat]), 0);
  return seats.filter((seat) => left[seat] === most);
}

function endRound(game: NextGame): void {
  const trailing = isElimination(game) ? trailingSeats(game) : [];
  if (trailing.length === 1) knockOut(game, trailing[0], 'most-left');
  if (game.winner !== null) return;
  game.round++;
  game.seat = game.seats[0];
  game.throwsPerTurn = game.seats.length - 1;
  game.throwsLeft = game.throwsPerTurn;
}

function endTurn(game: NextGame): void {
  const next = game.seats.find((seat) => seat > game.seat);
  if (next === undefined) endRound(game);
  else {
    game.seat = next;
    game.throwsLeft = game.throwsPerTurn;
  }
}

/** Returns the game after a throw. Throws a `Refusal` with the reason if the throw is illegal. */
export function answerDarts(before: DartsGame, thrown: Throw): DartsGame {
  if (before.winner !== null) throw new Refusal('The game is over.');
  const { board, seat, round } = before;
  const areas = areasFor(board, thrown);
  const points = thrown.face * sumOf(board, areas);
  const busts = points > before.left[seat];
  const left = before.left[seat] - (busts ? 0 : points);
  const landing = 'landing' in thrown ? thrown.landing : null;
  const scored = { seat, round, face: thrown.face, areas, landing, points, left, busts };
  const game: NextGame = { ...before };
  game.left = before.left.map((each, at) => (at === seat ? left : each));
  game.throws = [...before.throws, scored];
  game.throwsLeft--;
  if (!isElimination(game) && left <= FINISH) game.winner = seat;
  if (isElimination(game) && busts) knockOut(game, seat, 'bust');
  if (game.winner === null && (busts || game.throwsLeft === 0)) endTurn(game);
  return game;
}
