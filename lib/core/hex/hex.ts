/**
 * A flat-topped hex, on or off a sheet, as one integer. It packs the axial coordinates linearly, so
 * the difference of two hexes is a shift that keeps a shape's form in odd and even columns alike.
 */
export type Hex = number & { readonly __brand: 'Hex' };

/** Directions count clockwise from north: N, NE, SE, S, SW, NW. */
export type Direction = 0 | 1 | 2 | 3 | 4 | 5;

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3, 4, 5];

const ROW_BITS = 12;
const STRIDE = 1 << ROW_BITS;
const STEPS = [-1, STRIDE - 1, STRIDE, 1, 1 - STRIDE, -STRIDE];

export const fromAxial = (q: number, r: number): Hex => ((q * STRIDE + r) | 0) as Hex;
export const colOf = (hex: Hex): number => (hex + STRIDE / 2) >> ROW_BITS;
export const axialRowOf = (hex: Hex): number => hex - colOf(hex) * STRIDE;
export const rowOf = (hex: Hex): number => axialRowOf(hex) + (colOf(hex) >> 1);

/** Returns the hex at a column and row, both counted from 0. */
export const hexAt = (col: number, row: number): Hex => fromAxial(col, row - (col >> 1));

/** This is A1. Figures are made once around it, and then shifted to where they are needed. */
export const HEX_ZERO = fromAxial(0, 0);

export const step = (hex: Hex, direction: Direction, count = 1): Hex => (hex + STEPS[direction] * count) as Hex;

export const neighbors = (hex: Hex): Hex[] => DIRECTIONS.map((direction) => step(hex, direction));

/** Turns a direction clockwise by sixths of a circle. */
export const turn = (direction: Direction, sixths: number): Direction =>
  ((((direction + sixths) % 6) + 6) % 6) as Direction;

/** Moves `hex` by the shift that takes `from` to `to`. */
export const shift = (hex: Hex, from: Hex, to: Hex): Hex => (hex + to - from) as Hex;

export function distance(a: Hex, b: Hex): number {
  const q = colOf(a) - colOf(b);
  const r = axialRowOf(a) - axialRowOf(b);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** Returns the hex nearest to fractional axial coordinates. */
export function roundAxial(q: number, r: number): Hex {
  const s = -q - r;
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS - s)];
  if (offQ > offR && offQ > offS) return fromAxial(-nearR - nearS, nearR);
  return fromAxial(nearQ, offR > offS ? -nearQ - nearS : nearR);
}

/** Tells whether steps in one direction lead from one hex to the other. */
export function areInLine(a: Hex, b: Hex): boolean {
  const across = colOf(a) - colOf(b);
  const down = axialRowOf(a) - axialRowOf(b);
  return across === 0 || down === 0 || across === -down;
}
