/** What `analyze` and `simulate` do with a darts board. */
import type { Option } from 'commander';
import { decimal } from '../../../core/file/fields';
import { percent } from '../../../core/words';
import {
  balanceOf,
  describeSkill,
  type GameFigures,
  PLAYER_COUNTS,
  seatFor,
  simulateGames,
} from '../../../darts/analysis/balance';
import { throwOddsOf } from '../../../darts/analysis/odds';
import type { Board } from '../../../darts/board/board';
import { MOST_SCATTER_MM, USUAL_SCATTER_MM } from '../../../darts/rules/throwing';
import { checkedOption } from '../flags';
import { printJson, printLines, printTable } from '../output';
import { withProgress } from '../progress';
import type { JsonFlag, SimulateFlags } from '../sport-commands';

interface BoardFlags extends JsonFlag {
  readonly scatter?: number;
  readonly players?: number;
}

export const scatterOption = (): Option =>
  checkedOption(
    '--scatter <mm>',
    `for a board: how far throws stray from the aim (default: ${USUAL_SCATTER_MM})`,
    decimal(0, MOST_SCATTER_MM),
  );

const printGames = (games: readonly GameFigures[]): void =>
  printTable([
    ['Players', 'Rounds', 'Throws', 'Go bust', 'Unfinished', 'Wins by seat'],
    ...games.map((each) => [
      each.players,
      each.rounds.toFixed(1),
      each.throws.toFixed(1),
      percent(each.busts),
      percent(each.unfinished),
      each.wins.map(percent).join(' '),
    ]),
  ]);

export function analyzeBoard(board: Board, { scatter = USUAL_SCATTER_MM, json }: BoardFlags): void {
  const { centerMean, best, chances } = throwOddsOf(board, scatter);
  const balance = balanceOf(board, scatter);
  if (json) {
    printJson({
      scatterMm: scatter,
      centerMean,
      best,
      scores: Object.fromEntries(chances.map(({ value, chance }) => [value, chance])),
      ...balance,
    });
    return;
  }
  printLines([
    `With a scatter of ${scatter} mm, a throw at the center averages ${centerMean.toFixed(1)}.`,
    `The best aim is at x ${best.xMm.toFixed(0)} mm, y ${best.yMm.toFixed(0)} mm, and averages ${best.mean.toFixed(1)}.`,
    '',
  ]);
  printGames(balance.games);
  printLines(['', describeSkill(balance), ...balance.findings.map(({ message }) => message)]);
}

export function simulateBoard(
  board: Board,
  { rounds, seed, scatter = USUAL_SCATTER_MM, players, json }: BoardFlags & SimulateFlags,
): void {
  const counts = players ? [players] : PLAYER_COUNTS;
  const seat = seatFor(board, scatter);
  let played = 0;
  const games = withProgress('Playing', (show) =>
    counts.map((amount) =>
      simulateGames(board, Array(amount).fill(seat), rounds, seed, () => show(++played / rounds / counts.length)),
    ),
  );
  if (json) printJson({ scatterMm: scatter, seed, games });
  else printGames(games);
}
