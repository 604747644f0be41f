/** The edge of a map, with its column letters and row numbers. In hex units. */

import { point, polyline } from '../../core/drawing/paths';
import { centered, painted, type Shape } from '../../core/drawing/shapes';
import { type Box, inset } from '../../core/geometry/plane';
import { type Block, contains, hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, step } from '../../core/hex/hex';
import { columnName } from '../../core/hex/names';
import { boxOfBlock, COLUMN_PITCH, cornerOf, HEX_RADIUS } from '../../core/hex/positions';
import { EDGE_OF_PLAY_WIDTH, type MapPalette } from './palette';

const LABEL_BAND = 0.72;

/** The smallest text on a map is this many hexes high. Where that would be too small to read, `lettering` enlarges all of it. */
export const LABEL_SIZE = 0.4;

/** Returns a block with the labels above it and to its left. */
export function framedBox(block: Block, lettering = 1): Box {
  const { x, y, width, height } = boxOfBlock(block);
  const band = LABEL_BAND * lettering;
  return {
    x: x - band,
    y: y - band,
    width: width + band + EDGE_OF_PLAY_WIDTH,
    height: height + band + EDGE_OF_PLAY_WIDTH,
  };
}

/** Draws the line beyond which a ball is out of bounds, as far as the block touches it. */
export function drawEdgeOfPlay(sheet: Block, block: Block, palette: MapPalette): Shape {
  const rim = hexesIn(block).filter((hex) => DIRECTIONS.some((side) => !contains(sheet, step(hex, side))));
  const sides = rim.flatMap((hex) =>
    DIRECTIONS.filter((side) => !contains(sheet, step(hex, side))).flatMap((side) =>
      polyline([cornerOf(hex, side), cornerOf(hex, side + 1)]),
    ),
  );
  return painted(sides, { stroke: palette.accent, width: EDGE_OF_PLAY_WIDTH });
}

/** Draws labels along `block`, for the columns and rows of `part`. Large ones skip some. */
export function drawLabels(block: Block, palette: MapPalette, part: Block = block, lettering = 1): Shape[] {
  const { x, y } = inset(boxOfBlock(block), (-LABEL_BAND * lettering) / 2);
  const write = (text: string | number, atX: number, atY: number): Shape =>
    centered(text, point(atX, atY), LABEL_SIZE * lettering, palette.softInk, 'body');
  const spaced = (first: number, amount: number, room: number): number[] =>
    Array.from({ length: amount }, (_, index) => first + index).filter(
      (each) => each % Math.ceil(room * lettering) === 0,
    );
  const [columns, rows] = [spaced(part.col, part.cols, 0.75), spaced(part.row, part.rows, 0.5)];
  // Every other column sits lower, and the numbers line up with the column next to them.
  return [
    ...columns.map((col) => write(columnName(col), HEX_RADIUS + col * COLUMN_PITCH, y)),
    ...rows.map((row) => write(row + 1, x, row + 0.5 + (block.col % 2) / 2)),
  ];
}
