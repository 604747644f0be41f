import { drawDie } from '../../core/drawing/die';
import { rectangle } from '../../core/drawing/paths';
import { grouped, painted, type Shape } from '../../core/drawing/shapes';
import type { Size } from '../../core/geometry/plane';
import { backPages } from '../../core/print/back-pages';
import { coverPage } from '../../core/print/cover';
import { guidePages } from '../../core/print/guide-pages';
import type { PageOptions, Part } from '../../core/print/options';
import type { Page, PrintContext } from '../../core/print/page';
import { frameFor } from '../../core/print/text-pages';
import { type Board, radiusOf } from '../board/board';
import { drawBoard } from '../drawing/board';
import { DARTS_PLAYERS } from '../rules/game';
import { dartsGuide } from '../teaching/guide';
import { reportPage } from './report-page';
import { eliminationSheets, twoPlayerSheets } from './score-sheets';
import { trueSizePages } from './true-size';

/** A corner of the board, tilted, without its scores and with a die tumbling toward it, so that nobody takes it for the one to throw at. */
function coverArt({ palette }: PrintContext, board: Board, size: Size): Shape[] {
  const { width, height } = size;
  const scale = (width * 0.78) / radiusOf(board);
  const tumbling = [2, 6, 4].map((face, index) =>
    grouped(drawDie(face, palette.ink), {
      x: width * (0.62 - 0.17 * index),
      y: height * (0.12 + 0.07 * index + 0.06 * index * index),
      turn: 20 + 37 * index,
      scale: width * (0.08 + 0.04 * index),
    }),
  );
  return [
    painted(rectangle({ x: 0, y: 0, ...size }), { fill: palette.wash && palette.accent }),
    grouped(drawBoard(board, palette.style, Infinity), {
      x: width * 0.24,
      y: height * 0.86,
      turn: -17,
      scale,
    }),
    ...tumbling,
  ];
}

export function boardPages(context: PrintContext, board: Board, options: PageOptions): Page[] {
  const { say, title } = context;
  const part = (name: Part, make: () => Page | Page[]): Page[] =>
    options.include.includes(name) ? [make()].flat() : [];
  const cover = (): Page =>
    coverPage(context, board, {
      kicker: say('cover.board'),
      facts: say('cover.players', DARTS_PLAYERS),
      remarks: [say('cover.notTheBoard')],
      art: (size) => coverArt(context, board, size),
      dice: [],
    });
  const scoreSheets = (): Page[] => {
    const { room, page } = frameFor(context, { title: say('darts.sheets'), subtitle: title });
    return [page(() => twoPlayerSheets(context, room)), page(() => eliminationSheets(context, room), 1)];
  };
  return [
    ...part('cover', cover),
    ...part('rules', () =>
      guidePages(context, { title: say('rules.title'), subtitle: say('rules.darts') }, dartsGuide(say, options.style)),
    ),
    ...trueSizePages(context, board, options.orientation),
    ...part('scorecards', scoreSheets),
    ...part('report', () => reportPage(context, board)),
    ...backPages(context, board, options),
  ];
}
