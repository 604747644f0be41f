/** A designer moves the sample die about to see what it would score. */

import { plus, polar } from '@/lib/core/geometry/plane';
import type { Board, Landing } from '@/lib/darts/board/board';
import { extentOf, ontoBoard } from '@/lib/darts/board/extent';
import { touchedAreas } from '@/lib/darts/board/touching';
import { spellOut } from '@/lib/darts/rules/scoring';

export const SAMPLE_FACE = 3;

const PARKING_DEG = 135;

/** Until the die has been moved, it lies beside the board, where it hides nothing. */
export const dieOn = (board: Board, moved: Landing | null): Landing =>
  moved ?? {
    ...plus(ontoBoard(board, polar(extentOf(board).radius, PARKING_DEG)), polar(board.dieMm, PARKING_DEG)),
    turnDeg: 0,
  };

export function describeDie(board: Board, die: Landing): string {
  const touched = touchedAreas(board, die);
  return touched.length > 0
    ? `The die would score ${spellOut(board, SAMPLE_FACE, touched)}`
    : 'Drag the die onto the board.';
}
