/** Sums up a game of darts that has a winner. */
import { nearest } from '../../core/numbers';
import type { GameScores } from '../../core/results';
import { playKeyOf } from '../board/play-key';
import { type DartsGame, isElimination, type ScoredThrow } from './game';

/** Lists the seats from the winner down. Whoever stayed in longer has the better place. */
export function seatsByPlace({ players, exits, winner }: DartsGame): number[] {
  const lasted = [winner as number, ...exits.map(({ seat }) => seat).reverse()];
  return [...new Set([...lasted, ...players.keys()])];
}

/** Returns the highest throw that counted, or null if none scored. */
export const bestThrowOf = ({ throws }: DartsGame, seat: number): ScoredThrow | null =>
  nearest(
    throws.filter((each) => each.seat === seat && !each.busts && each.points > 0),
    ({ points }) => -points,
  );

/** The record of two players is the win in the fewest throws, and that of more is the win with the least left. */
export function scoresOf(game: DartsGame, hasRealBoard: boolean): GameScores {
  const { board, players, winner, left, throws } = game;
  const score = isElimination(game) ? left[winner as number] : throws.filter(({ seat }) => seat === winner).length;
  return {
    playKey: playKeyOf(board),
    terms: `${players.length} ${hasRealBoard ? 'at a board' : 'on screen'}`,
    isWhole: true,
    unit: isElimination(game) ? 'left' : 'throws',
    people: players.flatMap(({ name, isBot }, seat) => (isBot ? [] : { name, ...(seat === winner && { score }) })),
  };
}
