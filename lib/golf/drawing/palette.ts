import { mapValues } from 'es-toolkit';
import { BLACK, INK, PALETTES, type Palette, type Style, WHITE } from '../../core/drawing/palette';
import type { Paint } from '../../core/drawing/shapes';
import type { Point } from '../../core/geometry/plane';
import type { Theme } from '../course/look';
import type { ShownLie } from './lies';

export interface TerrainLook {
  readonly tint?: string;
  readonly edge?: Paint;
  /** These are the stripes that a mower leaves, or a hatching. */
  readonly stripes?: { readonly pen: Paint; readonly pitch: number; readonly degrees: number };
  /** These strokes along the edge show only inside it, as shallows or the shadow of a bunker's lip. */
  readonly rims?: readonly { readonly pen: Paint; readonly offset?: Point }[];
  readonly symbol?: string;
}

export interface TreeLook {
  readonly size: number;
  /** This share of the hexes deep in a wood has a tree. */
  readonly density: number;
  readonly lineWidth: number;
  readonly crowns: readonly string[];
  readonly light?: string;
  readonly shadow?: string;
}

/** A missing color leaves the paper bare. Widths are in hexes. */
export interface MapPalette extends Palette {
  /** It picks the symbols. */
  readonly theme: Theme;
  readonly terrain: Record<ShownLie, TerrainLook>;
  readonly symbolWidth: number;
  readonly tree: TreeLook;
  readonly grid: Paint;
  /** In an open grid, all but the short grass shows just the corners of its hexes. */
  readonly hasOpenGrid: boolean;
  /** This paints the dashes between two holes' grass. */
  readonly boundary: Paint;
  /** This colors the number of a hole on its grass. */
  readonly owner: string;
  readonly hill: string;
  /** This darkens the upper part of a slope. */
  readonly shade?: string;
  readonly flag: string;
  readonly zone: string;
  /** These color the lines of a shot: in the air, and after it has landed. */
  readonly flight: string;
  readonly drift: string;
}

/** One thick line says where play ends, at the edge of the sheet and around painted out of bounds. */
export const EDGE_OF_PLAY_WIDTH = 0.07;

const line = (stroke: string, width: number): Paint => ({ stroke, width });

/** Makes a rim that grows lighter toward the edge, in steps of these widths. */
const paling = (widths: readonly number[], opacity: number): TerrainLook['rims'] =>
  widths.map((width) => ({ pen: { ...line(WHITE, 2 * width), opacity } }));

const COLOR: MapPalette = {
  ...PALETTES.color,
  theme: 'parkland',
  terrain: {
    green: {
      tint: '#4fb56c',
      edge: line('#2f8a50', 0.05),
      stripes: { pen: line('#5fc079', 0.4), pitch: 0.8, degrees: 135 },
    },
    fairway: {
      tint: '#a3d370',
      edge: line('#74ab4c', 0.04),
      stripes: { pen: line('#b3dc83', 0.7), pitch: 1.4, degrees: 45 },
    },
    faded: { tint: '#d3e4b0' },
    rough: { tint: '#e7ebcb', symbol: '#aab77d' },
    sand: {
      tint: '#fbdf92',
      edge: line('#c2963c', 0.045),
      rims: [{ pen: { ...line('#8a5a14', 0.18), opacity: 0.2 }, offset: { x: 0.055, y: 0.07 } }],
      symbol: '#c49a45',
    },
    trees: { tint: '#7ba36b', edge: line('#648d59', 0.035), symbol: '#1f4a2c' },
    water: { tint: '#74bfe8', edge: line('#3a8cc0', 0.05), rims: paling([0.75, 0.45, 0.2], 0.13), symbol: '#e9f6fd' },
    out: {
      tint: '#ebe7e3',
      edge: line(PALETTES.color.accent, EDGE_OF_PLAY_WIDTH),
      stripes: { pen: line('#b9b0a9', 0.03), pitch: 0.5, degrees: 30 },
    },
  },
  symbolWidth: 0.032,
  tree: {
    size: 1,
    density: 1,
    lineWidth: 0.028,
    crowns: ['#3f7d49', '#4c8a4b', '#36734b'],
    light: '#6fa960',
    shadow: '#4f7a50',
  },
  grid: { stroke: '#2b4226', width: 0.02, opacity: 0.4 },
  hasOpenGrid: false,
  boundary: line(INK, 0.06),
  owner: '#2c5e2a',
  hill: '#6e3f15',
  shade: '#4f5a1e',
  flag: '#d3321f',
  zone: '#6b2f9e',
  flight: '#1558c0',
  drift: '#8e3fb8',
};

const inked = (edgeWidth: number): TerrainLook => ({ edge: line(BLACK, edgeWidth), symbol: BLACK });

/** The ink goes where the ball should: bold, mown short grass on nearly bare rough. */
const INK_SAVER: MapPalette = {
  ...PALETTES['ink-saver'],
  theme: 'parkland',
  terrain: {
    green: inked(0.09),
    fairway: inked(0.07),
    faded: {},
    rough: { symbol: BLACK },
    sand: inked(0.03),
    trees: inked(0.03),
    water: inked(0.055),
    out: { ...inked(EDGE_OF_PLAY_WIDTH), stripes: { pen: line(BLACK, 0.02), pitch: 0.5, degrees: 30 } },
  },
  symbolWidth: 0.02,
  tree: { size: 0.72, density: 0.55, lineWidth: 0.023, crowns: [WHITE] },
  grid: { stroke: BLACK, width: 0.017 },
  hasOpenGrid: true,
  owner: BLACK,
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
  const thinned = (paint: Paint): Paint => ({ ...paint, width: (paint.width ?? 0) * pen });
  return {
    ...palette,
    terrain: mapValues(palette.terrain, ({ edge, stripes, ...look }, lie) => ({
      ...look,
      edge: edge && (lie === 'out' ? edge : thinned(edge)),
      stripes: stripes && { ...stripes, pen: thinned(stripes.pen) },
    })),
    symbolWidth: palette.symbolWidth * pen,
    tree: { ...palette.tree, lineWidth: palette.tree.lineWidth * pen },
    boundary: thinned(palette.boundary),
    grid: thinned(palette.grid),
  };
}
