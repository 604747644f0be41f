/** The ground of a map, in hex units: terrain, symbols, hills and the grid. */

import { layer, painted, type Shape } from '../../core/drawing/shapes';
import { type Block, contains, growBlock, hexesIn } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { boxOfBlock } from '../../core/hex/positions';
import { hasShortGrass, type Sheet } from '../course/course';
import type { Difficulty } from '../course/terrain';
import { changedHexes, sameGround } from '../edit/paint';
import { drawGrid } from './grid';
import { drawHillArrows, drawSlopes } from './hills';
import { groundOfLies, type ShownGround, type ShownLie, shownGround, shownLieAt } from './lies';
import { PAINT_OVERLAYS, type PaintOverlay } from './paint-overlay';
import type { MapPalette } from './palette';
import { LINE_REACH } from './regions/regions';
import { drawEdges, drawSurfaces } from './surfaces';
import { drawWoods } from './woods';

export interface GroundOptions {
  readonly palette: MapPalette;
  /** Each hex shows as what it counts as at this difficulty, or else at standard. */
  readonly difficulty?: Difficulty;
  /** Leaves out the grid and the symbols, which are only noise in a thumbnail. */
  readonly plain?: boolean;
  readonly hasGrid?: boolean;
  /** Adds something that a designer has painted, and a player does not need to see. */
  readonly reveals?: PaintOverlay;
}

/** Draws what lies flat on a block, with symbols on the `marked` hexes. */
const drawTerrain = (
  sheet: Sheet,
  ground: ShownGround,
  marked: readonly Hex[],
  block: Block,
  palette: MapPalette,
): Shape[] => [
  ...drawSurfaces(ground, marked, boxOfBlock(block), palette),
  ...drawSlopes(sheet, ground.lies, palette),
  ...drawEdges(ground, palette),
];

/** Draws a block of a sheet. The ground ends where `known` does. */
export function drawGround(sheet: Sheet, shown: Block, options: GroundOptions, known = shown): Shape[] {
  const { palette, difficulty, plain, hasGrid = true, reveals } = options;
  const ground = shownGround(sheet, known, difficulty);
  const hexes = plain ? [] : hexesIn(shown);
  const terrain = drawTerrain(sheet, ground, hexes, shown, palette);
  if (plain) return terrain;
  return [
    layer('Terrain', terrain),
    layer('Trees', drawWoods(hexes, ground.lies, palette)),
    layer('Grid', hasGrid ? drawGrid(shown, ground.lies, palette) : []),
    layer('Hills', drawHillArrows(sheet, hexes, ground.lies, palette)),
    ...(reveals ? PAINT_OVERLAYS[reveals](sheet, hexes, palette) : []),
  ];
}

/** Draws a block just as the whole sheet has it. The caller has to clip what lies around it. */
export const drawPartOfGround = (sheet: Sheet, block: Block, options: GroundOptions): Shape[] =>
  drawGround(sheet, block, options, growBlock(block, LINE_REACH, sheet));

/** Draws only what a sheet has on top of some land, in flat colors. That is quick enough to follow a hand. */
export function drawOnTopOf(land: Sheet, sheet: Sheet, { palette, difficulty }: GroundOptions): Shape[] {
  const changed = changedHexes(land, sheet, sameGround);
  if (changed.length === 0) return [];
  const lieAt = (hex: Hex): ShownLie => {
    const lie = shownLieAt(sheet, hex, difficulty);
    return lie === shownLieAt(land, hex, difficulty) ? 'rough' : lie;
  };
  const around = new Set([...changed, ...changed.flatMap(neighbors)].filter((hex) => contains(sheet, hex)));
  const ground = groundOfLies(sheet, new Map([...around].map((hex) => [hex, lieAt(hex)])), difficulty);
  return [
    ...ground.regions.flatMap(({ kind, outline }) =>
      kind === 'rough' ? [] : painted(outline, { fill: palette.terrain[kind].tint }),
    ),
    ...drawEdges(ground, palette),
    ...drawWoods(changed, ground.lies, palette),
    ...drawHillArrows(sheet, changed, ground.lies, palette),
  ];
}

/** Draws a sheet's land without the grid, the arrows and all else that only a player needs. */
export function drawScenery(sheet: Sheet, palette: MapPalette): Shape[] {
  const ground = shownGround(sheet, sheet);
  // In black alone, a line drawn over the grass would be lost among its hatching.
  const marked = hexesIn(sheet).filter((hex) => palette.style === 'color' || !hasShortGrass(sheet, hex));
  return [...drawTerrain(sheet, ground, marked, sheet, palette), ...drawWoods(marked, ground.lies, palette)];
}
