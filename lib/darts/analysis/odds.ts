/** Works out what one throw is likely to score. */

import { FACES, MEAN_FACE, type Weighted } from '../../core/dice/odds';
import { middleOf, type Point, polar } from '../../core/geometry/plane';
import { sum } from '../../core/numbers';
import { type Board, CENTER, type Landing } from '../board/board';
import { extentOf, isOverBoard, spanOf } from '../board/extent';
import { touchedAreas } from '../board/touching';
import { sumOf } from '../rules/scoring';

/** Multiples of these fill a square evenly, which converges much faster than random points. */
const EVEN_STEPS = [0.7548776662466927, 0.5698402909980532];

const FINE_SAMPLES = 10_000;

const evenShare = (index: number, axis: number): number => (0.5 + index * EVEN_STEPS[axis]) % 1;

/** Returns one of a series of landings that together spread evenly as throws do. */
export function evenLanding(aim: Point, scatterMm: number, index: number, samples: number): Landing {
  const { x, y } = polar(scatterMm * Math.sqrt(-2 * Math.log((index + 0.5) / samples)), 360 * evenShare(index, 0));
  return { x: aim.x + x, y: aim.y + y, turnDeg: 90 * evenShare(index, 1) };
}

/** Returns the chance of each score of a throw, lowest first. */
export function scoreChances(board: Board, aim: Point, scatterMm: number, samples = FINE_SAMPLES): Weighted<number>[] {
  const sums = new Map<number, number>();
  for (let index = 0; index < samples; index++) {
    const total = sumOf(board, touchedAreas(board, evenLanding(aim, scatterMm, index, samples)));
    sums.set(total, (sums.get(total) ?? 0) + 1);
  }
  const chances = new Map<number, number>();
  for (const [total, times] of sums) {
    for (const face of FACES)
      chances.set(face * total, (chances.get(face * total) ?? 0) + times / samples / FACES.length);
  }
  return [...chances].map(([value, chance]) => ({ value, chance })).sort((a, b) => a.value - b.value);
}

export const meanOf = (chances: readonly Weighted<number>[]): number =>
  sum(chances.map(({ value, chance }) => value * chance));

/** The mean score for each aim on a square grid over the board. */
export interface AimMap {
  readonly middle: Point;
  readonly side: number;
  readonly stepMm: number;
  /** The means of all cells, row by row. */
  readonly means: Float32Array;
}

const MAP_SIDE = 101;
const SAMPLES_PER_CELL = 3;

export const aimOfCell = ({ middle, side, stepMm }: Omit<AimMap, 'means'>, cell: number): Point => ({
  x: middle.x + ((cell % side) - (side >> 1)) * stepMm,
  y: middle.y + (Math.floor(cell / side) - (side >> 1)) * stepMm,
});

/** Blurs along the rows and swaps rows and columns, so that doing it twice blurs both ways. */
function blurAndTurn(values: Float32Array, side: number, spread: number): Float32Array {
  const reach = Math.ceil(4 * spread);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.exp(-(((index - reach) / (spread || 1)) ** 2) / 2),
  );
  const total = sum(bell);
  return values.map((_, cell) => {
    const [row, col] = [cell % side, Math.floor(cell / side)];
    let value = 0;
    for (let other = Math.max(0, col - reach); other <= Math.min(side - 1, col + reach); other++)
      value += values[row * side + other] * bell[other - col + reach];
    return value / total;
  });
}

/** Scores a die at every point once, then blurs that by the scatter, instead of throwing at every point. */
function aimMapOf(board: Board, scatterMm: number): AimMap {
  const stepMm = (spanOf(board) + 2 * board.dieMm * Math.SQRT1_2) / (MAP_SIDE - 1);
  const grid = { middle: middleOf(extentOf(board)), side: MAP_SIDE, stepMm };
  const landed = new Float32Array(MAP_SIDE ** 2).map((_, cell) => {
    const { x, y } = aimOfCell(grid, cell);
    let total = 0;
    for (let sample = 0; sample < SAMPLES_PER_CELL; sample++) {
      const index = cell * SAMPLES_PER_CELL + sample;
      const landing = {
        x: x + (evenShare(index, 0) - 0.5) * grid.stepMm,
        y: y + (evenShare(index, 1) - 0.5) * grid.stepMm,
        turnDeg: (90 * (sample + evenShare(cell, 0))) / SAMPLES_PER_CELL,
      };
      total += sumOf(board, touchedAreas(board, landing));
    }
    return (MEAN_FACE * total) / SAMPLES_PER_CELL;
  });
  const spread = Math.min(scatterMm / grid.stepMm, 10_000);
  return { ...grid, means: blurAndTurn(blurAndTurn(landed, MAP_SIDE, spread), MAP_SIDE, spread) };
}

/** Returns the cells that can be aimed at. */
export const cellsOver = (board: Board, map: AimMap): number[] =>
  [...map.means.keys()].filter((cell) => cell === map.means.length >> 1 || isOverBoard(board, aimOfCell(map, cell)));

export interface ThrowOdds {
  readonly scatterMm: number;
  readonly centerMean: number;
  readonly best: { readonly xMm: number; readonly yMm: number; readonly mean: number };
  /** The chance of each score of a throw at the best aim. */
  readonly chances: readonly Weighted<number>[];
  readonly map: AimMap;
}

/** The map is too coarse to tell aims apart that are closer than this, so the center wins such ties. */
const LEAST_GAIN = 1.002;

export function throwOddsOf(board: Board, scatterMm: number): ThrowOdds {
  const map = aimMapOf(board, scatterMm);
  const highest = cellsOver(board, map).reduce((best, cell) => (map.means[cell] > map.means[best] ? cell : best));
  const peak = aimOfCell(map, highest);
  const [atCenter, atPeak] = [scoreChances(board, CENTER, scatterMm), scoreChances(board, peak, scatterMm)];
  const [aim, chances] = meanOf(atPeak) > meanOf(atCenter) * LEAST_GAIN ? [peak, atPeak] : [CENTER, atCenter];
  return {
    scatterMm,
    centerMean: meanOf(atCenter),
    best: { xMm: aim.x, yMm: aim.y, mean: meanOf(chances) },
    chances,
    map,
  };
}
