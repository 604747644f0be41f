/** Adds up the areas under a die. */
import { type Area, type Board, scoreOf } from '../board/board';

export function sumOf(board: Board, areas: readonly Area[]): number {
  let total = 0;
  for (let index = 0; index < areas.length; index++) total += scoreOf(board, areas[index]);
  return total;
}

/** Returns a sum such as "3 × (2 + 4) = 18". */
export function spellOut(board: Board, face: number, areas: readonly Area[]): string {
  if (areas.length === 0) return 'Off the board: 0';
  const scores = areas.map((area) => scoreOf(board, area)).join(' + ');
  return `${face} × ${areas.length > 1 ? `(${scores})` : scores} = ${face * sumOf(board, areas)}`;
}
