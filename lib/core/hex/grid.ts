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

/** Returns the hex's place in row-by-row order, or -1 off the grid. */
export function indexIn(size: GridSize, hex: Hex): number {
  const col = colOf(hex);
  const row = rowOf(hex);
  return col < 0 || col >= size.cols || row < 0 || row >= size.rows ? -1 : row * size.cols + col;
}

export const hexOfIndex = (size: GridSize, index: number): Hex =>
  hexAt(index % size.cols, Math.floor(index / size.cols));

export const contains = (size: GridSize, hex: Hex): boolean => indexIn(size, hex) >= 0;

export const wholeGrid = ({ cols, rows }: GridSize): Block => ({ col: 0, row: 0, cols, rows });

export function hexesIn(block: Block): Hex[] {
  const hexes: Hex[] = [];
  for (let row = 0; row < block.rows; row++) {
    for (let col = 0; col < block.cols; col++) hexes.push(hexAt(block.col + col, block.row + row));
  }
  return hexes;
}

export const allHexes = (size: GridSize): Hex[] => hexesIn(wholeGrid(size));

export const inBlock = (block: Block, hex: Hex): boolean =>
  colOf(hex) >= block.col &&
  colOf(hex) < block.col + block.cols &&
  rowOf(hex) >= block.row &&
  rowOf(hex) < block.row + block.rows;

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

/** Adds a margin on every side, then cuts the block to the grid. */
export function growBlock(block: Block, margin: number, within: GridSize): Block {
  const col = Math.max(0, block.col - margin);
  const row = Math.max(0, block.row - margin);
  return {
    col,
    row,
    cols: Math.max(0, Math.min(within.cols, block.col + block.cols + margin) - col),
    rows: Math.max(0, Math.min(within.rows, block.row + block.rows + margin) - row),
  };
}

/** Adds columns and rows, evenly on both sides where the grid has room for that. */
export function widenBlock(block: Block, by: GridSize, within: GridSize): Block {
  const widen = (start: number, length: number, more: number, most: number): [number, number] => {
    const wider = clamp(length + more, length, most);
    return [clamp(start - ((wider - length) >> 1), 0, most - wider), wider];
  };
  const [col, cols] = widen(block.col, block.cols, by.cols, within.cols);
  const [row, rows] = widen(block.row, block.rows, by.rows, within.rows);
  return { col, row, cols, rows };
}

export const isWholeOf = (block: Block, { cols, rows }: GridSize): boolean =>
  block.cols === cols && block.rows === rows;

export const firstAndLastOf = ({ col, row, cols, rows }: Block): Hex[] => [
  hexAt(col, row),
  hexAt(col + cols - 1, row + rows - 1),
];
