import { clamp } from '../numbers';
import { colOf, type Hex, hexAt, rowOf } from './hex';

export interface GridSize {
  readonly cols: number;
  readonly rows: number;
}

/** A rectangle of hexes, as its first column and row and its size. */
export interface Block extends GridSize {
  readonly col: number;
  readonly row: number;
}

export const blockAtA1 = ({ cols, rows }: GridSize): Block => ({ col: 0, row: 0, cols, rows });

/** Takes the block out of something that is more, such as a sheet. */
export const blockOf = ({ col, row, cols, rows }: Block): Block => ({ col, row, cols, rows });

/** Returns the hex's place in row-by-row order, or -1 outside the block. */
export function indexIn(block: Block, hex: Hex): number {
  const col = colOf(hex) - block.col;
  const row = rowOf(hex) - block.row;
  return col < 0 || col >= block.cols || row < 0 || row >= block.rows ? -1 : row * block.cols + col;
}

export const hexOfIndex = ({ col, row, cols }: Block, index: number): Hex =>
  hexAt(col + (index % cols), row + Math.floor(index / cols));

export const contains = (block: Block, hex: Hex): boolean => indexIn(block, hex) >= 0;

export function hexesIn(block: Block): Hex[] {
  const hexes: Hex[] = [];
  for (let row = 0; row < block.rows; row++) {
    for (let col = 0; col < block.cols; col++) hexes.push(hexAt(block.col + col, block.row + row));
  }
  return hexes;
}

/** Returns the hexes of a block that lie in none of some others. */
export const hexesBeyond = (block: Block, others: readonly Block[]): Hex[] =>
  hexesIn(block).filter((hex) => !others.some((other) => contains(other, hex)));

/** Returns the smallest block that holds the hexes, of which there must be at least one. */
export function blockAround(hexes: Iterable<Hex>): Block {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const hex of hexes) {
    left = Math.min(left, colOf(hex));
    right = Math.max(right, colOf(hex));
    top = Math.min(top, rowOf(hex));
    bottom = Math.max(bottom, rowOf(hex));
  }
  return { col: left, row: top, cols: right - left + 1, rows: bottom - top + 1 };
}

/** Returns the part that two blocks share, which may have no columns or no rows. */
export function sharedBlock(a: Block, b: Block): Block {
  const [col, row] = [Math.max(a.col, b.col), Math.max(a.row, b.row)];
  return {
    col,
    row,
    cols: Math.max(0, Math.min(a.col + a.cols, b.col + b.cols) - col),
    rows: Math.max(0, Math.min(a.row + a.rows, b.row + b.rows) - row),
  };
}

export const hexCountOf = ({ cols, rows }: GridSize): number => cols * rows;

export const fitsIn = (size: GridSize, room: GridSize): boolean => size.cols <= room.cols && size.rows <= room.rows;

export const holds = (outer: Block, inner: Block): boolean =>
  hexCountOf(sharedBlock(outer, inner)) === hexCountOf(inner);

/** Adds a margin on every side, and then cuts the block to another. */
export const growBlock = ({ col, row, cols, rows }: Block, margin: number, within: Block): Block =>
  sharedBlock({ col: col - margin, row: row - margin, cols: cols + 2 * margin, rows: rows + 2 * margin }, within);

/** Moves a block as little as it takes to lie within another. One that is too large for that is cut. */
export function slideInto(block: Block, within: Block): Block {
  const [cols, rows] = [Math.min(block.cols, within.cols), Math.min(block.rows, within.rows)];
  const col = clamp(block.col, within.col, within.col + within.cols - cols);
  return { col, row: clamp(block.row, within.row, within.row + within.rows - rows), cols, rows };
}

/** Gives a block another size around the same middle. */
export const resizedBlock = (block: Block, { cols, rows }: GridSize): Block => ({
  col: block.col - Math.trunc((cols - block.cols) / 2),
  row: block.row - Math.trunc((rows - block.rows) / 2),
  cols,
  rows,
});

/** Adds columns and rows, evenly on both sides where the other block has room for that. */
export const widenBlock = (block: Block, { cols, rows }: GridSize, within: Block): Block =>
  slideInto(
    resizedBlock(block, { cols: block.cols + Math.max(0, cols), rows: block.rows + Math.max(0, rows) }),
    within,
  );

export const isWholeOf = (block: Block, { cols, rows }: GridSize): boolean =>
  block.cols === cols && block.rows === rows;

export const firstAndLastOf = ({ col, row, cols, rows }: Block): Hex[] => [
  hexAt(col, row),
  hexAt(col + cols - 1, row + rows - 1),
];

export const blockAroundAll = (blocks: readonly Block[]): Block => blockAround(blocks.flatMap(firstAndLastOf));
