import { BLACK, INK, PALETTES, type Palette, type Style } from '../../core/drawing/palette';
import type { Paint } from '../../core/drawing/shapes';
import { byTerrain, type Terrain } from '../course/terrain';

export interface TerrainLook {
  readonly tint?: string;
  readonly edge?: string;
  readonly edgeWidth: number;
  readonly symbol?: string;
  readonly symbolFill?: string;
}

/** A missing color leaves the paper bare. Widths are in hexes. */
export interface MapPalette extends Palette {
  readonly terrain: Record<Terrain, TerrainLook>;
  readonly symbolWidth: number;
  readonly grid: Paint;
  /** The dashes between the holes' areas. */
  readonly boundary: Paint;
  readonly hill: string;
  readonly flag: string;
  readonly zone: string;
  readonly zoneTint?: string;
}

/** One thick line says where play ends, at the edge of the sheet and around painted out of bounds. */
export const EDGE_OF_PLAY_WIDTH = 0.07;

const COLOR: MapPalette = {
  ...PALETTES.color,
  terrain: {
    green: { tint: '#56b870', edge: '#2c7d4a', edgeWidth: 0.06, symbol: '#c9f0cf' },
    fairway: { tint: '#a9d678', edge: '#7fb257', edgeWidth: 0.045, symbol: '#c6e79d' },
    rough: { tint: '#e3e9c3', edgeWidth: 0, symbol: '#adba7f' },
    sand: { tint: '#fbe29b', edge: '#c9a046', edgeWidth: 0.05, symbol: '#b98c33' },
    trees: { tint: '#8bab74', edgeWidth: 0, symbol: '#24502f', symbolFill: '#467f4c' },
    water: { tint: '#86c9ec', edge: '#3f8fc0', edgeWidth: 0.06, symbol: '#2f7fb3' },
    out: { tint: '#ebe7e3', edge: PALETTES.color.accent, edgeWidth: EDGE_OF_PLAY_WIDTH, symbol: '#a39890' },
  },
  symbolWidth: 0.036,
  grid: { stroke: '#2b4226', width: 0.016, opacity: 0.32 },
  boundary: { stroke: INK, width: 0.06, opacity: 0.8 },
  hill: '#7a4a1e',
  flag: '#dc3b2c',
  zone: '#b8431d',
  zoneTint: '#ffd2a1',
};

const INK_EDGES: Record<Terrain, number> = {
  green: 0.045,
  fairway: 0.028,
  rough: 0,
  sand: 0.028,
  trees: 0,
  water: 0.034,
  out: EDGE_OF_PLAY_WIDTH,
};

const INK_SAVER: MapPalette = {
  ...PALETTES['ink-saver'],
  // Bare fairway stands out best, and leaves room for pencil lines.
  terrain: byTerrain((terrain) => ({
    edge: BLACK,
    edgeWidth: INK_EDGES[terrain],
    symbol: terrain === 'fairway' ? undefined : BLACK,
  })),
  symbolWidth: 0.019,
  grid: { stroke: BLACK, width: 0.011 },
  boundary: { stroke: BLACK, width: 0.048 },
  hill: BLACK,
  flag: BLACK,
  zone: BLACK,
};

export const MAP_PALETTES: Record<Style, MapPalette> = { color: COLOR, 'ink-saver': INK_SAVER };
