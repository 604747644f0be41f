/** Finds the flaws of a board that still opens, saves and prints. */
import type { Problem } from '../../core/file/problem';
import { type Board, drawnAreasOf, scoreOf } from './board';
import { spanOf } from './extent';
import { facesOf, isShowing } from './faces';
import { findLayoutFaults } from './layout-findings';

export type BoardProblem = Problem & { readonly code: string };

/** Lists the reasons why no game can be played on a board. */
export function findBlockingProblems(board: Board): BoardProblem[] {
  const flaws = [
    facesOf(board).every((face) => !isShowing(face) || scoreOf(board, face.area) === 0) && {
      code: 'no-score',
      path: board.rings.length > 0 ? 'rings' : 'areas',
      message: 'Every area scores 0, so no game can end.',
    },
    board.dieMm >= spanOf(board) && {
      code: 'die-too-large',
      path: 'dieMm',
      message: 'The die is as wide as the whole board.',
    },
  ];
  return flaws.filter((flaw) => flaw !== false);
}

export function findBoardProblems(board: Board): BoardProblem[] {
  // On a board of rings alone these faults do not fail `check`, and only its report names them.
  const faults = drawnAreasOf(board).length > 0 ? [...findLayoutFaults(board)] : [];
  return [
    ...findBlockingProblems(board),
    ...faults.filter(({ serious }) => serious).map(({ code, message }) => ({ code, path: 'areas', message })),
  ];
}
