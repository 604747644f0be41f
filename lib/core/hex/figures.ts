import { flooding } from './flooding';
import {
  axialRowOf,
  colOf,
  DIRECTIONS,
  type Direction,
  distance,
  fromAxial,
  type Hex,
  neighbors,
  roundAxial,
  step,
  turn,
} from './hex';

/** Keeps a line that runs exactly between two hexes on one side of them. */
const NUDGE = 1e-6;

/** Returns an unbroken line of hexes, both ends included. */
export function line(from: Hex, to: Hex): Hex[] {
  const length = distance(from, to);
  const between = (a: number, b: number, index: number): number => a + ((b - a) * index) / (length || 1) + NUDGE;
  return Array.from({ length: length + 1 }, (_, index) =>
    roundAxial(between(colOf(from), colOf(to), index), between(axialRowOf(from), axialRowOf(to), index)),
  );
}

export function ring(center: Hex, radius: number): Hex[] {
  if (radius === 0) return [center];
  return DIRECTIONS.flatMap((side) =>
    Array.from({ length: radius }, (_, along) => step(step(center, side, radius), turn(side, 2), along)),
  );
}

/** Returns all hexes within `radius`, nearest first. */
export const disc = (center: Hex, radius: number): Hex[] =>
  Array.from({ length: radius + 1 }, (_, each) => ring(center, each)).flat();

/** Such hexes, each with its six neighbors, tile the plane. */
export const isMiddleOfSeven = (hex: Hex): boolean => (colOf(hex) + 3 * axialRowOf(hex)) % 7 === 0;

export const { flood, patchesOf } = flooding(neighbors);

/** Turns a hex 60° clockwise about a pivot. */
export function rotate(hex: Hex, pivot: Hex): Hex {
  const q = colOf(hex) - colOf(pivot);
  const r = axialRowOf(hex) - axialRowOf(pivot);
  return fromAxial(colOf(pivot) - r, axialRowOf(pivot) + q + r);
}

/** Swaps left and right about the pivot's column. */
export function mirror(hex: Hex, pivot: Hex): Hex {
  const q = colOf(hex) - colOf(pivot);
  return fromAxial(colOf(pivot) - q, axialRowOf(hex) + q);
}

export const mirrorDirection = (direction: Direction): Direction => turn(0, -direction);
