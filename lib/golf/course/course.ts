/** A course is checked and immutable. It is plain data, so it can be sent to a worker as it is. */

import { type About, newAbout } from '../../core/file/about';
import type { Extras } from '../../core/file/diagnostics';
import type { GridSize } from '../../core/hex/grid';
import { colOf, type Direction, type Hex, rowOf } from '../../core/hex/hex';
import type { HouseRules } from '../rules/house-rules';
import type { CoachTip } from './coach-tip';
import type { Decoration } from './decorations/decorations';
import type { Look } from './look';
import { isOut, isShortGrass, solid, type Terrain, terrainOf, type Wedges } from './terrain';

/** An area belongs to a hole, by the hole's index on its sheet, or to the sheet's driving range. */
export type Owner = number | 'range';

export interface Tile {
  readonly wedges: Wedges;
  /** The direction in which a ball rolls from here. */
  readonly hill: Direction | null;
  readonly area: Owner | null;
}

export interface Hole {
  readonly name: string;
  readonly par: number;
  readonly tees: readonly Hex[];
  readonly cup: Hex | null;
  /** The hex on which the designer put the hole's marker. If it is null, Hexlinks chooses one. */
  readonly marker: Hex | null;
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

export interface Sheet extends GridSize {
  readonly name: string;
  /** Tiles are indexed by row and then by column. An edit shares every row and tile that it leaves alone. */
  readonly tiles: readonly (readonly Tile[])[];
  readonly holes: readonly Hole[];
  readonly range: DrivingRange | null;
  /** They are listed from the bottom to the top. */
  readonly decorations?: readonly Decoration[];
  readonly tracing?: Tracing;
  readonly extras: Extras;
}

export interface Course extends About<'course'>, Look {
  /** A course without house rules plays by the rulebook. */
  readonly rules?: HouseRules;
  readonly sheets: readonly Sheet[];
}

/** A hole together with its place in the course. */
export interface CourseHole {
  /** Holes are numbered from 1 across the sheets. */
  readonly number: number;
  readonly hole: Hole;
  readonly sheet: Sheet;
  readonly sheetIndex: number;
  readonly holeIndex: number;
  /** The house rules of the hole's course. */
  readonly rules?: HouseRules;
}

/** The editor takes, and a page prints, this many characters. */
export const LONGEST_TIP = 300;

export const PLAIN_ROUGH: Tile = { wedges: solid('rough'), hill: null, area: null };
export const DRAFT_HOLE: Hole = { name: '', par: 4, tees: [], cup: null, marker: null, extras: {} };
export const EMPTY_RANGE: DrivingRange = { tees: [], zones: [], extras: {} };

export const blankSheet = ({ cols, rows }: GridSize): Sheet => ({
  name: '',
  cols,
  rows,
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

export const tileAt = (sheet: Sheet, hex: Hex): Tile | undefined => sheet.tiles[rowOf(hex)]?.[colOf(hex)];

/** Returns what a hex counts as at standard difficulty, whoever plays it. A hex off the sheet is out of bounds. */
export function terrainAt(sheet: Sheet, hex: Hex): Terrain {
  const tile = tileAt(sheet, hex);
  return tile ? terrainOf(tile.wedges) : 'out';
}

export const holesOf = (course: Course): CourseHole[] =>
  course.sheets
    .flatMap((sheet, sheetIndex) => sheet.holes.map((hole, holeIndex) => ({ hole, sheet, sheetIndex, holeIndex })))
    .map((placed, index) => ({ number: index + 1, ...placed, ...(course.rules && { rules: course.rules }) }));

export const firstHoleNumber = (course: Course, sheetIndex: number): number =>
  course.sheets.slice(0, sheetIndex).reduce((number, sheet) => number + sheet.holes.length, 1);

export const ownerName = (course: Course, sheetIndex: number, owner: Owner): string =>
  owner === 'range' ? 'the range' : `hole ${firstHoleNumber(course, sheetIndex) + owner}`;

export const totalPar = (course: Course): number => holesOf(course).reduce((par, { hole }) => par + hole.par, 0);

export const totalHexes = (sheets: readonly GridSize[]): number =>
  sheets.reduce((hexes, { cols, rows }) => hexes + cols * rows, 0);

export const teesOf = (sheet: Sheet, owner: Owner): readonly Hex[] =>
  (owner === 'range' ? sheet.range?.tees : sheet.holes[owner]?.tees) ?? [];

/** Returns the hexes that a hole's tees and cup stand on. */
export const teesAndCupOf = (hole: Hole): Hex[] => (hole.cup === null ? [...hole.tees] : [...hole.tees, hole.cup]);

export const zoneHexesOf = ({ range }: Sheet): Hex[] => range?.zones.flatMap((zone) => zone.hexes) ?? [];

/** Returns a hole's tees and cup, or the range's tees and zones. */
export const anchorsOf = (sheet: Sheet, owner: Owner): Hex[] =>
  owner === 'range' ? [...teesOf(sheet, owner), ...zoneHexesOf(sheet)] : teesAndCupOf(sheet.holes[owner]);

/** Returns a sheet's holes, and then its range if it has one. */
export const ownersOf = ({ holes, range }: Sheet): Owner[] => [...holes.keys(), ...(range ? ['range' as const] : [])];

export const hasShortGrass = (sheet: Sheet, hex: Hex): boolean =>
  tileAt(sheet, hex)?.wedges.some(isShortGrass) ?? false;

export const hasArea = ({ tiles }: Sheet, owner: Owner): boolean =>
  tiles.some((row) => row.some(({ area }) => area === owner));

/** Returns what keeps a hole from being played, such as "a cup", or null if nothing does. */
export function whatHoleLacks(hole: Hole): string | null {
  if (hole.tees.length === 0) return hole.cup === null ? 'a tee and a cup' : 'a tee';
  return hole.cup === null ? 'a cup' : null;
}

export const isPlayable = (hole: Hole): boolean => whatHoleLacks(hole) === null;

export const hasPlayableRange = ({ range }: Sheet): boolean =>
  range !== null && range.tees.length > 0 && range.zones.some((zone) => zone.hexes.length > 0);

export const sheetTitle = (sheet: Sheet, sheetIndex: number): string => sheet.name || `Sheet ${sheetIndex + 1}`;

export const hasOutOfBounds = ({ tiles }: Sheet): boolean =>
  tiles.some((row) => row.some(({ wedges }) => isOut(wedges)));
