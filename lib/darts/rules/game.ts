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

export const seatsIn = ({ players, exits }: DartsGame): number[] =>
  [...players.keys()].filter((seat) => !exits.some((exit) => exit.seat === seat));

export function startDarts(board: Board, players: readonly Thrower[]): DartsGame {
  if (players.length < DARTS_PLAYERS.least || players.length > DARTS_PLAYERS.most)
    throw new Refusal(`A game takes ${DARTS_PLAYERS.least} to ${DARTS_PLAYERS.most} players.`);
  const throwsPerTurn = players.length - 1;
  return {
    board,
    players,
    left: players.map(() => START),
    round: 1,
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

function knockOut(game: DartsGame, seat: number, cause: Exit['cause']): DartsGame {
  const after = { ...game, exits: [...game.exits, { seat, round: game.round, cause }] };
  const remaining = seatsIn(after);
  return remaining.length === 1 ? { ...after, winner: remaining[0] } : after;
}

/** Returns the seats that are still in, and have the most points left. */
export function trailingSeats(game: DartsGame): number[] {
  const most = Math.max(...seatsIn(game).map((seat) => game.left[seat]));
  return seatsIn(game).filter((seat) => game.left[seat] === most);
}

function endRound(before: DartsGame): DartsGame {
  const trailing = trailingSeats(before);
  const game = isElimination(before) && trailing.length === 1 ? knockOut(before, trailing[0], 'most-left') : before;
  if (game.winner !== null) return game;
  const remaining = seatsIn(game);
  const throws = remaining.length - 1;
  return { ...game, round: game.round + 1, seat: remaining[0], throwsPerTurn: throws, throwsLeft: throws };
}

function endTurn(game: DartsGame): DartsGame {
  if (game.winner !== null) return game;
  const next = seatsIn(game).find((seat) => seat > game.seat);
  return next === undefined ? endRound(game) : { ...game, seat: next, throwsLeft: game.throwsPerTurn };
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
  const game = {
    ...before,
    left: before.left.with(seat, left),
    throws: [...before.throws, scored],
    throwsLeft: before.throwsLeft - 1,
  };
  if (!isElimination(game)) return left <= FINISH ? { ...game, winner: seat } : endTurn(game);
  if (busts) return endTurn(knockOut(game, seat, 'bust'));
  return game.throwsLeft > 0 ? game : endTurn(game);
}
