import { answerDarts, type DartsGame, type ScoredThrow, startDarts, type Throw } from './game';

const turnOf = ({ round, seat }: Pick<ScoredThrow, 'round' | 'seat'>): string => `${round} ${seat}`;

/**
 * Returns the throws of a game once one of them is corrected. Every throw stays with its player and round. Throws that
 * no longer take place are left out, and so is everything after the first throw that is now missing.
 */
export function withCorrection(game: DartsGame, answers: readonly Throw[], index: number, corrected: Throw): Throw[] {
  const waiting = new Map<string, Throw[]>();
  for (const [each, thrown] of answers.with(index, corrected).entries()) {
    const turn = turnOf(game.throws[each]);
    waiting.set(turn, [...(waiting.get(turn) ?? []), thrown]);
  }
  const kept: Throw[] = [];
  for (let now = startDarts(game.board, game.players); now.winner === null; ) {
    const thrown = waiting.get(turnOf(now))?.shift();
    if (!thrown) break;
    kept.push(thrown);
    now = answerDarts(now, thrown);
  }
  return kept;
}
