/** The die that a designer moves about to see what it would score. */

import { polar } from '@/lib/core/geometry/plane';
import { type Board, radiusOf } from '@/lib/darts/board/board';
import { type Landing, spellOut, touchedAreas } from '@/lib/darts/rules/scoring';

export const SAMPLE_FACE = 3;

/** Beside the board, where it hides nothing. */
export const parkedDie = (board: Board): Landing => ({ ...polar(radiusOf(board) + board.dieMm, 135), turnDeg: 0 });

export function describeDie(board: Board, die: Landing): string {
  const touched = touchedAreas(board, die);
  return touched.length > 0
    ? `The die would score ${spellOut(board, SAMPLE_FACE, touched)}`
    : 'Drag the die onto the board.';
}
