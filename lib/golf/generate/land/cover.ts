/** Grows woods, dunes and slopes on a landscape. They are thickest between the holes, which frames each one. */

import type { Random } from '../../../core/dice/random';
import { gap, type Point, plus } from '../../../core/geometry/plane';
import { hexesIn } from '../../../core/hex/grid';
import { colOf, DIRECTIONS, type Direction, type Hex } from '../../../core/hex/hex';
import { centerOf, directionToward, wedgeCenter } from '../../../core/hex/positions';
import { groupBy } from '../../../core/lists';
import { clamp, mean } from '../../../core/numbers';
import { type Sheet, type Tile, terrainAt, tileAt } from '../../course/course';
import { solid, type Terrain, type Wedges } from '../../course/terrain';
import { updateTiles } from '../../edit/paint';
import { distanceToAny } from '../../shaping/bands';
import { distanceToHexes } from '../routing/clearance';
import type { Slot } from '../routing/slot';
import type { LandTheme, TerrainCover } from '../themes';
import { noiseOf } from './noise';
import type { BareLand } from './waters';

/** Nothing grows within this many hexes of the clubhouse. */
const LAWN = 5.5;
/** A hex whose middle is this far from the edge of a patch lies wholly on one side of it. */
const CLEAR_CUT = 0.5;
/** A terrace and the bank below it are this many hexes wide together. */
const TERRACE = 9;

/** The land falls toward its water in terraces, with level ground between their banks. */
function slopesOf(sheet: Sheet, share: number, random: Random): (hex: Hex) => Direction | null {
  const rise = noiseOf(12, random);
  const wet = hexesIn(sheet).filter((hex) => terrainAt(sheet, hex) === 'water');
  const byColumn = groupBy(wet, colOf);
  return (hex) => {
    const point = centerOf(hex);
    const fall = mean((byColumn.get(colOf(hex)) ?? wet).map((each) => centerOf(each).y)) - point.y;
    const level = (Math.abs(fall) + 3 * rise(point)) / TERRACE + 10.6;
    return level - Math.floor(level) < share ? directionToward(point, plus(point, { x: 0, y: fall })) : null;
  };
}

export function withCover(
  { sheet, clubhouse }: BareLand,
  slots: readonly Slot[],
  theme: LandTheme,
  random: Random,
): Sheet {
  const outsideSlots = distanceToAny(slots.map(({ footprint }) => footprint));
  const water = distanceToHexes(sheet, (hex) => terrainAt(sheet, hex) === 'water');
  /** The result is above 0 where the terrain grows. */
  const growthOf = ({ cover, grain, framing }: TerrainCover): ((point: Point) => number) => {
    const noise = noiseOf(grain, random);
    return (point) => {
      const outside = outsideSlots(point);
      const onBorder = clamp(1 - Math.abs(outside + 0.2) / 2.2, outside > 0 ? 0.45 : -0.6, 1);
      const open = Math.min(gap(point, clubhouse) - LAWN, water(point) - 0.7);
      return Math.min(noise(point) + cover + framing * onBorder, open / 2);
    };
  };
  const covers = (['trees', 'sand'] as const).flatMap((terrain) =>
    theme[terrain] ? { terrain, growthAt: growthOf(theme[terrain]) } : [],
  );
  const terrainOn = (point: Point): Terrain => covers.find(({ growthAt }) => growthAt(point) > 0)?.terrain ?? 'rough';
  const wedgesOf = (hex: Hex): Wedges => {
    const [middle, { wedges }] = [centerOf(hex), tileAt(sheet, hex) as Tile];
    if (wedges.some((terrain) => terrain !== 'rough')) return wedges;
    if (covers.every(({ growthAt }) => Math.abs(growthAt(middle)) > CLEAR_CUT)) return solid(terrainOn(middle));
    return DIRECTIONS.map((wedge) => terrainOn(wedgeCenter(hex, wedge)));
  };
  const slopeOn = theme.slopes > 0 ? slopesOf(sheet, theme.slopes, random) : null;
  return updateTiles(sheet, hexesIn(sheet), (tile, hex) => {
    const wedges = wedgesOf(hex);
    const maySlope = wedges.every((terrain) => terrain === 'rough') && gap(centerOf(hex), clubhouse) > LAWN;
    return { ...tile, wedges, hill: maySlope && slopeOn ? slopeOn(hex) : null };
  });
}
