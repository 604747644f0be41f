import { type About, newAbout } from '../../core/file/about';
import type { Extras } from '../../core/file/remarks';
import { bearing, gap, type Point, polar } from '../../core/geometry/plane';

export const BOARD_THEMES = ['pub', 'meadow', 'carnival', 'harbor', 'dusk'] as const;
export type BoardTheme = (typeof BOARD_THEMES)[number];

export const USUAL_DIE_MM = 16;

export interface Ring {
  readonly outerMm: number;
  /** One for each sector, clockwise. */
  readonly scores: readonly number[];
  /** How far past 12 o'clock the first sector starts. */
  readonly turnDeg: number;
  readonly extras: Extras;
}

/** The checked, immutable board. Its center is the origin, with x to the right and y down, in millimeters. */
export interface Board extends About<'board'> {
  readonly dieMm: number;
  readonly theme: BoardTheme;
  /** From the center out. */
  readonly rings: readonly Ring[];
}

/** One sector of one ring, by their indexes. */
export interface Area {
  readonly ring: number;
  readonly sector: number;
}

export interface AreaBounds {
  readonly innerMm: number;
  readonly outerMm: number;
  readonly fromDeg: number;
  readonly toDeg: number;
}

export const CENTER: Point = { x: 0, y: 0 };

export const ringOf = (outerMm: number, scores: readonly number[], turnDeg = 0): Ring => ({
  outerMm,
  scores,
  turnDeg,
  extras: {},
});

/** A plain board to start from. */
export const newBoard = (name: string): Board => ({
  ...newAbout('board', name),
  dieMm: USUAL_DIE_MM,
  theme: 'pub',
  rings: [ringOf(22, [4]), ringOf(56, [2, 3, 2, 3]), ringOf(90, [1])],
});

export const radiusOf = ({ rings }: Board): number => rings[rings.length - 1].outerMm;

export const innerOf = ({ rings }: Board, ring: number): number => rings[ring - 1]?.outerMm ?? 0;

export const areasOf = ({ rings }: Board): Area[] =>
  rings.flatMap(({ scores }, ring) => scores.map((_, sector) => ({ ring, sector })));

export const scoreOf = ({ rings }: Board, { ring, sector }: Area): number => rings[ring].scores[sector];

export const sameArea = (a: Area, b: Area): boolean => a.ring === b.ring && a.sector === b.sector;

export function boundsOf(board: Board, { ring, sector }: Area): AreaBounds {
  const { outerMm, scores, turnDeg } = board.rings[ring];
  const sweep = 360 / scores.length;
  return {
    innerMm: innerOf(board, ring),
    outerMm,
    fromDeg: turnDeg + sector * sweep,
    toDeg: turnDeg + (sector + 1) * sweep,
  };
}

export function middleOfArea(board: Board, area: Area): Point {
  const { innerMm, outerMm, fromDeg, toDeg } = boundsOf(board, area);
  const isDisc = area.ring === 0 && board.rings[0].scores.length === 1;
  return isDisc ? CENTER : polar(area.ring === 0 ? outerMm * 0.62 : (innerMm + outerMm) / 2, (fromDeg + toDeg) / 2);
}

/** The sector at an angle, counted on past the last one instead of wrapping. */
export const sectorAt = ({ scores, turnDeg }: Ring, degrees: number): number =>
  Math.floor(((degrees - turnDeg) * scores.length) / 360);

export const wrapSector = ({ scores }: Ring, sector: number): number =>
  ((sector % scores.length) + scores.length) % scores.length;

export function areaAt({ rings }: Board, point: Point): Area | null {
  const ring = rings.findIndex(({ outerMm }) => gap(point, CENTER) <= outerMm);
  return ring < 0 ? null : { ring, sector: wrapSector(rings[ring], sectorAt(rings[ring], bearing(point))) };
}

export const areaName = (board: Board, area: Area): string => `the ${scoreOf(board, area)} in ring ${area.ring + 1}`;
