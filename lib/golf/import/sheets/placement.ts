/** Turns a real hole so that it plays up its sheet, and stretches the land to a shape on which dice can play. */

import { bearing, between, boxAround, gap, minus, type Point, plus, turned } from '../../../core/geometry/plane';
import type { GridSize } from '../../../core/hex/grid';
import { type Hex, hexAt } from '../../../core/hex/hex';
import { COLUMN_PITCH, centerOf } from '../../../core/hex/positions';
import { clamp } from '../../../core/numbers';
import { cupOf, type RealHole, realTeeOf } from '../real-hole';

/** The land within this many meters of the cup is enlarged both ways, but it takes no more than a share of the hole. */
const AROUND_CUP = { meters: 25, share: 0.4 };

/** These sizes are in hexes. */
const ROOM = { beside: 7, behindTee: 2, beyondCup: 5 };
const LEAST_SHEET = { cols: 19, rows: 24 };
const MOST_COLS = 31;

/** Half a page holds this many rows at a size that can be played. To fit there, a hole gives up a row at each end. */
const BOOKLET_ROWS = 31;
const SPARED_ROWS = 2;

/** A longer hole does not fit on one page of a booklet. */
export const LONGEST_IN_A_BOOKLET = BOOKLET_ROWS + SPARED_ROWS - ROOM.behindTee - ROOM.beyondCup - 1;

export interface Placement {
  readonly hole: RealHole;
  readonly size: GridSize;
  readonly tee: Hex;
  readonly cup: Hex;
  /** The line of play on the sheet. */
  readonly line: readonly Point[];
  /** North lies this many degrees clockwise from the top of the sheet. */
  readonly north: number;
  /** Takes a line in meters on the map to hex units on the sheet. */
  place(line: readonly Point[]): Point[];
}

/** Returns the function that runs straight from each point to the next, and level beyond them. */
const throughPoints =
  (points: readonly (readonly [from: number, to: number])[]) =>
  (value: number): number => {
    const next = points.findIndex(([from]) => from > value);
    if (next <= 0) return points[next === 0 ? 0 : points.length - 1][1];
    const [[from, low], [to, high]] = [points[next - 1], points[next]];
    return low + ((high - low) * (value - from)) / (to - from);
  };

/** Adds a point wherever a line crosses one of these heights, as the land bends there. */
const cutAt = (heights: readonly number[], line: readonly Point[]): Point[] =>
  line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const shares = heights.map((y) => (y - from.y) / (to.y - from.y)).filter((share) => share > 0 && share < 1);
    return [...shares.sort((a, b) => a - b).map((share) => between(from, to, share)), to];
  });

/** The last digits differ by browser, and must not decide on which side of a line a wedge lies. */
const toMillimeters = ({ x, y }: Point): Point => ({ x: Math.round(x * 1000) / 1000, y: Math.round(y * 1000) / 1000 });

export interface Scale {
  /** The cup lies this many hexes straight above the tee. */
  readonly hexes: number;
  /** A hex is this many meters across the hole, and around the cup. */
  readonly metersAcross: number;
}

/** The land is widened around the hole's line, so a dogleg keeps its angle. */
export function placementOf(hole: RealHole, { hexes, metersAcross }: Scale): Placement {
  const [tee, cup] = [realTeeOf(hole), cupOf(hole)];
  const [heading, meters] = [bearing(minus(cup, tee)), gap(tee, cup)];
  const upright = (point: Point): Point => toMillimeters(turned(minus(point, cup), -heading));
  const [along, across] = [meters / hexes, Math.min(metersAcross, meters / hexes)];
  const enlarged = Math.min(AROUND_CUP.meters, AROUND_CUP.share * hexes * across);
  const spine = hole.line.map(upright).sort((a, b) => a.y - b.y);
  const spineAt = throughPoints(spine.map(({ x, y }) => [y, x]));
  const shiftAt = throughPoints([
    [enlarged, 0],
    [meters, hexes - meters / across],
  ]);
  const stretch = ({ x, y }: Point): Point =>
    toMillimeters({
      x: spineAt(y) / along + (x - spineAt(y)) / across,
      y: y > meters ? hexes + (y - meters) / along : y / across + shiftAt(y),
    });

  const bends = boxAround(spine.map(stretch));
  const cols = clamp(Math.round((bends.width + 2 * ROOM.beside) / COLUMN_PITCH), LEAST_SHEET.cols, MOST_COLS);
  const needed = hexes + 1 + ROOM.behindTee + ROOM.beyondCup;
  const rows = Math.max(LEAST_SHEET.rows, Math.min(needed, BOOKLET_ROWS), needed - SPARED_ROWS);
  const col = clamp(Math.round((cols - 1) / 2 - (bends.x + bends.width / 2) / COLUMN_PITCH), 4, cols - 5);
  const row = ROOM.beyondCup + Math.ceil((rows - needed) / 2);
  const [heights, origin] = [[enlarged, meters, ...spine.map(({ y }) => y)], centerOf(hexAt(col, row))];
  const place = (line: readonly Point[]): Point[] =>
    cutAt(heights, line.map(upright)).map((point) => plus(origin, stretch(point)));
  return {
    hole,
    size: { cols, rows },
    tee: hexAt(col, row + hexes),
    cup: hexAt(col, row),
    line: place(hole.line),
    north: -heading,
    place,
  };
}
