/** Paints smooth figures onto the hexes, wedge by wedge. */

import { type Box, boxAround, inset, type Point } from '../../core/geometry/plane';
import { hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex, step, turn } from '../../core/hex/hex';
import { blockUnder, wedgeCenter } from '../../core/hex/positions';
import type { Sheet } from '../course/course';
import { isOut, type Terrain } from '../course/terrain';
import { type Band, distanceTo } from '../shaping/bands';
import { updateTiles, withWedges } from './paint';

/** A figure is any part of the plane, in hex units. */
export interface Figure {
  readonly box: Box;
  contains(point: Point): boolean;
}

const boxOfBand = (band: Band): Box => inset(boxAround(band), -Math.max(...band.map(({ radius }) => radius)));

export const hexesNear = (sheet: Sheet, band: Band): Hex[] => hexesIn(blockUnder(boxOfBand(band), sheet));

export const wedgeKey = (hex: Hex, wedge: Direction): number => hex * 6 + wedge;

/** Returns the wedges inside a figure, with the teeth filed off its edge and the notches filled. */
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

/** Paints the wedges inside a figure. With `over`, it paints only those of these terrains. */
export function paintFigure(sheet: Sheet, figure: Figure, terrain: Terrain, over?: readonly Terrain[]): Sheet {
  const hexes = hexesIn(blockUnder(figure.box, sheet));
  const inside = wedgesInside(figure, hexes);
  return updateTiles(sheet, hexes, (tile, hex) => {
    const isPainted = (wedge: Direction): boolean =>
      inside.has(wedgeKey(hex, wedge)) && (!over || over.includes(tile.wedges[wedge]));
    // A figure that only grazes a hex should not move the boundary of the course.
    const onlyGrazes = isOut(tile.wedges) && DIRECTIONS.filter(isPainted).length <= DIRECTIONS.length / 2;
    return onlyGrazes ? tile : withWedges(tile, terrain, isPainted);
  });
}

export function paintBand(sheet: Sheet, band: Band, terrain: Terrain, over?: readonly Terrain[]): Sheet {
  const gapTo = distanceTo(band);
  return paintFigure(sheet, { box: boxOfBand(band), contains: (point) => gapTo(point) <= 0 }, terrain, over);
}
