/** Laying out a board of many shapes takes a second or more, so a screen has a worker do it, and takes over the result. */
import { areasOf, type Board, ownNameOf, scoreOf } from './board';
import { adoptCuts, type Cuts, cutsOf, linesKeyOf } from './faces';
import { type ScorePlace, scorePlacesOf } from './score-places';

export interface Layout {
  readonly cuts: Cuts;
  readonly scorePlaces: readonly ScorePlace[];
}

export const layoutOf = (board: Board): Layout => ({ cuts: cutsOf(board), scorePlaces: scorePlacesOf(board) });

/** Boards with the same key have the same layout. */
export const layoutKeyOf = (board: Board): string =>
  linesKeyOf(board) +
  JSON.stringify(areasOf(board).map((area) => [String(scoreOf(board, area)).length, ownNameOf(board, area)]));

/**
 * Returns a copy that is quick to draw and to score, given the layout of a board with the same lines. A layout is large,
 * and lives only as long as that copy, while the board itself may stay in an undo history.
 */
export function withLayout(board: Board, { cuts, scorePlaces }: Layout): Board {
  const copy = { ...board };
  adoptCuts(copy, cuts);
  scorePlacesOf.set(copy, scorePlaces);
  return copy;
}
