import { DIRECTIONS, type Hex, step, turn } from '../../core/hex/hex';
import { type Sheet, teesAndCupOf, tileAt } from '../course/course';
import { isMixed, isOut, TERRAINS, type Terrain } from '../course/terrain';
import { updateTiles } from './paint';

/** With more wedges, the hex would count as the other terrain. */
const MOST_WEDGES = 3;

/**
 * Rounds blocky edges: where a harder terrain wraps around a corner of a hex, it takes the wedges there.
 * No hex changes what it counts as at standard difficulty.
 */
export function softenEdges(sheet: Sheet, hexes: Iterable<Hex>): Sheet {
  const landmarks = new Set(sheet.holes.flatMap(teesAndCupOf));
  return updateTiles(sheet, hexes, (tile, hex) => {
    if (isMixed(tile.wedges) || landmarks.has(hex)) return tile;
    const [own] = tile.wedges;
    // An edge that already runs through a mixed neighbor is soft enough, and out of bounds has no wedges.
    const around = DIRECTIONS.map((side): Terrain => {
      const { wedges } = tileAt(sheet, step(hex, side)) ?? tile;
      return isMixed(wedges) || isOut(wedges) ? own : wedges[0];
    });
    const sides = DIRECTIONS.filter((side) => TERRAINS.indexOf(around[side]) > TERRAINS.indexOf(own));
    const alike = (side: (typeof sides)[number]): number =>
      [-1, 1].filter((way) => around[turn(side, way)] === around[side]).length;
    const wrapped = sides.filter((side) => alike(side) > 0);
    const taken = wrapped.length <= MOST_WEDGES ? wrapped : wrapped.filter((side) => alike(side) === 2);
    if (taken.length > MOST_WEDGES) return tile;
    return { ...tile, wedges: DIRECTIONS.map((side) => (taken.includes(side) ? around[side] : own)) };
  });
}
