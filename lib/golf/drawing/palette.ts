import { BLACK, INK, PALETTES, type Palette, type Style, WHITE } from '../../core/drawing/palette';
import type { Paint } from '../../core/drawing/shapes';
import type { Theme } from '../course/look';
import { byTerrain, type Terrain } from '../course/terrain';

export interface TerrainLook {
  readonly tint?: string;
  /** With a fringe, tint and edge follow a flowing line, and this paler tint fills the rest of the terrain's hexes. */
  readonly fringe?: string;
  readonly edge?: string;
  readonly edgeWidth: number;
  /** A mower leaves stripes of this color. */
  readonly mowing?: Paint & { readonly pitch: number; readonly degrees: number };
  readonly symbol?: string;
}

export interface TreeLook {
  readonly size: number;
  readonly lineWidth: number;
  readonly crowns: readonly string[];
  readonly light?: string;
  readonly shadow?: string;
}

/** A missing color leaves the paper bare. Widths are in hexes. */
export interface MapPalette extends Palette {
  /** It picks the symbols. */
  readonly theme: Theme;
  readonly terrain: Record<Terrain, TerrainLook>;
  readonly symbolWidth: number;
  readonly tree: TreeLook;
  readonly grid: Paint;
  /** In an open grid, all but the short grass shows just the corners of its hexes. */
  readonly hasOpenGrid: boolean;
  /** A mixed hex may have a dot in the color of what it counts as, which a flowing outline leaves in doubt. */
  readonly hasLieDots: boolean;
  /** This colors the dashes between the holes' areas. */
  readonly boundary: Paint;
  readonly hill: string;
  readonly flag: string;
  readonly zone: string;
  /** These color the lines of a shot: in the air, and after it has landed. */
  readonly flight: string;
  readonly drift: string;
}

/** One thick line says where play ends, at the edge of the sheet and around painted out of bounds. */
export const EDGE_OF_PLAY_WIDTH = 0.07;

const COLOR: MapPalette = {
  ...PALETTES.color,
  theme: 'parkland',
  terrain: {
    green: {
      tint: '#4fb56c',
      fringe: '#79c87e',
      edge: '#2f8a50',
      edgeWidth: 0.05,
      mowing: { stroke: '#5fc079', width: 0.4, pitch: 0.8, degrees: 135 },
    },
    fairway: {
      tint: '#a3d370',
      fringe: '#c9e29b',
      edge: '#74ab4c',
      edgeWidth: 0.04,
      mowing: { stroke: '#b3dc83', width: 0.7, pitch: 1.4, degrees: 45 },
    },
    rough: { tint: '#e7ebcb', edgeWidth: 0, symbol: '#aab77d' },
    sand: { tint: '#fbdf92', fringe: '#f9e9b1', edge: '#c2963c', edgeWidth: 0.055, symbol: '#b98c33' },
    trees: { tint: '#7ba36b', fringe: '#bfd2a3', edgeWidth: 0, symbol: '#1f4a2c' },
    water: { tint: '#74bfe8', fringe: '#bfe2ef', edge: '#3a8cc0', edgeWidth: 0.055, symbol: '#e9f6fd' },
    out: { tint: '#ebe7e3', edge: PALETTES.color.accent, edgeWidth: EDGE_OF_PLAY_WIDTH, symbol: '#a39890' },
  },
  symbolWidth: 0.032,
  tree: { size: 1, lineWidth: 0.028, crowns: ['#3f7d49', '#4c8a4b', '#36734b'], light: '#6fa960', shadow: '#4f7a50' },
  grid: { stroke: '#2b4226', width: 0.02, opacity: 0.38 },
  hasOpenGrid: false,
  hasLieDots: true,
  boundary: { stroke: INK, width: 0.06 },
  hill: '#6e3f15',
  flag: '#d3321f',
  zone: '#6b2f9e',
  flight: '#1558c0',
  drift: '#8e3fb8',
};

const inked = (edgeWidth: number): TerrainLook => ({ edge: BLACK, edgeWidth, symbol: BLACK });

/** The ink goes where the ball should: bold, mown short grass on nearly bare rough. */
const INK_SAVER: MapPalette = {
  ...PALETTES['ink-saver'],
  theme: 'parkland',
  terrain: {
    green: inked(0.1),
    fairway: inked(0.085),
    rough: inked(0),
    sand: inked(0.03),
    trees: inked(0.03),
    water: inked(0.04),
    out: inked(EDGE_OF_PLAY_WIDTH),
  },
  symbolWidth: 0.02,
  tree: { size: 0.68, lineWidth: 0.017, crowns: [WHITE] },
  grid: { stroke: BLACK, width: 0.017 },
  hasOpenGrid: true,
  hasLieDots: false,
  boundary: { stroke: BLACK, width: 0.065 },
  hill: BLACK,
  flag: BLACK,
  zone: BLACK,
  flight: BLACK,
  drift: BLACK,
};

/** These are the palettes of parkland. `paletteOf` gives a course's own. */
export const MAP_PALETTES: Record<Style, MapPalette> = { color: COLOR, 'ink-saver': INK_SAVER };

/** The lines are made for hexes of this size. */
const USUAL_HEX_MM = 5;
const FINEST_PEN = 0.35;

/** In ink saver the pen grows less than the hexes do, so a larger map takes no more ink than it needs. */
export function paletteFor(palette: MapPalette, hexMm: number): MapPalette {
  if (palette.style !== 'ink-saver' || hexMm <= USUAL_HEX_MM) return palette;
  const pen = Math.max(FINEST_PEN, USUAL_HEX_MM / hexMm);
  return {
    ...palette,
    terrain: byTerrain((terrain) => ({
      ...palette.terrain[terrain],
      edgeWidth: palette.terrain[terrain].edgeWidth * (terrain === 'out' ? 1 : pen),
    })),
    symbolWidth: palette.symbolWidth * pen,
    tree: { ...palette.tree, lineWidth: palette.tree.lineWidth * pen },
    boundary: { ...palette.boundary, width: (palette.boundary.width ?? 0) * pen },
    grid: { ...palette.grid, width: (palette.grid.width ?? 0) * pen },
  };
}
