/** Tells a game of darts in plain words. */
import { listAnd } from '../../core/words';
import { type DartsGame, isElimination, type ScoredThrow, trailingSeats } from './game';
import { spellOut } from './scoring';

export function describeThrow(game: DartsGame, { seat, face, areas, left, busts }: ScoredThrow): string {
  const bust = isElimination(game) ? 'That is below 0: out.' : `That would be below 0, so ${left} stays.`;
  return `${game.players[seat].name}: ${spellOut(game.board, face, areas)}. ${busts ? bust : `${left} left.`}`;
}

/** Says who went out, or why nobody did, if the last throw ended a round of an elimination. */
export function describeRoundEnd(game: DartsGame): string | null {
  const { players, exits, left } = game;
  const round = game.throws.at(-1)?.round;
  const knockedOut = exits.find((exit) => exit.cause === 'most-left' && exit.round === round);
  if (knockedOut) return `${players[knockedOut.seat].name} has the most left, and is out.`;
  if (!isElimination(game) || round === undefined || round === game.round) return null;
  const tied = trailingSeats(game);
  return `${listAnd(tied.map((seat) => players[seat].name))} tie for the most left, with ${left[tied[0]]}, so nobody goes out for it.`;
}

export const describeWin = ({ players, left, winner }: DartsGame): string | null =>
  winner === null ? null : `${players[winner].name} wins with ${left[winner]} left.`;

/** Says in one line how far a game has come. */
export const describeProgress = (game: DartsGame): string =>
  describeWin(game) ??
  `Round ${game.round}: ${listAnd(game.players.map(({ name }, seat) => `${name} has ${game.left[seat]}`))} left.`;
