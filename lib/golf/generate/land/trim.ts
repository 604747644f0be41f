import { blockAround, blockAroundAll, growBlock, hexesIn } from '../../../core/hex/grid';
import { type Sheet, terrainAt } from '../../course/course';
import { hexesOfDecoration } from '../../course/decorations/decorations';
import { framesOf } from '../../edit/frames';
import { resizeSheet } from '../../edit/sheets';

/** This many rows are left beyond the water and the scenery. */
const MARGIN = 2;

/** Cuts off the rows at the top and the bottom that have no page, no water and no scenery on them. */
export function trimmed(sheet: Sheet): Sheet {
  const sights = blockAround([
    ...hexesIn(sheet).filter((hex) => terrainAt(sheet, hex) === 'water'),
    ...(sheet.decorations ?? []).flatMap(hexesOfDecoration),
  ]);
  const { row, rows } = blockAroundAll([...framesOf(sheet), growBlock(sights, MARGIN, sheet)]);
  return resizeSheet(sheet, { left: 0, right: 0, top: -row, bottom: row + rows - sheet.rows });
}
