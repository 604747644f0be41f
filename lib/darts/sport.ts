/** Darts, as the code that all sports share sees it. */

import { USUAL_TITLE_FONT } from '../core/drawing/font-faces';
import { withoutExtras } from '../core/file/diagnostics';
import { LIMITS } from '../core/file/limits';
import { onlyDefined } from '../core/objects';
import type { Sport } from '../core/sport';
import { count, formatNumber } from '../core/words';
import { areasOf, type Board } from './board/board';
import { spanOf } from './board/extent';
import { BOARD_FORMAT, writeBoard } from './board/file';
import { playKeyOf } from './board/play-key';

export const DARTS: Sport<Board> = {
  kind: 'board',
  name: 'darts',
  noun: 'darts board',
  format: BOARD_FORMAT,
  fileEnding: 'darts.json',
  mostFileBytes: LIMITS.fileBytes,
  write: writeBoard,
  summarize: (board) => `${count(areasOf(board).length, 'area')} · ${formatNumber(Math.round(spanOf(board)))}\u00a0mm`,
  eventTypes: [],
  imports: { kinds: ['svg'], noun: 'a drawing' },
  sharing: {
    picturesIn: ({ artwork }) => (artwork ? [artwork.picture] : []),
    withoutPictures: (board) => ({ ...board, artwork: undefined }),
    withoutUnshown: (board) =>
      withoutExtras({
        ...board,
        rings: board.rings.map(withoutExtras),
        ...onlyDefined({ areas: board.areas?.map(withoutExtras) }),
      }),
  },
  printOptions: { defaults: {}, schemas: {} },
  isTrueSize: true,
  bindingOf: () => 'single',
  titleFontOf: ({ titleFont = USUAL_TITLE_FONT }) => titleFont,
  playKeyOf,
  suitsEvents: () => false,
  findProblems: async (board) => (await import('./board/problems')).findBoardProblems(board),
  drawThumbnail: async (board, style) => (await import('./drawing/board')).boardPicture(board, style),
  loadPrinter: async () => (await import('./print/board-pages')).BOARD_PRINTER,
};
