/** Turns each hole upright and packs the holes side by side onto sheets. */

import { lengthOfLine } from '../../core/geometry/lines';
import { bearing, boxAround, minus, type Point, plus, times, turned } from '../../core/geometry/plane';
import type { GridSize } from '../../core/hex/grid';
import { COLUMN_PITCH } from '../../core/hex/positions';
import type { RealHole } from './holes';

/** At this scale a real par 4 of 350 m plays like one. */
export const METERS_PER_HEX = 17;

/** Longer holes are shrunk, as they would end at the stroke limit; shorter ones are enlarged, to leave room for a green. */
const HOLE_HEXES = { least: 6, most: 32 };

/** In hexes. */
const SIDE_ROOM = 4.6;
const BEHIND_TEE = 2.2;
const BEYOND_GREEN = 5;
const WIDEST_SHEET = 35;
const LEAST_SHEET = { width: 24, height: 26 };
const TALLEST_STACK = 38;

export interface Lane {
  readonly hole: RealHole;
  /** The line of play on the sheet, in hex units. */
  readonly line: readonly Point[];
  /** From meters on the map to hex units on the sheet. */
  readonly place: (point: Point) => Point;
}

export interface LaneSheet {
  readonly size: GridSize;
  readonly lanes: readonly Lane[];
}

interface Upright {
  readonly hole: RealHole;
  /** With the tee at the origin and the cup straight above it. */
  readonly turn: (point: Point) => Point;
  readonly middleX: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function upright(hole: RealHole): Upright {
  const [tee, cup] = [hole.line[0], hole.line[hole.line.length - 1]];
  const meters = lengthOfLine(hole.line);
  const scale = Math.min(HOLE_HEXES.most, Math.max(HOLE_HEXES.least, meters / METERS_PER_HEX)) / meters;
  const turn = (point: Point): Point => times(turned(minus(point, tee), -bearing(minus(cup, tee))), scale);
  const box = boxAround(hole.line.map(turn));
  return {
    hole,
    turn,
    middleX: box.x + box.width / 2,
    top: box.y - BEYOND_GREEN,
    width: box.width + 2 * SIDE_ROOM,
    height: box.height + BEHIND_TEE + BEYOND_GREEN,
  };
}

const widthOf = (column: readonly Upright[]): number => Math.max(...column.map(({ width }) => width));
const heightOf = (column: readonly Upright[]): number => column.reduce((total, { height }) => total + height, 0);
const totalWidth = (columns: readonly (readonly Upright[])[]): number =>
  columns.reduce((total, column) => total + widthOf(column), 0);

/** Columns run up and down in turn, so that each tee is near the last green. */
function layOut(columns: readonly (readonly Upright[])[]): LaneSheet {
  const width = Math.max(LEAST_SHEET.width, totalWidth(columns));
  const height = Math.max(LEAST_SHEET.height, ...columns.map(heightOf));
  const spare = (width - totalWidth(columns)) / columns.length;
  const lanes = columns.flatMap((column, index) => {
    const x = totalWidth(columns.slice(0, index)) + spare * (index + 0.5) + widthOf(column) / 2;
    const way = index % 2 === 0 ? 1 : -1;
    return column.map(({ hole, turn, middleX, top }, order): Lane => {
      const fromMiddle = heightOf(column) / 2 - heightOf(column.slice(0, order + 1)) - top;
      const place = (point: Point): Point =>
        plus({ x, y: height / 2 }, times(plus(turn(point), { x: -middleX, y: fromMiddle }), way));
      return { hole, place, line: hole.line.map(place) };
    });
  });
  return { size: { cols: Math.ceil(width / COLUMN_PITCH), rows: Math.ceil(height) }, lanes };
}

export function packLanes(holes: readonly RealHole[]): LaneSheet[] {
  const sheets: Upright[][][] = [];
  for (const next of holes.map(upright)) {
    const columns = sheets.at(-1) ?? [];
    const last = columns.at(-1) ?? [];
    const stacked = [...columns.slice(0, -1), [...last, next]];
    const fitting = [...(heightOf([...last, next]) <= TALLEST_STACK ? [stacked] : []), [...columns, [next]]].find(
      (each) => totalWidth(each) <= WIDEST_SHEET,
    );
    if (fitting && sheets.length > 0) sheets[sheets.length - 1] = fitting;
    else sheets.push([[next]]);
  }
  return sheets.map(layOut);
}
