/** Paints smooth figures onto the hexes, wedge by wedge. */

import { type Box, boxAround, inset, type Point } from '../../core/geometry/plane';
import type { Loop } from '../../core/geometry/region';
import { hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { blockUnder } from '../../core/hex/positions';
import {
  centerOfWedge,
  hexOfWedge,
  sideOfWedge,
  type Wedge,
  wedgeOf,
  wedgesBeside,
  wedgesOfBlock,
  wedgesWithin,
} from '../../core/hex/wedges';
import { groupBy } from '../../core/lists';
import { type Sheet, tileAt } from '../course/course';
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

/** Returns the wedges inside a figure, with the teeth filed off its edge and the notches filled. */
function wedgesInside(figure: Figure, sheet: Sheet): Wedge[] {
  const wedges = wedgesOfBlock(blockUnder(figure.box, sheet));
  const isBacked = (among: Set<Wedge>, wedge: Wedge): boolean =>
    wedgesBeside(wedge).filter((each) => among.has(each)).length >= 2;
  const sampled = new Set(wedges.filter((wedge) => figure.contains(centerOfWedge(wedge))));
  const filed = new Set([...sampled].filter((wedge) => isBacked(sampled, wedge)));
  // A figure of just a few wedges is all teeth.
  return filed.size < 3 ? [...sampled] : wedges.filter((wedge) => filed.has(wedge) || isBacked(filed, wedge));
}

/** Returns undefined off the sheet. */
export const terrainOfWedge = (sheet: Sheet, wedge: Wedge): Terrain | undefined =>
  tileAt(sheet, hexOfWedge(wedge))?.wedges[sideOfWedge(wedge)];

export function paintWedges(sheet: Sheet, wedges: Iterable<Wedge>, terrain: Terrain): Sheet {
  const byHex = groupBy(wedges, hexOfWedge);
  return updateTiles(sheet, byHex.keys(), (tile, hex) => {
    const painted = byHex.get(hex) as Wedge[];
    // A shape that only grazes a hex should not move the boundary of the course.
    const onlyGrazes = (terrain === 'out' || isOut(tile.wedges)) && painted.length <= DIRECTIONS.length / 2;
    return onlyGrazes ? tile : withWedges(tile, terrain, (side) => painted.includes(wedgeOf(hex, side)));
  });
}

/** Paints the wedges inside a figure. With `over`, it paints only those of these terrains. */
export function paintFigure(sheet: Sheet, figure: Figure, terrain: Terrain, over?: readonly Terrain[]): Sheet {
  const isOpen = (wedge: Wedge): boolean => !over || over.includes(terrainOfWedge(sheet, wedge) as Terrain);
  return paintWedges(sheet, wedgesInside(figure, sheet).filter(isOpen), terrain);
}

/** Fills a line that is drawn by hand, whichever way it runs and however it crosses itself. */
export const paintOutline = (sheet: Sheet, loop: Loop, terrain: Terrain): Sheet =>
  paintWedges(
    sheet,
    [loop, loop.toReversed()].flatMap((each) => [...wedgesWithin([each], sheet)]),
    terrain,
  );

export function paintBand(sheet: Sheet, band: Band, terrain: Terrain, over?: readonly Terrain[]): Sheet {
  const gapTo = distanceTo(band);
  return paintFigure(sheet, { box: boxOfBand(band), contains: (point) => gapTo(point) <= 0 }, terrain, over);
}
