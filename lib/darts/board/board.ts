import { type About, newAbout } from '../../core/file/about';
import type { Extras } from '../../core/file/diagnostics';
import { LIMITS } from '../../core/file/limits';
import type { Raster } from '../../core/file/raster';
import type { Point } from '../../core/geometry/plane';
import { oneLine } from '../../core/words';

export const BOARD_THEMES = ['pub', 'meadow', 'carnival', 'harbor', 'dusk'] as const;
export type BoardTheme = (typeof BOARD_THEMES)[number];

export const USUAL_DIE_MM = 16;
export const MOST_SCORE = 999;

export interface Ring {
  readonly outerMm: number;
  /** The score of each sector, clockwise. */
  readonly scores: readonly number[];
  /** The first sector starts this far past 12 o'clock. */
  readonly turnDeg: number;
  /** The color of each sector. A sector without one has the theme's. */
  readonly colors?: readonly (string | null)[];
  readonly extras: Extras;
}

export interface DrawnArea {
  readonly score: number;
  /** The outline is SVG path data. */
  readonly outline: string;
  readonly name?: string;
  readonly color?: string;
  readonly extras: Extras;
}

/** A picture under the areas. Its `x` and `y` are those of its middle. */
export interface Artwork extends Point {
  readonly picture: Raster;
  readonly widthMm: number;
}

/** A board is checked and immutable. Its center is the origin, with x to the right and y down, in millimeters. */
export interface Board extends About<'board'> {
  readonly dieMm: number;
  readonly theme: BoardTheme;
  /** The rings run from the center out. There are none if all areas are drawn. */
  readonly rings: readonly Ring[];
  /** The drawn areas are listed from the bottom up, and all lie on top of the rings. */
  readonly areas?: readonly DrawnArea[];
  readonly artwork?: Artwork;
}

/** One sector of one ring, by their indexes. */
export interface Sector {
  readonly ring: number;
  readonly sector: number;
}

/** An area is anything that has a score: a sector, or a drawn area by its index. */
export type Area = Sector | { readonly area: number };

/** The position of the die's center, and how far the die is turned clockwise. */
export interface Landing extends Point {
  readonly turnDeg: number;
}

export const CENTER: Point = { x: 0, y: 0 };

export const ringOf = (outerMm: number, scores: readonly number[], turnDeg = 0): Ring => ({
  outerMm,
  scores,
  turnDeg,
  extras: {},
});

/** Returns a plain board to start from. */
export const newBoard = (name: string): Board => ({
  ...newAbout('board', name),
  dieMm: USUAL_DIE_MM,
  theme: 'pub',
  rings: [ringOf(22, [4]), ringOf(56, [2, 3, 2, 3]), ringOf(90, [1])],
});

const NONE: readonly DrawnArea[] = [];

export const drawnAreasOf = ({ areas = NONE }: Board): readonly DrawnArea[] => areas;

export const isDrawn = (area: Area): area is Exclude<Area, Sector> => 'area' in area;

/** Lists the areas from the bottom up. */
export const areasOf = (board: Board): Area[] => [
  ...board.rings.flatMap(({ scores }, ring) => scores.map((_, sector) => ({ ring, sector }))),
  ...drawnAreasOf(board).map((_, area) => ({ area })),
];

export const hasArea = (board: Board, area: Area): boolean =>
  (isDrawn(area) ? drawnAreasOf(board)[area.area] : board.rings[area.ring]?.scores[area.sector]) !== undefined;

/** Returns a small whole number that no other area of a board has. */
export const keyOfArea = (area: Area): number =>
  isDrawn(area) ? area.area : LIMITS.boardAreas + area.ring * LIMITS.ringSectors + area.sector;

export const AREA_KEYS = keyOfArea({ ring: LIMITS.rings, sector: 0 });

export const sameArea = (a: Area, b: Area): boolean => keyOfArea(a) === keyOfArea(b);

export const scoreOf = (board: Board, area: Area): number =>
  isDrawn(area) ? drawnAreasOf(board)[area.area].score : board.rings[area.ring].scores[area.sector];

export const ownColorOf = (board: Board, area: Area): string | undefined =>
  isDrawn(area) ? drawnAreasOf(board)[area.area].color : (board.rings[area.ring].colors?.[area.sector] ?? undefined);

/** Returns an empty text if the area has no name. */
export const ownNameOf = (board: Board, area: Area): string =>
  isDrawn(area) ? oneLine(drawnAreasOf(board)[area.area].name?.slice(0, LIMITS.labelLength).toWellFormed() ?? '') : '';

/** Names an area for use inside a sentence. */
export function areaName(board: Board, area: Area): string {
  const place = isDrawn(area) ? `area ${area.area + 1}` : `ring ${area.ring + 1}`;
  const name = ownNameOf(board, area);
  return `the ${scoreOf(board, area)} in ${name ? `“${name}”` : place}`;
}

/** Writes a sector as `2:3`, with its ring first, and a drawn area as `7`. All numbers count from 1. */
export const writeArea = (area: Area): string =>
  isDrawn(area) ? `${area.area + 1}` : `${area.ring + 1}:${area.sector + 1}`;

export function parseArea(word: string): Area | null {
  if (!/^\d+(:\d+)?$/.test(word)) return null;
  const [first, sector] = word.split(':').map((number) => Number(number) - 1);
  return sector === undefined ? { area: first } : { ring: first, sector };
}
