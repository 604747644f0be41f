/** Paints smooth figures onto the hexes, wedge by wedge. */

import { type Box, between, boxAround, gap, inset, type Point, shareAlong } from '../../core/geometry/plane';
import { hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex, step, turn } from '../../core/hex/hex';
import { blockUnder, wedgeCenter } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import { isOut, type Terrain } from '../course/terrain';
import { updateTiles, withWedges } from './paint';

/** A part of the plane, in hex units. */
export interface Figure {
  readonly box: Box;
  contains(point: Point): boolean;
}

export interface Knot extends Point {
  readonly radius: number;
}

/** A band along a line, with round ends, whose width changes from knot to knot. One knot gives a disc. */
export function ribbon(knots: readonly Knot[]): Figure {
  const covers = (from: Knot, to: Knot, point: Point): boolean => {
    const share = shareAlong(from, to, point);
    return gap(between(from, to, share), point) <= from.radius + (to.radius - from.radius) * share;
  };
  return {
    box: inset(boxAround(knots), -Math.max(...knots.map((knot) => knot.radius))),
    contains: (point) => knots.some((knot, index) => covers(knots[Math.max(0, index - 1)], knot, point)),
  };
}

/** Rounds the bends of a line by cutting its corners twice. Its ends stay. */
export function rounded(knots: readonly Knot[], passes = 2): readonly Knot[] {
  if (passes === 0 || knots.length < 3) return knots;
  const mix = (a: Knot, b: Knot, share: number): Knot => ({
    ...between(a, b, share),
    radius: a.radius + (b.radius - a.radius) * share,
  });
  const cut = knots.slice(1).flatMap((to, index) => [mix(knots[index], to, 0.25), mix(knots[index], to, 0.75)]);
  return rounded([knots[0], ...cut, knots[knots.length - 1]], passes - 1);
}

export const hexesNear = (sheet: Sheet, figure: Figure): Hex[] => hexesIn(blockUnder(figure.box, sheet));

export const wedgeKey = (hex: Hex, wedge: Direction): number => hex * 6 + wedge;

/** The wedges inside a figure, with the teeth filed off its edge and the notches filled. */
function wedgesInside(figure: Figure, hexes: readonly Hex[]): Set<number> {
  const select = (test: (hex: Hex, wedge: Direction) => boolean): Set<number> =>
    new Set(
      hexes.flatMap((hex) => DIRECTIONS.filter((wedge) => test(hex, wedge)).map((wedge) => wedgeKey(hex, wedge))),
    );
  const isBacked = (among: Set<number>, hex: Hex, wedge: Direction): boolean =>
    [wedgeKey(hex, turn(wedge, -1)), wedgeKey(hex, turn(wedge, 1)), wedgeKey(step(hex, wedge), turn(wedge, 3))].filter(
      (key) => among.has(key),
    ).length >= 2;
  const sampled = select((hex, wedge) => figure.contains(wedgeCenter(hex, wedge)));
  const filed = select((hex, wedge) => sampled.has(wedgeKey(hex, wedge)) && isBacked(sampled, hex, wedge));
  // A figure of just a few wedges is all teeth.
  if (filed.size < 3) return sampled;
  return select((hex, wedge) => filed.has(wedgeKey(hex, wedge)) || isBacked(filed, hex, wedge));
}

/** Paints the wedges inside a figure; with `over`, only those of these terrains. */
export function paintFigure(sheet: Sheet, figure: Figure, terrain: Terrain, over?: readonly Terrain[]): Sheet {
  const hexes = hexesNear(sheet, figure);
  const inside = wedgesInside(figure, hexes);
  return updateTiles(sheet, hexes, (tile, hex) => {
    const isPainted = (wedge: Direction): boolean =>
      inside.has(wedgeKey(hex, wedge)) && (!over || over.includes(tile.wedges[wedge]));
    // A figure that only grazes a hex should not move the boundary of the course.
    const onlyGrazes = isOut(tile.wedges) && DIRECTIONS.filter(isPainted).length <= DIRECTIONS.length / 2;
    return onlyGrazes ? tile : withWedges(tile, terrain, isPainted);
  });
}
