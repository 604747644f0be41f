import type { Style } from '../../core/drawing/palette';
import type { Picture } from '../../core/drawing/shapes';
import { withCredit } from '../../core/print/image';
import type { Board } from '../board/board';
import { boardPicture } from '../drawing/board';

/** Draws a board alone, for web pages and drawing programs. */
export const boardImage = (board: Board, style: Style): Picture =>
  withCredit(boardPicture(board, style), board.credit, style);
