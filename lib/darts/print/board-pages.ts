import { drawDie } from '../../core/drawing/die';
import { rectangle } from '../../core/drawing/paths';
import { grouped, painted, type Shape } from '../../core/drawing/shapes';
import { middleOf, type Size, times } from '../../core/geometry/plane';
import { type Translate, translatedAbout } from '../../core/language/design-words';
import { onlyDefined } from '../../core/objects';
import { guidePages } from '../../core/print/guide-pages';
import type { PageOptions } from '../../core/print/options';
import type { Page, PrintContext } from '../../core/print/page';
import type { DesignPages, Printer } from '../../core/print/printer';
import { frameFor } from '../../core/print/text-pages';
import type { Board } from '../board/board';
import { extentOf, spanOf } from '../board/extent';
import { boardPicture, drawBoard } from '../drawing/board';
import { DARTS_PLAYERS } from '../rules/game';
import { dartsGuide } from '../teaching/guide';
import { reportPage } from './report-page';
import { eliminationSheets, twoPlayerSheets } from './score-sheets';
import { trueSizePages } from './true-size';

/**
 * Draws a corner of the board, tilted, without its scores and with a die tumbling toward it, so that nobody takes it
 * for the one to throw at.
 */
function coverArt({ palette }: PrintContext, board: Board, size: Size): Shape[] {
  const { width, height } = size;
  const scale = (width * 1.56) / spanOf(board);
  const centered = grouped(drawBoard(board, palette.style, Infinity), times(middleOf(extentOf(board)), -1));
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
    grouped([centered], { x: width * 0.24, y: height * 0.86, turn: -17, scale }),
    ...tumbling,
  ];
}

function pages(context: PrintContext, board: Board, options: PageOptions): DesignPages {
  const { say, title } = context;
  const scoreSheets = (): Page[] => {
    const { room, page } = frameFor(context, { title: say('darts.sheets'), subtitle: title });
    return [page(() => twoPlayerSheets(context, room)), page(() => eliminationSheets(context, room), 1)];
  };
  return {
    context,
    cover: () => ({
      kicker: say('cover.board'),
      facts: say('cover.players', DARTS_PLAYERS),
      remarks: [say('cover.notTheBoard')],
      art: (size) => coverArt(context, board, size),
      dice: [],
    }),
    thumbnail: () => boardPicture(board, options.style, [], Infinity),
    body: [
      ...trueSizePages(context, board, options.orientation),
      ...(options.include.includes('scorecards') ? scoreSheets() : []),
      ...(options.include.includes('report') ? [reportPage(context, board)] : []),
    ],
    loose: [],
  };
}

function rulesPages(context: PrintContext): Page[] {
  const { say, palette } = context;
  const heading = { title: say('rules.title'), subtitle: say('rules.darts') };
  return guidePages(context, heading, dartsGuide(say, palette.style));
}

const translated = (board: Board, translate: Translate): Board => ({
  ...translatedAbout(board, translate),
  ...onlyDefined({ areas: board.areas?.map((area) => (area.name ? { ...area, name: translate(area.name) } : area)) }),
});

export const BOARD_PRINTER: Printer<Board, PageOptions> = {
  gameName: 'Dicey Darts',
  translated,
  pages,
  rulesPages,
  fewestPages: () => 1,
  playersOnSet: () => 1,
  packValues: (boards) => ({ boards: boards.length }),
};
