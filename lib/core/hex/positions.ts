/** Where hexes lie on the plane. The unit is a hex's height, flat side to flat side. */

import { type Box, bearing, gap, meanOf, minus, type Point, plus } from '../geometry/plane';
import { lowest } from '../numbers';
import { type Block, growBlock } from './grid';
import { axialRowOf, colOf, type Direction, HEX_ZERO, type Hex, roundAxial, turn } from './hex';

/** A hex's corners lie this far from its center. */
export const HEX_RADIUS = 1 / Math.sqrt(3);
export const COLUMN_PITCH = 1.5 * HEX_RADIUS;

/** These are measured from a hex's center. Side and wedge `d` run clockwise from corner `d` to the next. */
export const CORNERS: readonly Point[] = [
  { x: -HEX_RADIUS / 2, y: -0.5 },
  { x: HEX_RADIUS / 2, y: -0.5 },
  { x: HEX_RADIUS, y: 0 },
  { x: HEX_RADIUS / 2, y: 0.5 },
  { x: -HEX_RADIUS / 2, y: 0.5 },
  { x: -HEX_RADIUS, y: 0 },
];

export const centerOf = (hex: Hex): Point => ({
  x: HEX_RADIUS + COLUMN_PITCH * colOf(hex),
  y: 0.5 + axialRowOf(hex) + colOf(hex) / 2,
});

/** Returns one of the hexes themselves, so that a label on a curved patch lies on it. */
export function middleHexOf(hexes: readonly Hex[]): Hex {
  const middle = meanOf(hexes.map(centerOf));
  return lowest(hexes, (hex) => gap(centerOf(hex), middle));
}

export const cornerOf = (hex: Hex, corner: number): Point => plus(centerOf(hex), CORNERS[corner % 6]);

export function wedgeCenter(hex: Hex, wedge: Direction): Point {
  const center = centerOf(hex);
  const [from, to] = [CORNERS[wedge], CORNERS[(wedge + 1) % 6]];
  return { x: center.x + (from.x + to.x) / 3, y: center.y + (from.y + to.y) / 3 };
}

export function hexUnder(point: Point): Hex {
  const q = (point.x - HEX_RADIUS) / COLUMN_PITCH;
  return roundAxial(q, point.y - 0.5 - q / 2);
}

/** The last digit of a bearing differs between browsers, and must not decide a tie. */
const TIE_BREAK = 1e-9;

/** Rounds a shift to one that takes every hex onto another. Opposite shifts stay opposite, even between two hexes. */
export function inWholeHexes({ x, y }: Point): Point {
  const origin = centerOf(HEX_ZERO);
  return minus(centerOf(hexUnder(plus(origin, { x, y: y + Math.sign(x) * TIE_BREAK }))), origin);
}

/** Returns the direction nearest to the way from one point to another; of two, the clockwise one. */
export const directionToward = (from: Point, to: Point): Direction =>
  turn(0, Math.round(bearing(minus(to, from)) / 60 + TIE_BREAK));

export const wedgeUnder = (point: Point): Direction => directionToward(centerOf(hexUnder(point)), point);

export const boxOfBlock = (block: Block): Box => ({
  x: block.col * COLUMN_PITCH,
  y: block.row,
  width: block.cols * COLUMN_PITCH + HEX_RADIUS / 2,
  height: block.rows + 0.5,
});

/** Returns the part of a block that holds every hex touching the box. */
export function blockUnder(box: Box, within: Block): Block {
  const col = Math.floor(box.x / COLUMN_PITCH);
  const row = Math.floor(box.y);
  const cols = Math.ceil((box.x + box.width) / COLUMN_PITCH) - col;
  return growBlock({ col, row, cols, rows: Math.ceil(box.y + box.height) - row }, 1, within);
}
