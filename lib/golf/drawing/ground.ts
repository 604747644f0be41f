import { WHITE } from '../../core/drawing/palette';
import { polyline } from '../../core/drawing/paths';
import { layer, type Path, painted, type Segment, type Shape, stamped } from '../../core/drawing/shapes';
import { between } from '../../core/geometry/plane';
import { type Block, contains, growBlock, hexesIn } from '../../core/hex/grid';
import { type Hex, step } from '../../core/hex/hex';
import { CORNERS, centerOf, cornerOf } from '../../core/hex/positions';
import { hasShortGrass, holeIndexesOf, type Sheet, type Tile, tileAt } from '../course/course';
import { type Difficulty, isOpenGround, isOut, isShortGrass, solid, terrainOf, type Wedges } from '../course/terrain';
import { FLOW_REACH } from './flowing-outline';
import { exactOutline, outlineOfHexes, terrainLoops, type WedgesByHex } from './outlines';
import type { MapPalette } from './palette';
import { drawRegions } from './regions';
import { type HillAt, marksOn, paintHills, paintLieDots, paintMarks } from './symbols';

export interface GroundOptions {
  readonly palette: MapPalette;
  /** Shows each mixed hex as the one terrain that this difficulty makes of it. */
  readonly difficulty?: Difficulty;
  /** Leaves out grid, symbols and areas, which are only noise in a thumbnail. */
  readonly plain?: boolean;
  readonly hasGrid?: boolean;
}

const UPPER_CORNERS = [5, 0, 1, 2].map((corner) => CORNERS[corner]);
const UPPER_SIDES = polyline(UPPER_CORNERS);

/** In an open grid, this much of a side shows at each of its ends. */
const STUB = 0.27;
const UPPER_STUBS = UPPER_CORNERS.flatMap((corner, index) => {
  const [before, after] = [index - 1, index + 1].map((other) =>
    UPPER_CORNERS[other] ? [between(corner, UPPER_CORNERS[other], STUB)] : [],
  );
  return polyline([...before, corner, ...after]);
});

/** Draws every side once: each hex draws its upper three, and the others where it has no neighbor. */
function drawGrid(
  hexes: readonly Hex[],
  block: Block,
  ground: WedgesByHex,
  { grid, hasOpenGrid }: MapPalette,
): Shape[] {
  const isOpen = (hex: Hex): boolean => hasOpenGrid && !ground.get(hex)?.some(isShortGrass);
  const isAtTheRim = (hex: Hex): boolean =>
    !contains(block, step(hex, 2)) || !contains(block, step(hex, 3)) || !contains(block, step(hex, 4));
  const lowerSides = hexes
    .filter(isAtTheRim)
    .flatMap((hex) =>
      ([2, 3, 4] as const)
        .filter((side) => !contains(block, step(hex, side)))
        .flatMap((side) => polyline([cornerOf(hex, side), cornerOf(hex, side + 1)])),
    );
  return [
    stamped(UPPER_SIDES, hexes.filter((hex) => !isOpen(hex)).map(centerOf), grid),
    stamped(UPPER_STUBS, hexes.filter(isOpen).map(centerOf), grid),
    painted(lowerSides, grid),
  ];
}

/** Draws a dash on each side between two areas in bounds. Dashes drawn singly line up however the map is cut into parts. */
function areaDashes(hexes: readonly Hex[], sheet: Sheet): Path {
  const dashes: Segment[] = [];
  for (const hex of hexes) {
    const own = tileAt(sheet, hex) as Tile;
    for (const side of [0, 1, 2] as const) {
      const other = tileAt(sheet, step(hex, side));
      if (!other || other.area === own.area || isOut(own.wedges) || isOut(other.wedges)) continue;
      const [from, to] = [cornerOf(hex, side), cornerOf(hex, side + 1)];
      dashes.push(...polyline([between(from, to, 0.24), between(from, to, 0.76)]));
    }
  }
  return dashes;
}

/** Tells whether a hex has grass of another page's hole, which plays as rough for all on this page. */
function hasOthersGrass(sheet: Sheet, hex: Hex): boolean {
  const { area, wedges } = tileAt(sheet, hex) as Tile;
  return typeof area === 'number' && sheet.holes[area]?.offPage === 'elsewhere' && wedges.some(isShortGrass);
}

/** Fades the short grass on some hexes toward a tint. */
function fadeGrass(hexes: readonly Hex[], ground: WedgesByHex, tint: string): Shape {
  const grassOn = (hex: Hex): Wedges =>
    (ground.get(hex) ?? []).map((each) => (isShortGrass(each) ? 'fairway' : 'rough'));
  const grass = new Map(hexes.map((hex) => [hex, grassOn(hex)]));
  return painted(exactOutline(terrainLoops(grass, ['fairway']).fairway, grass), { fill: tint, opacity: 0.62 });
}

/** Draws the terrain, grid, hills and area boundaries of a block of a sheet, in hex units. The ground ends where `known` does. */
export function drawGround(sheet: Sheet, shown: Block, options: GroundOptions, known = shown): Shape[] {
  const { palette, difficulty, plain, hasGrid = true } = options;
  const hexes = hexesIn(shown);
  const ground = new Map(
    hexesIn(known).map((hex) => {
      const { wedges } = tileAt(sheet, hex) as Tile;
      return [hex, difficulty ? solid(terrainOf(wedges, difficulty)) : wedges];
    }),
  );
  const { tint } = palette.terrain.rough;
  const isShared = holeIndexesOf(sheet).length < sheet.holes.length;
  const others = isShared ? [...ground.keys()].filter((hex) => hasOthersGrass(sheet, hex)) : [];
  // Black ink cannot fade, so it leaves such grass out. A hex with a hazard has to keep its shares.
  if (!tint) for (const hex of others) if (ground.get(hex)?.every(isOpenGround)) ground.set(hex, solid('rough'));
  // Rough lies under everything, so that no seam of paper shows between regions.
  const regions = [painted(outlineOfHexes(hexes), { fill: tint }), ...drawRegions(ground, palette, shown)];
  if (plain) return regions;
  const hillAt: HillAt = (hex) => (tileAt(sheet, hex) as Tile).hill;
  const dashes = areaDashes(hexes, sheet);
  return [
    layer('Terrain', [...regions, ...(tint && others.length > 0 ? [fadeGrass(others, ground, tint)] : [])]),
    layer('Symbols', paintMarks(marksOn(hexes, ground, hillAt), palette)),
    layer('Grid', hasGrid ? drawGrid(hexes, shown, ground, palette) : []),
    layer('Lies and hills', [...paintLieDots(hexes, ground, palette), ...paintHills(hexes, hillAt, palette)]),
    layer('Areas', [painted(dashes, { stroke: WHITE, width: 0.14 }), painted(dashes, palette.boundary)]),
  ];
}

/** Draws a block just as the whole sheet has it. The caller has to clip what lies around it. */
export const drawPartOfGround = (sheet: Sheet, block: Block, options: GroundOptions): Shape[] =>
  drawGround(sheet, block, options, growBlock(block, FLOW_REACH, sheet));

/** Draws a sheet's terrain and symbols, without the grid, the areas and all else that only a player needs. */
export function drawScenery(sheet: Sheet, palette: MapPalette): Shape[] {
  const hexes = hexesIn(sheet);
  const ground = new Map(hexes.map((hex) => [hex, (tileAt(sheet, hex) as Tile).wedges]));
  // In black alone, a line drawn over the grass would be lost among its hatching.
  const marked = palette.style === 'ink-saver' ? hexes.filter((hex) => !hasShortGrass(sheet, hex)) : hexes;
  return [
    ...drawGround(sheet, sheet, { palette, plain: true }),
    ...paintMarks(
      marksOn(marked, ground, () => null),
      palette,
    ),
  ];
}
