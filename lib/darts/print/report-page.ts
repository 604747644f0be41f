import { once } from 'es-toolkit';
import { drawBarChart } from '../../core/drawing/charts';
import type { Picture } from '../../core/drawing/shapes';
import { padded, stack } from '../../core/print/blocks';
import type { Page, PrintContext } from '../../core/print/page';
import { bodyText, captioned } from '../../core/print/page-parts';
import { table } from '../../core/print/table';
import { frameFor } from '../../core/print/text-pages';
import { percent } from '../../core/words';
import { balanceOf, describeSkill } from '../analysis/balance';
import { throwOddsOf } from '../analysis/odds';
import type { Board } from '../board/board';
import { extentOf } from '../board/extent';
import { heatOverlay, markBestAim, throwBars } from '../drawing/overlays';
import { USUAL_SCATTER_MM } from '../rules/throwing';
import { smallBoard } from './small-board';

const GAP = 4;

/** The report takes about as long as drawing this many hexes. */
const REPORT_EFFORT = 30_000;

export function reportPage(context: PrintContext, board: Board): Page {
  const { palette } = context;
  const { room, page } = frameFor(context, {
    title: 'What the dice make of it',
    subtitle: `${context.title} · throws scatter by ${USUAL_SCATTER_MM} mm`,
  });
  const write = (text: string): Picture => bodyText(context, text, room.width, 3.2);
  // A preview draws the page again whenever it comes into view.
  const study = once(() => ({
    odds: throwOddsOf(board, USUAL_SCATTER_MM),
    balance: balanceOf(board, USUAL_SCATTER_MM),
  }));
  const body = (): Picture => {
    const { odds, balance } = study();
    const overlay = palette.wash ? heatOverlay(board, odds).shapes : markBestAim(board, odds);
    const games = table(
      context,
      [0.14, 0.14, 0.14, 0.16, 0.42].map((share) => share * room.width),
      [
        { cells: ['Players', 'Rounds', 'Throws', 'Go bust', 'Wins by seat'], height: 5, look: 'heading' },
        ...balance.games.map(({ players, rounds, throws, busts, wins }) => ({
          cells: [players, rounds.toFixed(1), throws.toFixed(1), percent(busts), wins.map(percent).join(' · ')],
          height: 5.5,
        })),
      ],
    );
    const words = stack(
      [
        write(
          `The cross marks the best aim, with a mean score of ${odds.best.mean.toFixed(1)}; the center gives ${odds.centerMean.toFixed(1)}.${palette.wash ? ' Darker colors are better aims.' : ''}`,
        ),
        captioned(
          context,
          'Scores of a throw at the best aim',
          drawBarChart(throwBars(odds), { width: room.width, height: 32 }, palette, 2.6),
        ),
        games,
      ],
      GAP,
    );
    const verdict = stack(
      [describeSkill(balance), ...balance.findings.map(({ message }) => `• ${message}`)].map(write),
      1,
    );
    const left = room.height - verdict.height - words.height - 2 * GAP;
    const rest = { width: room.width, height: Math.max(room.height / 5, left) };
    // Well short of its true size, so that nobody throws at it.
    const small = { ...rest, width: Math.min(rest.width, (0.75 * extentOf(board).width) / context.paper.layoutScale) };
    return stack([verdict, padded(smallBoard(context, board, 'ink-saver', small, overlay), rest), words], GAP);
  };
  return { ...page(body), effort: REPORT_EFFORT };
}
