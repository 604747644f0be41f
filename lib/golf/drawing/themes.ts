/** A course's palette: its theme, with the designer's changes. All shades follow from a few colors. */
import { grayOf, mix, noLighterThan, overprinted } from '../../core/drawing/color';
import { BLACK, type Style, WHITE } from '../../core/drawing/palette';
import { type ColorName, type Look, type Theme, titleFontOf } from '../course/look';
import { byTerrain, type Terrain } from '../course/terrain';
import { MAP_PALETTES, type MapPalette, type TerrainLook, type TreeLook } from './palette';

type Colors = Record<ColorName, string>;

interface ThemeLook {
  readonly title: string;
  readonly colors: Colors;
  /** These color the crowns, and what lies light on them. */
  readonly tree?: readonly [crown: string, light: string];
  readonly isMown: boolean;
}

const PARKLAND = MAP_PALETTES.color;

export const THEME_LOOKS: Record<Theme, ThemeLook> = {
  parkland: {
    title: 'Parkland',
    colors: { ...byTerrain((terrain) => PARKLAND.terrain[terrain].tint as string), title: PARKLAND.accent },
    isMown: true,
  },
  links: {
    title: 'Links',
    colors: {
      green: '#4fa67a',
      fairway: '#aecb82',
      rough: '#f1ead0',
      sand: '#f7d582',
      trees: '#a9b06e',
      water: '#6db4d0',
      out: '#dedcd8',
      title: '#1c4966',
    },
    tree: ['#55733a', '#f7d53c'],
    isMown: true,
  },
  desert: {
    title: 'Desert',
    colors: {
      green: '#35a06c',
      fairway: '#96cb70',
      rough: '#f5dfbd',
      sand: '#fffbea',
      trees: '#cdb57a',
      water: '#4cc0d0',
      out: '#e5b79c',
      title: '#96391a',
    },
    tree: ['#4b9147', '#8a5a2b'],
    isMown: true,
  },
  winter: {
    title: 'Winter',
    colors: {
      green: '#58b094',
      fairway: '#aedbc4',
      rough: '#f3f7fc',
      sand: '#f0d9a6',
      trees: '#b5c9d2',
      water: '#7caae4',
      out: '#e3dfe9',
      title: '#27467a',
    },
    tree: ['#2c6356', WHITE],
    isMown: false,
  },
  survey: {
    title: 'Old survey map',
    colors: {
      green: '#8fa96c',
      fairway: '#cdd092',
      rough: '#f5ecd4',
      sand: '#efc98a',
      trees: '#cbc39a',
      water: '#a3c6c6',
      out: '#ead3c4',
      title: '#5c3517',
    },
    tree: ['#93a06a', '#b9c08c'],
    isMown: false,
  },
};

const DARK = '#2a2114';

/** Returns a color for a line that shows on a tint, however dark that is. */
const against = (tint: string, strength: number): string => mix(tint, grayOf(tint) < 0.4 ? WHITE : DARK, strength);

/** A symbol stands out this much from its tint, if not by a half. */
const SYMBOL_STRENGTHS: Partial<Record<Terrain, number>> = { rough: 0.3, sand: 0.35, trees: 0.8 };

function terrainLook(terrain: Terrain, colors: Colors, isMown: boolean): TerrainLook {
  const [tint, { edge, stripes, rims, symbol }] = [colors[terrain], PARKLAND.terrain[terrain]];
  const isOut = terrain === 'out';
  const hasFoam = terrain === 'water' && grayOf(tint) < 0.7;
  const stripe = isOut ? against(tint, 0.25) : mix(tint, WHITE, 0.14);
  return {
    tint,
    edge: edge && { ...edge, stroke: isOut ? colors.title : against(tint, terrain === 'trees' ? 0.2 : 0.35) },
    stripes: stripes && (isMown || isOut) ? { ...stripes, pen: { ...stripes.pen, stroke: stripe } } : undefined,
    rims,
    symbol: symbol && (hasFoam ? mix(tint, WHITE, 0.85) : against(tint, SYMBOL_STRENGTHS[terrain] ?? 0.5)),
  };
}

function treeLook(
  tint: string,
  [crown, light] = [mix(tint, DARK, 0.35), mix(tint, WHITE, 0.1)] as readonly string[],
): TreeLook {
  const crowns = [crown, mix(crown, WHITE, 0.07), mix(crown, BLACK, 0.08)];
  return { ...PARKLAND.tree, crowns, light, shadow: mix(tint, DARK, 0.3) };
}

/** Shade is the ground's own hue, deepened: warm on dunes, and blue on snow. */
const shadeOf = (rough: string): string => noLighterThan(overprinted(rough, 9), 0.3);

/** Titles are read on white, and white is read on them. */
const LIGHTEST_TITLE = 0.42;

export const colorsOf = ({ theme = 'parkland', colors }: Look): Colors => ({ ...THEME_LOOKS[theme].colors, ...colors });

function inColor(look: Look): MapPalette {
  const { theme = 'parkland', colors: own = {} } = look;
  const { tree, isMown } = THEME_LOOKS[theme];
  const accent = noLighterThan(colorsOf(look).title, LIGHTEST_TITLE);
  const colors = { ...colorsOf(look), title: accent };
  // Parkland's shades are tuned one by one, and stay until the designer changes their color.
  const isTuned = (...names: readonly ColorName[]): boolean => theme === 'parkland' && !names.some((name) => own[name]);
  const ink = mix(accent, BLACK, 0.6);
  const pale = grayOf(colors.rough) > 0.8 ? colors.rough : mix(colors.rough, WHITE, 0.8);
  return {
    ...PARKLAND,
    ...(!isTuned('title') && {
      accent,
      badge: accent,
      ink,
      softInk: mix(ink, WHITE, 0.25),
      rule: mix(ink, WHITE, 0.55),
      grid: { ...PARKLAND.grid, stroke: ink },
      boundary: { ...PARKLAND.boundary, stroke: ink },
    }),
    ...(!isTuned('rough') && {
      wash: mix(pale, WHITE, 0.35),
      paper: mix(pale, WHITE, 0.45),
      shade: shadeOf(colors.rough),
    }),
    bar: isTuned('fairway') ? PARKLAND.bar : colors.fairway,
    owner: isTuned('fairway') ? PARKLAND.owner : against(colors.fairway, 0.7),
    terrain: {
      ...byTerrain((terrain) =>
        isTuned(terrain === 'out' ? 'title' : terrain, terrain)
          ? PARKLAND.terrain[terrain]
          : terrainLook(terrain, colors, isMown),
      ),
      faded: { tint: mix(colors.fairway, colors.rough, 0.7) },
    },
    tree: isTuned('trees') ? PARKLAND.tree : treeLook(colors.trees, own.trees ? undefined : tree),
  };
}

/** The same look gives the same value, so that a screen knows when to repaint. */
const palettes = new Map<string, MapPalette>();
const MOST_PALETTES = 100;

/** Ink saver has the theme's symbols and lettering, in black. */
export function paletteOf(look: Look, style: Style = 'color'): MapPalette {
  const { theme = 'parkland', colors } = look;
  const titleFont = titleFontOf(look);
  const key = JSON.stringify([style, theme, colors, titleFont]);
  const known = palettes.get(key);
  if (known) return known;
  if (palettes.size >= MOST_PALETTES) palettes.clear();
  const palette = { ...(style === 'color' ? inColor(look) : MAP_PALETTES[style]), theme, titleFont };
  palettes.set(key, palette);
  return palette;
}
