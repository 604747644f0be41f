/** Places things on hexes so that they stand in no rows, and the same however a map is cut into parts. */

import { ORIGIN } from '../../core/drawing/paths';
import { minus, type Point, plus, polar, times } from '../../core/geometry/plane';
import { type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import type { ShownLie } from './lies';

/** Returns a number from 0 up to 1 that looks random. Each `draw` gives a hex another. */
export function chanceOf(hex: Hex, draw: number): number {
  let bits = Math.imul(hex, 0x9e3779b1) ^ Math.imul(draw + 1, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return (bits >>> 8) / 2 ** 24;
}

export const pickFor = (hex: Hex, draw: number, amount: number): number => Math.floor(chanceOf(hex, draw) * amount);

/** Returns the neighbors that show another terrain. */
export const unlikeNeighbors = (hex: Hex, lies: ReadonlyMap<Hex, ShownLie>): Hex[] =>
  neighbors(hex).filter((other) => lies.get(other) !== lies.get(hex));

/** Each unlike neighbor pushes a thing this far from it. */
const PUSH = 0.07;

/** Returns a place up to `stray` from a hex's center. At the edge of a region it strays less, and draws inward. */
export function strayFrom(hex: Hex, unlike: readonly Hex[], stray: number): Point {
  const center = centerOf(hex);
  const push = unlike.reduce((all, other) => plus(all, times(minus(center, centerOf(other)), PUSH)), ORIGIN);
  const distance = (stray * Math.sqrt(chanceOf(hex, 0))) / (1 + unlike.length / 2);
  return plus(plus(center, push), polar(distance, 360 * chanceOf(hex, 1)));
}
