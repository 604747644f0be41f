/** Wedges tile the plane as triangles. This file goes from sets of them to outlines, and back. */

import type { Point } from '../geometry/plane';
import type { Loop } from '../geometry/region';
import { groupBy } from '../lists';
import { clamp } from '../numbers';
import { flooding } from './flooding';
import { type Block, hexesIn } from './grid';
import { DIRECTIONS, type Direction, type Hex, hexAt, step, turn } from './hex';
import { centerOf, cornerOf, HEX_RADIUS, wedgeCenter } from './positions';

/** One sixth of a hex, as one integer. */
export type Wedge = number & { readonly __brand: 'Wedge' };

export const wedgeOf = (hex: Hex, side: Direction): Wedge => (hex * 6 + side) as Wedge;
export const hexOfWedge = (wedge: Wedge): Hex => Math.floor(wedge / 6) as Hex;
export const sideOfWedge = (wedge: Wedge): Direction => (wedge - hexOfWedge(wedge) * 6) as Direction;

export const wedgesOfHex = (hex: Hex): Wedge[] => DIRECTIONS.map((side) => wedgeOf(hex, side));
export const wedgesOfBlock = (block: Block): Wedge[] => hexesIn(block).flatMap(wedgesOfHex);
export const hexesOfWedges = (wedges: Iterable<Wedge>): Hex[] => [...new Set(Array.from(wedges, hexOfWedge))];
export const centerOfWedge = (wedge: Wedge): Point => wedgeCenter(hexOfWedge(wedge), sideOfWedge(wedge));

/** Returns the hexes that have at least so many of the wedges. */
export const hexesCoveredBy = (wedges: ReadonlySet<Wedge>, least: number): Hex[] =>
  [...groupBy(wedges, hexOfWedge)].filter(([, { length }]) => length >= least).map(([hex]) => hex);

/** Returns the neighbors across a wedge's three edges, which run clockwise from the center of its hex. */
export function wedgesBeside(wedge: Wedge): Wedge[] {
  const [hex, side] = [hexOfWedge(wedge), sideOfWedge(wedge)];
  return [wedgeOf(hex, turn(side, -1)), wedgeOf(step(hex, side), turn(side, 3)), wedgeOf(hex, turn(side, 1))];
}

export const { flood: floodWedges, patchesOf: patchesOfWedges } = flooding(wedgesBeside);

/** An edge of an outline starts at a point, and has a wedge on its outside. */
export interface WedgeEdge extends Point {
  readonly outside: Wedge;
}

/** Returns the outlines of some wedges. They run clockwise, and the other way around a gap. */
export function edgesAround(wedges: ReadonlySet<Wedge>): WedgeEdge[][] {
  const walked = new Set<number>();
  const walkFrom = (wedge: Wedge, edge: number): WedgeEdge[] => {
    const loop: WedgeEdge[] = [];
    while (!walked.has(wedge * 3 + edge)) {
      const outside = wedgesBeside(wedge)[edge];
      if (wedges.has(outside)) {
        // The neighbor counts the shared edge from the other end.
        [wedge, edge] = [outside, 2 - edge];
      } else {
        const hex = hexOfWedge(wedge);
        walked.add(wedge * 3 + edge);
        loop.push({ ...(edge === 0 ? centerOf(hex) : cornerOf(hex, sideOfWedge(wedge) + edge - 1)), outside });
      }
      edge = (edge + 1) % 3;
    }
    return loop;
  };
  return [...wedges]
    .flatMap((wedge) => wedgesBeside(wedge).flatMap((next, edge) => (wedges.has(next) ? [] : [walkFrom(wedge, edge)])))
    .filter((loop) => loop.length > 0);
}

/** The centers of all wedges lie on upright lines that are this far apart, three to a column of hexes. */
const LINE_PITCH = HEX_RADIUS / 2;

/** These are the wedges on each line of a column, from the left, with how far below their hex's center they lie. */
const ON_LINE = (
  [
    [5, 4],
    [0, 3],
    [1, 2],
  ] as const
).map((sides) => sides.map((side) => ({ side, below: wedgeCenter(hexAt(0, 0), side).y - centerOf(hexAt(0, 0)).y })));

interface Crossing {
  readonly y: number;
  readonly winding: number;
}

function crossingsByLine(loops: readonly Loop[], { col, cols }: Block): Map<number, Crossing[]> {
  const byLine = new Map<number, Crossing[]>();
  const lineAfter = ({ x }: Point): number => clamp(Math.ceil(x / LINE_PITCH - 1), 3 * col, 3 * (col + cols));
  for (const loop of loops) {
    for (const [index, from] of loop.entries()) {
      const to = loop[(index + 1) % loop.length];
      const [first, last] = [lineAfter(from), lineAfter(to)];
      for (let line = Math.min(first, last); line < Math.max(first, last); line++) {
        const y = from.y + (((line + 1) * LINE_PITCH - from.x) * (to.y - from.y)) / (to.x - from.x);
        if (!byLine.has(line)) byLine.set(line, []);
        byLine.get(line)?.push({ y, winding: Math.sign(last - first) });
      }
    }
  }
  return byLine;
}

/** Returns the wedges of a block that the loops wind around clockwise. So a part that is turned inside out is left out. */
export function wedgesWithin(loops: readonly Loop[], block: Block): Set<Wedge> {
  const inside = new Set<Wedge>();
  for (const [line, crossings] of crossingsByLine(loops, block)) {
    const col = Math.floor(line / 3);
    crossings.sort((a, b) => a.y - b.y);
    for (const { side, below } of ON_LINE[line % 3]) {
      const top = centerOf(hexAt(col, 0)).y + below;
      const rowAfter = ({ y }: Crossing): number => clamp(Math.ceil(y - top), block.row, block.row + block.rows);
      let winding = 0;
      for (let index = 0; index < crossings.length - 1; index++) {
        winding += crossings[index].winding;
        const end = winding > 0 ? rowAfter(crossings[index + 1]) : -Infinity;
        for (let row = rowAfter(crossings[index]); row < end; row++) inside.add(wedgeOf(hexAt(col, row), side));
      }
    }
  }
  return inside;
}
