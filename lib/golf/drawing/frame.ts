/** The edge of a map, with its column letters and row numbers. In hex units. */

import { point, polyline } from '../../core/drawing/paths';
import { centered, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, inset } from '../../core/geometry/plane';
import { type Block, contains, type GridSize, hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, step } from '../../core/hex/hex';
import { columnName } from '../../core/hex/names';
import { boxOfBlock, COLUMN_PITCH, cornerOf, HEX_RADIUS } from '../../core/hex/positions';
import { EDGE_OF_PLAY_WIDTH, type MapPalette } from './palette';

const LABEL_BAND = 0.72;

/** A block with the labels around it. */
export const framedBox = (block: Block): Box => inset(boxOfBlock(block), -LABEL_BAND);

/** The line beyond which a ball is out of bounds, as far as the block touches it. */
export function drawEdgeOfPlay(sheet: GridSize, block: Block, palette: MapPalette): Shape {
  const sides = hexesIn(block).flatMap((hex) =>
    DIRECTIONS.filter((side) => !contains(sheet, step(hex, side))).flatMap((side) =>
      polyline([cornerOf(hex, side), cornerOf(hex, side + 1)]),
    ),
  );
  return painted(sides, { stroke: palette.accent, width: EDGE_OF_PLAY_WIDTH });
}

/** Labels around `block`, for the columns and rows of `part`. */
export function drawLabels(block: Block, palette: MapPalette, part: Block = block): Shape[] {
  const { x, y, width, height } = inset(boxOfBlock(block), -LABEL_BAND / 2);
  const write = (text: string | number, atX: number, atY: number): Shape =>
    centered(text, point(atX, atY), 0.36, palette.softInk, 'body');
  const columns = Array.from({ length: part.cols }, (_, index) => part.col + index);
  const rows = Array.from({ length: part.rows }, (_, index) => part.row + index);
  // Every other column sits lower, and each side's numbers line up with the column next to them.
  const middle = (row: number, col: number): number => row + 0.5 + (col % 2) / 2;
  return [
    ...[y, y + height].flatMap((atY) =>
      columns.map((col) => write(columnName(col), HEX_RADIUS + col * COLUMN_PITCH, atY)),
    ),
    ...rows.map((row) => write(row + 1, x, middle(row, block.col))),
    ...rows.map((row) => write(row + 1, x + width, middle(row, block.col + block.cols - 1))),
  ];
}
