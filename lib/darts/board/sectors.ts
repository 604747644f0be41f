/** Works out where the sectors of the rings lie. */
import { arc } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { bearing, gap, type Point, polar } from '../../core/geometry/plane';
import type { Loop } from '../../core/geometry/region';
import { evenSteps } from '../../core/numbers';
import { type Board, CENTER, type Ring, type Sector } from './board';
import { CURVE_TOLERANCE_MM } from './outline';

export interface SectorBounds {
  readonly innerMm: number;
  readonly outerMm: number;
  readonly fromDeg: number;
  readonly toDeg: number;
  /** This is true if the sector goes all the way around. */
  readonly isWhole: boolean;
}

export const innerOf = ({ rings }: Board, ring: number): number => rings[ring - 1]?.outerMm ?? 0;

/** Returns 0 for a board without rings. */
export const ringsRadius = (board: Board): number => innerOf(board, board.rings.length);

export function boundsOf(board: Board, { ring, sector }: Sector): SectorBounds {
  const { outerMm, scores, turnDeg } = board.rings[ring];
  const sweep = 360 / scores.length;
  return {
    innerMm: innerOf(board, ring),
    outerMm,
    fromDeg: turnDeg + sector * sweep,
    toDeg: turnDeg + (sector + 1) * sweep,
    isWhole: scores.length === 1,
  };
}

/** Returns the sector at an angle, counted on past the last one instead of wrapping. */
export const sectorsUpTo = ({ scores, turnDeg }: Ring, degrees: number): number =>
  Math.floor(((degrees - turnDeg) * scores.length) / 360);

/** Returns the sector at a point, whether or not a shape covers it. */
export function sectorAt(board: Board, point: Point): Sector | null {
  const ring = board.rings.findIndex(({ outerMm }) => gap(point, CENTER) <= outerMm);
  if (ring < 0) return null;
  const { length } = board.rings[ring].scores;
  return { ring, sector: ((sectorsUpTo(board.rings[ring], bearing(point)) % length) + length) % length };
}

export function middleOfSector({ innerMm, outerMm, fromDeg, toDeg, isWhole }: SectorBounds): Point {
  if (isWhole && innerMm === 0) return CENTER;
  return polar(innerMm === 0 ? outerMm * 0.62 : (innerMm + outerMm) / 2, (fromDeg + toDeg) / 2);
}

export function sectorPath({ innerMm, outerMm, fromDeg, toDeg, isWhole }: SectorBounds): Path {
  const [start, back] = [polar(outerMm, fromDeg), polar(innerMm, toDeg)];
  const outer: Path = [['M', start.x, start.y], ...arc(CENTER, outerMm, fromDeg, toDeg)];
  if (isWhole && innerMm === 0) return [...outer, ['Z']];
  return [...outer, [isWhole ? 'M' : 'L', back.x, back.y], ...arc(CENTER, innerMm, toDeg, fromDeg), ['Z']];
}

export function pointsOnArc(radius: number, fromDeg: number, toDeg: number): Point[] {
  if (radius === 0) return [CENTER];
  const stepDeg = (360 / Math.PI) * Math.acos(1 - CURVE_TOLERANCE_MM / radius);
  const steps = Math.ceil(Math.abs(toDeg - fromDeg) / stepDeg);
  return evenSteps(fromDeg, toDeg, steps).map((degrees) => polar(radius, degrees));
}

export function sectorLoops({ innerMm, outerMm, fromDeg, toDeg, isWhole }: SectorBounds): Loop[] {
  const [outer, inner] = [pointsOnArc(outerMm, fromDeg, toDeg), pointsOnArc(innerMm, toDeg, fromDeg)];
  if (!isWhole) return [[...outer, ...inner]];
  return innerMm === 0 ? [outer.slice(1)] : [outer.slice(1), inner.slice(1)];
}
