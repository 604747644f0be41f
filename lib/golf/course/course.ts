/** A course is checked and immutable. It is plain data, so it can be sent to a worker as it is. */

import { type About, newAbout } from '../../core/file/about';
import type { Extras } from '../../core/file/diagnostics';
import { LIMITS } from '../../core/file/limits';
import type { Point } from '../../core/geometry/plane';
import { type Block, blockAtA1, type GridSize, hexCountOf } from '../../core/hex/grid';
import { colOf, type Direction, type Hex, rowOf } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import type { HouseRules } from '../rules/house-rules';
import type { CoachTip } from './coach-tip';
import type { Decoration } from './decorations/decorations';
import type { Look } from './look';
import type { CoursePlan, PlanLine } from './plan';
import { isOut, isShortGrass, solid, type Terrain, terrainOf, type Wedges } from './terrain';

/** An area belongs to a hole, by the hole's index on its sheet, or to the sheet's driving range. */
export type Owner = number | 'range';

export interface Tile {
  readonly wedges: Wedges;
  /** The direction in which a ball rolls from here. */
  readonly hill: Direction | null;
  readonly area: Owner | null;
  /** Rough here is drawn pale, as the grass of a hole that is on another sheet. The rules never look at this. */
  readonly isFaded?: boolean;
}

/** A page is a frame on a sheet. Beyond it, all is out of bounds for the holes that are played on it. */
export interface PageFrame extends Block {
  readonly name: string;
  readonly extras: Extras;
}

export interface Hole {
  readonly name: string;
  readonly par: number;
  /** The designer has set the par, so it does not follow the solver. */
  readonly fixedPar?: boolean;
  /** The length of the real hole, in meters. */
  readonly lengthM?: number;
  /** The hole's place, from 1, in the order in which handicap strokes are given. */
  readonly strokeIndex?: number;
  /** The line from tee to cup on the course's plan. */
  readonly realLine?: PlanLine;
  readonly tees: readonly Hex[];
  readonly cup: Hex | null;
  /** The hex on which the designer put the hole's marker. If it is null, Hexlinks chooses one. */
  readonly marker: Hex | null;
  /** The index of the hole's page on its sheet. Without it, the hole is played on the first page that holds it. */
  readonly page?: number;
  /** Only a page sets this: the hole belongs to another page, or has lost a tee or its cup to this one's edge. */
  readonly offPage?: 'elsewhere' | 'partly';
  /** The designer's own advice, which is printed with the hole. */
  readonly tip?: string;
  /** This shows where the designer has written no tip. An edit may have made it stale. */
  readonly coachTip?: CoachTip;
  readonly extras: Extras;
}

export interface Zone {
  readonly points: number;
  readonly hexes: readonly Hex[];
  readonly extras: Extras;
}

export interface DrivingRange {
  readonly tees: readonly Hex[];
  readonly zones: readonly Zone[];
  /** This works as a hole's does. */
  readonly page?: number;
  readonly extras: Extras;
}

/** The position of a picture to trace, with its middle and width in hexes. The picture itself stays in the browser. */
export interface Tracing {
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly turn: number;
  readonly opacity: number;
}

/** The part of a sheet that the cover shows, with its middle and its width in hexes. */
export interface CoverView extends Point {
  readonly width: number;
}

/** A course's sheets start at A1. A page that is cut from one keeps its place, so that its hexes keep their names. */
export interface Sheet extends Block {
  readonly name: string;
  /** Tiles are indexed by row and then by column. An edit shares every row and tile that it leaves alone. */
  readonly tiles: readonly (readonly Tile[])[];
  readonly holes: readonly Hole[];
  readonly range: DrivingRange | null;
  /** A sheet without frames is one page. */
  readonly pages?: readonly PageFrame[];
  /** The designer has painted the areas, so they do not keep themselves up to date. */
  readonly paintedAreas?: boolean;
  /** The coach leaves alone the tees, cups and patches on these hexes. */
  readonly locked?: readonly Hex[];
  /** They are listed from the bottom to the top. */
  readonly decorations?: readonly Decoration[];
  readonly tracing?: Tracing;
  /** The cover shows the first sheet that has a view. It may reach beyond the sheet, and is then moved inside. */
  readonly coverView?: CoverView;
  readonly extras: Extras;
}

export interface Course extends About<'course'>, Look {
  /** A course without house rules plays by the rulebook. */
  readonly rules?: HouseRules;
  /** This line stands on the cover and the card. */
  readonly dedication?: string;
  readonly plan?: CoursePlan;
  readonly sheets: readonly Sheet[];
}

/** The editor takes, and a page prints, this many characters of a tip and of a dedication. */
export const LONGEST_TIP = 300;
export const LONGEST_DEDICATION = 120;

export const HIGHEST_STROKE_INDEX = LIMITS.courseHoles;

export const PLAIN_ROUGH: Tile = { wedges: solid('rough'), hill: null, area: null };
export const DRAFT_HOLE: Hole = { name: '', par: 4, tees: [], cup: null, marker: null, extras: {} };
export const EMPTY_RANGE: DrivingRange = { tees: [], zones: [], extras: {} };

export const blankSheet = ({ cols, rows }: GridSize): Sheet => ({
  name: '',
  ...blockAtA1({ cols, rows }),
  tiles: Array(rows).fill(Array(cols).fill(PLAIN_ROUGH)),
  holes: [],
  range: null,
  extras: {},
});

/** Only the browser that holds a tracing's picture has a use for its place. */
export const withoutTracing = ({ tracing: _tracing, ...sheet }: Sheet): Sheet => sheet;

export const courseOf = (name: string, sheets: readonly Sheet[]): Course => ({
  ...newAbout('course', name),
  sheets,
});

export const tileAt = (sheet: Sheet, hex: Hex): Tile | undefined =>
  sheet.tiles[rowOf(hex) - sheet.row]?.[colOf(hex) - sheet.col];

/** Returns what a hex counts as at standard difficulty, whoever plays it. A hex off the sheet is out of bounds. */
export function terrainAt(sheet: Sheet, hex: Hex): Terrain {
  const tile = tileAt(sheet, hex);
  return tile ? terrainOf(tile.wedges) : 'out';
}

export const firstHoleNumber = (course: Course, sheetIndex: number): number =>
  course.sheets.slice(0, sheetIndex).reduce((number, sheet) => number + sheet.holes.length, 1);

export const ownerName = (course: Course, sheetIndex: number, owner: Owner): string =>
  owner === 'range' ? 'the range' : `hole ${firstHoleNumber(course, sheetIndex) + owner}`;

export type SheetSize = GridSize & Pick<Sheet, 'pages'>;

/** Pages that overlap are solved and drawn one by one, so they count in place of their sheet if they add up to more. */
export const totalHexes = (sheets: readonly SheetSize[]): number =>
  sum(sheets.map((sheet) => Math.max(hexCountOf(sheet), sum(sheet.pages?.map(hexCountOf) ?? []))));

export const teesOf = (sheet: Sheet, owner: Owner): readonly Hex[] =>
  (owner === 'range' ? sheet.range?.tees : sheet.holes[owner]?.tees) ?? [];

/** Returns the hexes that a hole's tees and cup stand on. */
export const teesAndCupOf = (hole: Hole): Hex[] => (hole.cup === null ? [...hole.tees] : [...hole.tees, hole.cup]);

export const zoneHexesOf = ({ range }: Sheet): Hex[] => range?.zones.flatMap((zone) => zone.hexes) ?? [];

/** Returns a hole's tees and cup, or the range's tees and zones. */
export const anchorsOf = (sheet: Sheet, owner: Owner): Hex[] =>
  owner === 'range' ? [...teesOf(sheet, owner), ...zoneHexesOf(sheet)] : teesAndCupOf(sheet.holes[owner] ?? DRAFT_HOLE);

/** Returns the indexes of the holes that are played on a sheet or a page. */
export const holeIndexesOf = ({ holes }: Sheet): number[] =>
  [...holes.keys()].filter((index) => holes[index].offPage !== 'elsewhere');

/** Returns a sheet's holes, and then its range if it has one. */
export const ownersOf = (sheet: Sheet): Owner[] => [
  ...holeIndexesOf(sheet),
  ...(sheet.range ? ['range' as const] : []),
];

/** Tells whether a tile is anything but flat rough. */
export const isPainted = (tile?: Tile): boolean =>
  tile !== undefined && (tile.hill !== null || tile.wedges.some((terrain) => terrain !== 'rough'));

export const hasShortGrass = (sheet: Sheet, hex: Hex): boolean =>
  tileAt(sheet, hex)?.wedges.some(isShortGrass) ?? false;

export const hasArea = ({ tiles }: Sheet, owner: Owner): boolean =>
  tiles.some((row) => row.some(({ area }) => area === owner));

/** Returns what keeps a hole from being played, such as "a cup", or null if nothing does. */
export function whatHoleLacks(hole: Hole): string | null {
  if (hole.tees.length > 0 && hole.cup !== null) return null;
  if (hole.offPage) return 'its tee and its cup on one page';
  if (hole.tees.length === 0) return hole.cup === null ? 'a tee and a cup' : 'a tee';
  return 'a cup';
}

export const isPlayable = (hole: Hole): boolean => whatHoleLacks(hole) === null;

export const sheetTitle = (sheet: Sheet, sheetIndex: number): string => sheet.name || `Sheet ${sheetIndex + 1}`;

export const hasOutOfBounds = ({ tiles }: Sheet): boolean =>
  tiles.some((row) => row.some(({ wedges }) => isOut(wedges)));
