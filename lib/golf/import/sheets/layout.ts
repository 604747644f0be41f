/** Turns each hole upright and packs the holes side by side onto a sheet. */

import { lengthOfLine } from '../../../core/geometry/lines';
import { bearing, boxAround, minus, type Point, plus, times, turned } from '../../../core/geometry/plane';
import type { GridSize } from '../../../core/hex/grid';
import { COLUMN_PITCH } from '../../../core/hex/positions';
import { clamp, sum } from '../../../core/numbers';
import { cupOf, type RealHole, realTeeOf } from '../real-hole';

/** At this scale a real par 4 of 350 m plays about like one. */
export const METERS_PER_HEX = 17;

/** A true-to-scale fairway would be two hexes wide, and a green smaller than one gust of wind. */
const USUAL_WIDENING = 1.9;

/** A shortening of 1 divides a hole's length by the first factor, and multiplies its width by the second. */
const FULL_SHORTENING = { length: 1.7, width: 1.15 };

/** A shorter hole has no room for a green, and a longer one none on the page. */
const HOLE_HEXES = { least: 5.5, most: 34 };

/** These sizes are in hexes. */
const SIDE_ROOM = 4.6;
const BEHIND_TEE = 2.2;
const BEYOND_GREEN = 5;
const WIDEST_SHEET = 35;
const LEAST_SHEET = { width: 24, height: 26 };
const TALLEST_STACK = 38;

/** A scaled hole says how a real hole is to be drawn. */
export interface ScaledHole {
  readonly hole: RealHole;
  /** The shortening runs from -1 to 1. Above 0 the hole is drawn shorter and wider than usual, and below 0 longer and tighter. */
  readonly shortening: number;
  /** This says whether a fairway is cut along its line through whatever lies there, as a last resort. */
  readonly isCleared: boolean;
}

export interface Scale {
  /** This scale holds along the hole. */
  readonly metersPerHex: number;
  /** Things are drawn this many times larger across the hole, and around the cup. */
  readonly widening: number;
}

export function scaleOf({ hole, shortening }: ScaledHole): Scale {
  const meters = lengthOfLine(hole.line);
  const inBounds = (hexes: number): number => clamp(hexes, HOLE_HEXES.least, HOLE_HEXES.most);
  const metersPerHex = meters / inBounds(inBounds(meters / METERS_PER_HEX) / FULL_SHORTENING.length ** shortening);
  const metersAcross = METERS_PER_HEX / USUAL_WIDENING / FULL_SHORTENING.width ** shortening;
  return { metersPerHex, widening: Math.max(1, metersPerHex / metersAcross) };
}

export interface PlacedHole extends ScaledHole {
  /** The line of play on the sheet, in hex units. */
  readonly line: readonly Point[];
  /** Converts meters on the map to hex units on the sheet. */
  readonly place: (point: Point) => Point;
}

export interface SheetLayout {
  readonly size: GridSize;
  readonly placedHoles: readonly PlacedHole[];
}

interface Upright {
  readonly scaled: ScaledHole;
  /** Puts the tee at the origin, and the cup straight above it. */
  readonly turn: (point: Point) => Point;
  readonly middleX: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function upright(scaled: ScaledHole): Upright {
  const [tee, cup] = [realTeeOf(scaled.hole), cupOf(scaled.hole)];
  const scale = 1 / scaleOf(scaled).metersPerHex;
  const turn = (point: Point): Point => times(turned(minus(point, tee), -bearing(minus(cup, tee))), scale);
  const box = boxAround(scaled.hole.line.map(turn));
  return {
    scaled,
    turn,
    middleX: box.x + box.width / 2,
    top: box.y - BEYOND_GREEN,
    width: box.width + 2 * SIDE_ROOM,
    height: box.height + BEHIND_TEE + BEYOND_GREEN,
  };
}

const widthOf = (column: readonly Upright[]): number => Math.max(...column.map(({ width }) => width));
const heightOf = (column: readonly Upright[]): number => sum(column.map(({ height }) => height));
const totalWidth = (columns: readonly (readonly Upright[])[]): number => sum(columns.map(widthOf));

/** An upright hole often lies just between two hexes, and the last digits, which differ by browser, must not decide. */
const snapped = ({ x, y }: Point): Point => ({ x: Number(x.toFixed(5)), y: Number(y.toFixed(5)) });

/** Columns run up and down in turn, so that each tee is near the last green. */
function layOut(columns: readonly (readonly Upright[])[]): SheetLayout {
  const width = Math.max(LEAST_SHEET.width, totalWidth(columns));
  const height = Math.max(LEAST_SHEET.height, ...columns.map(heightOf));
  const spare = (width - totalWidth(columns)) / columns.length;
  const placedHoles = columns.flatMap((column, index) => {
    const x = totalWidth(columns.slice(0, index)) + spare * (index + 0.5) + widthOf(column) / 2;
    const way = index % 2 === 0 ? 1 : -1;
    return column.map(({ scaled, turn, middleX, top }, order): PlacedHole => {
      const fromMiddle = heightOf(column) / 2 - heightOf(column.slice(0, order + 1)) - top;
      const place = (point: Point): Point =>
        plus({ x, y: height / 2 }, times(plus(turn(point), { x: -middleX, y: fromMiddle }), way));
      return { ...scaled, place, line: scaled.hole.line.map(place).map(snapped) };
    });
  });
  return { size: { cols: Math.ceil(width / COLUMN_PITCH), rows: Math.ceil(height) }, placedHoles };
}

/** Returns a sheet with as many of the first holes as fit on it. */
export function packSheet([first, ...rest]: readonly ScaledHole[]): SheetLayout {
  let columns = [[upright(first)]];
  for (const scaled of rest) {
    const next = upright(scaled);
    const stack = [...columns[columns.length - 1], next];
    const ways = [...(heightOf(stack) <= TALLEST_STACK ? [columns.with(-1, stack)] : []), [...columns, [next]]];
    const fitting = ways.find((each) => totalWidth(each) <= WIDEST_SHEET);
    if (!fitting) break;
    columns = fitting;
  }
  return layOut(columns);
}
