import { moved, polyline } from '../../core/drawing/paths';
import { type Path, painted, type Segment, type Shape } from '../../core/drawing/shapes';
import { between, type Point, plus, times } from '../../core/geometry/plane';
import { type Block, hexesIn, inBlock } from '../../core/hex/grid';
import { DIRECTIONS, type Hex, step, turn } from '../../core/hex/hex';
import { centerOf, cornerOf, wedgeCenter } from '../../core/hex/positions';
import { type Sheet, type Tile, tileAt } from '../course/course';
import {
  byTerrain,
  type Difficulty,
  isOut,
  solid,
  TERRAINS,
  type Terrain,
  terrainOf,
  type Wedges,
} from '../course/terrain';
import { outlineOf, type Run, runsOf, terrainOutlines } from './outlines';
import type { MapPalette } from './palette';
import { hillArrow, paintHills, paintSymbols, SYMBOLS } from './symbols';

export interface GroundOptions {
  readonly palette: MapPalette;
  /** Shows each mixed hex as the one terrain that this difficulty makes of it. */
  readonly resolve?: Difficulty;
  /** Leaves out grid, symbols and areas, which are only noise in a thumbnail. */
  readonly plain?: boolean;
}

/** Later ones draw their edge over their neighbors'. */
const LAYERS: readonly Terrain[] = ['rough', 'trees', 'fairway', 'green', 'sand', 'water', 'out'];

/** By the number of wedges in a run. */
const SYMBOL_SCALES = [0, 0.4, 0.55, 0.66, 0.78, 0.86, 1];

function middleOfRun(hex: Hex, { start, length }: Run): Point {
  if (length === 6) return centerOf(hex);
  const centers = Array.from({ length }, (_, index) => wedgeCenter(hex, turn(start, index)));
  return times(centers.reduce(plus), 1 / length);
}

function drawSymbols(ground: ReadonlyMap<Hex, Wedges>, sheet: Sheet, palette: MapPalette): Shape[] {
  const paths = byTerrain((): Segment[] => []);
  const hills: Segment[] = [];
  for (const [hex, wedges] of ground) {
    const { hill } = tileAt(sheet, hex) as Tile;
    if (hill !== null) hills.push(...hillArrow(centerOf(hex), hill));
    for (const run of runsOf(wedges)) {
      const isHazard = TERRAINS.indexOf(run.terrain) > TERRAINS.indexOf('rough');
      if (!isHazard && (hill !== null || run.length < 3)) continue;
      paths[run.terrain].push(...moved(SYMBOLS[run.terrain], middleOfRun(hex, run), SYMBOL_SCALES[run.length]));
    }
  }
  return [...LAYERS.flatMap((terrain) => paintSymbols(terrain, paths[terrain], palette)), paintHills(hills, palette)];
}

/** Every side once: each hex draws its upper three, and the others where it has no neighbor. */
function gridLines(hexes: readonly Hex[], block: Block): Path {
  return hexes.flatMap((hex) => [
    ...polyline([5, 0, 1, 2].map((corner) => cornerOf(hex, corner))),
    ...([2, 3, 4] as const)
      .filter((side) => !inBlock(block, step(hex, side)))
      .flatMap((side) => polyline([cornerOf(hex, side), cornerOf(hex, side + 1)])),
  ]);
}

/** A dash on each side between two areas in bounds. Dashes drawn singly line up however the map is cut into parts. */
function areaDashes(hexes: readonly Hex[], sheet: Sheet): Path {
  return hexes.flatMap((hex) =>
    DIRECTIONS.slice(0, 3).flatMap((side) => {
      const other = tileAt(sheet, step(hex, side));
      const own = tileAt(sheet, hex) as Tile;
      if (!other || other.area === own.area || isOut(own.wedges) || isOut(other.wedges)) return [];
      const [from, to] = [cornerOf(hex, side), cornerOf(hex, side + 1)];
      return polyline([between(from, to, 0.24), between(from, to, 0.76)]);
    }),
  );
}

/** The terrain, grid, hills and area boundaries of a block of a sheet, in hex units. */
export function drawGround(sheet: Sheet, block: Block, { palette, resolve, plain }: GroundOptions): Shape[] {
  const hexes = hexesIn(block);
  const ground = new Map(
    hexes.map((hex) => {
      const { wedges } = tileAt(sheet, hex) as Tile;
      return [hex, resolve ? solid(terrainOf(wedges, resolve)) : wedges];
    }),
  );
  const outlines = terrainOutlines(ground);
  const border = outlineOf(hexes);
  const regions = LAYERS.flatMap((terrain) => {
    const { tint, edge, edgeWidth } = palette.terrain[terrain];
    if (!tint && edgeWidth === 0) return [];
    // Rough lies under everything, so that no seam of paper shows between regions.
    const path = terrain === 'rough' ? border : outlines[terrain];
    return [painted(path, { fill: tint, stroke: edgeWidth > 0 ? edge : undefined, width: edgeWidth })];
  });
  if (plain) return regions;
  return [
    ...regions,
    painted(gridLines(hexes, block), palette.grid),
    ...drawSymbols(ground, sheet, palette),
    painted(areaDashes(hexes, sheet), palette.boundary),
  ];
}
