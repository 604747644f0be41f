import type { Style } from '../../core/drawing/palette';
import { type Picture, type Shape, scaled } from '../../core/drawing/shapes';
import { type Size, scaleToFit } from '../../core/geometry/plane';
import { SMALLEST_TYPE_MM } from '../../core/print/legibility';
import type { PrintContext } from '../../core/print/page';
import type { Board } from '../board/board';
import { boardPicture, boxOfBoard } from '../drawing/board';

/** Draws a board that is not thrown at, as large as a room allows. Scores that would be too small to read are left out. */
export function smallBoard(
  { paper }: PrintContext,
  board: Board,
  style: Style,
  room: Size,
  overlay: readonly Shape[] = [],
): Picture {
  const scale = scaleToFit(boxOfBoard(board), room);
  return scaled(boardPicture(board, style, overlay, SMALLEST_TYPE_MM / scale / paper.layoutScale), scale);
}
