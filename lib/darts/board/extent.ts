/** Measures how far a board reaches. */

import { cached } from '../../core/cache';
import {
  type Box,
  boxAround,
  boxAt,
  cornersOf,
  gap,
  inBox,
  longerSideOf,
  type Point,
  type Size,
  times,
} from '../../core/geometry/plane';
import { clamp, lowest, withoutFloatNoise } from '../../core/numbers';
import { formatNumber } from '../../core/words';
import { type Artwork, type Board, CENTER, type DrawnArea, drawnAreasOf } from './board';
import { outlineOf } from './outline';
import { ringsRadius } from './sectors';

/** The box around all areas, and the circle around the center that holds them. */
export interface Extent extends Box {
  readonly radius: number;
  /** This is true if that circle is the board's edge. */
  readonly isRound: boolean;
}

/** Finds the points of an area that lie farthest to each side, and how far it reaches from the center. */
const reachOf = cached((area: DrawnArea): { readonly extremes: Point[]; readonly radius: number } => {
  const points = outlineOf(area).loops.flat();
  const sides: ((point: Point) => number)[] = [({ x }) => x, ({ x }) => -x, ({ y }) => y, ({ y }) => -y];
  return {
    extremes: points.length > 0 ? sides.map((side) => lowest(points, side)) : [],
    radius: points.reduce((most, point) => Math.max(most, gap(point, CENTER)), 0),
  };
});

export const extentOf = cached((board: Board): Extent => {
  const rings = ringsRadius(board);
  const reaches = drawnAreasOf(board).map(reachOf);
  const radius = Math.max(rings, ...reaches.map((each) => each.radius));
  const points = reaches.flatMap(({ extremes }) => extremes);
  const disc = rings > 0 ? cornersOf(boxAt(CENTER, { width: 2 * rings, height: 2 * rings })) : [];
  return { ...boxAround([...disc, ...points]), radius, isRound: radius === rings };
});

/** Returns the board's longer side. Marks and steps on a screen are in proportion to it. */
export const spanOf = (board: Board): number => longerSideOf(extentOf(board));

/** Returns the size as a ruler gives it: in whole millimeters, unless it is a diameter that the designer typed. */
export function measuresOf(board: Board): Size {
  const { width, height, isRound } = extentOf(board);
  const round = isRound ? withoutFloatNoise : Math.round;
  return { width: round(width), height: round(height) };
}

export function describeSize(board: Board): string {
  const { width, height } = measuresOf(board);
  return extentOf(board).isRound
    ? `${formatNumber(width)} mm across`
    : `${formatNumber(width)} × ${formatNumber(height)} mm`;
}

export function isOverBoard(board: Board, point: Point): boolean {
  const extent = extentOf(board);
  return gap(point, CENTER) <= extent.radius && inBox(extent, point);
}

/** A die has to be thrown at the board, so an aim beyond it moves to its edge. */
export function ontoBoard(board: Board, aim: Point): Point {
  const { x, y, width, height, radius } = extentOf(board);
  const near = times(aim, Math.min(1, radius / gap(aim, CENTER)));
  return { x: clamp(near.x, x, x + width), y: clamp(near.y, y, y + height) };
}

export const boxOfArtwork = ({ picture, widthMm, ...middle }: Artwork): Box =>
  boxAt(middle, { width: widthMm, height: (widthMm * picture.height) / picture.width });
