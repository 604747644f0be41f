/** What every area has, drawn or not. */
import { updateAt } from '../../core/lists';
import { clamp } from '../../core/numbers';
import { type Area, type Board, isDrawn, MOST_SCORE } from '../board/board';
import { updateArea } from './areas';
import { updateRing } from './rings';

export function setScore(board: Board, area: Area, wanted: number): Board {
  const score = clamp(Math.round(wanted), 0, MOST_SCORE);
  if (isDrawn(area)) return updateArea(board, area.area, { score });
  return updateRing(board, area.ring, { scores: updateAt(board.rings[area.ring].scores, area.sector, () => score) });
}

/** Without a color it goes back to the theme's, or is clear over artwork. */
export function setColor(board: Board, area: Area, color: string | undefined): Board {
  if (isDrawn(area)) return updateArea(board, area.area, { color });
  const { scores, colors: before = [] } = board.rings[area.ring];
  const colors = scores.map((_, sector) => (sector === area.sector ? color : before[sector]) ?? null);
  return updateRing(board, area.ring, { colors: colors.some(Boolean) ? colors : undefined });
}
