/** The mark that each terrain carries beside its tint, so that a map reads without color. */

import { WHITE } from '../../core/drawing/palette';
import { circle, moved, ORIGIN, polyline } from '../../core/drawing/paths';
import { type Path, type Shape, stamped } from '../../core/drawing/shapes';
import { type Point, plus, polar, times } from '../../core/geometry/plane';
import { colOf, DIRECTIONS, type Direction, type Hex, rowOf, turn } from '../../core/hex/hex';
import { centerOf, wedgeCenter } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import { isMixed, type Terrain, terrainOf, type Wedges } from '../course/terrain';
import { runsOf, type WedgeRun, type WedgesByHex } from './outlines';
import type { MapPalette } from './palette';
import { SYMBOL_SETS } from './symbol-sets';

/** Times the usual pen. Grains of sand are the round ends of very short lines, and short grass should draw the eye. */
const PENS: Partial<Record<Terrain, number>> = { sand: 2.2, fairway: 1.3, green: 1.3 };

/** The scales are listed by the number of wedges in a run. */
const SCALES = [0, 0.36, 0.52, 0.64, 0.76, 0.86, 1];

/** Plain rough is the quietest thing on the page: one hex in this many has a tuft. */
const TUFT_RARITY = 7;

export interface Mark {
  readonly terrain: Terrain;
  readonly at: Point;
  /** Any whole number picks one of the symbol's variants. */
  readonly variant: number;
  readonly scale: number;
}

/** Looks random, and is the same for a hex however the map is cut into parts. */
function scatterOf(hex: Hex): number {
  const mixed = Math.imul(colOf(hex) + 1, 0x9e3779b1) ^ Math.imul(rowOf(hex) + 1, 0x85ebca77);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}

function middleOfRun(hex: Hex, { start, length }: WedgeRun): Point {
  if (length === 6) return centerOf(hex);
  const centers = Array.from({ length }, (_, index) => wedgeCenter(hex, turn(start, index)));
  return times(centers.reduce(plus), 1 / length);
}

export type HillAt = (hex: Hex) => Direction | null;

/** Rough on a hill always has its tuft, behind the arrows. */
export function marksOn(hexes: readonly Hex[], ground: WedgesByHex, hillAt: HillAt): Mark[] {
  return hexes.flatMap((hex) =>
    runsOf(ground.get(hex) ?? []).flatMap((run): Mark[] => {
      const { terrain, length } = run;
      const [scatter, hill] = [scatterOf(hex), hillAt(hex)];
      if (terrain === 'rough' && length === 6 && hill !== null)
        return [{ terrain, at: plus(centerOf(hex), polar(-0.25, hill * 60)), variant: 0, scale: 1.15 }];
      if (terrain === 'rough' && (length < 6 || scatter % TUFT_RARITY > 0)) return [];
      return [{ terrain, at: middleOfRun(hex, run), variant: scatter, scale: SCALES[length] }];
    }),
  );
}

const variantOf = <T>(variants: readonly T[], variant: number): T => variants[variant % variants.length];

function paintTrees(at: readonly Point[], { variant, scale }: Mark, palette: MapPalette): Shape[] {
  const { crowns, light, shadow, size, lineWidth } = palette.tree;
  const tree = variantOf(SYMBOL_SETS[palette.theme].trees, variant);
  const outline = { stroke: palette.terrain.trees.symbol, width: lineWidth };
  return [
    ...(shadow ? [stamped(moved(tree.shadow, ORIGIN, scale), at, { fill: shadow })] : []),
    stamped(moved(tree.crown, ORIGIN, scale * size), at, { ...outline, fill: variantOf(crowns, variant) }),
    ...(light ? [stamped(moved(tree.light, ORIGIN, scale), at, { fill: light })] : []),
  ];
}

export function paintMarks(marks: readonly Mark[], palette: MapPalette): Shape[] {
  const { strokes, trees } = SYMBOL_SETS[palette.theme];
  const variantsOf = (terrain: Terrain): number => (terrain === 'trees' ? trees : strokes[terrain]).length;
  const kinds = groupBy(marks, ({ terrain, variant, scale }) => `${terrain} ${variant % variantsOf(terrain)} ${scale}`);
  return [...kinds.values()].flatMap((alike) => {
    const [{ terrain, variant, scale }] = alike;
    const at = alike.map((mark) => mark.at);
    if (terrain === 'trees') return paintTrees(at, alike[0], palette);
    const { symbol } = palette.terrain[terrain];
    const path = moved(variantOf(strokes[terrain], variant), ORIGIN, scale);
    return symbol ? stamped(path, at, { stroke: symbol, width: (PENS[terrain] ?? 1) * palette.symbolWidth }) : [];
  });
}

/** Draws two chevrons that point downhill. They keep to the lower half of the hex, so that its ground still shows. */
const chevrons = (direction: Direction): Path =>
  [0.16, 0.35].flatMap((ahead) => {
    const tip = polar(ahead, direction * 60);
    return polyline([plus(tip, polar(0.25, direction * 60 - 128)), tip, plus(tip, polar(0.25, direction * 60 + 128))]);
  });

export function paintHills(hexes: readonly Hex[], hillAt: HillAt, palette: MapPalette): Shape[] {
  const hills = hexes.filter((hex) => hillAt(hex) !== null);
  return DIRECTIONS.flatMap((direction) => {
    const at = hills.filter((hex) => hillAt(hex) === direction).map(centerOf);
    if (at.length === 0) return [];
    const path = chevrons(direction);
    return [
      stamped(path, at, { stroke: WHITE, width: 0.12 }),
      stamped(path, at, { stroke: palette.hill, width: palette.boundary.width }),
    ];
  });
}

const LIE_DOT = circle(ORIGIN, 0.115);

/** Every other terrain gives up some of its share to a fringe, so it needs more wedges to be plainly the largest. */
function isInDoubt(wedges: Wedges): boolean {
  const lie = terrainOf(wedges);
  return wedges.filter((terrain) => terrain === lie).length <= (lie === 'rough' ? 3 : 4);
}

/** A dot shows what a mixed hex counts as in a standard game, where that is close. */
export function paintLieDots(hexes: readonly Hex[], ground: WedgesByHex, palette: MapPalette): Shape[] {
  if (!palette.hasLieDots) return [];
  const wedgesAt = (hex: Hex): Wedges => ground.get(hex) as Wedges;
  const doubtful = hexes.filter((hex) => isMixed(wedgesAt(hex)) && isInDoubt(wedgesAt(hex)));
  return [...groupBy(doubtful, (hex) => terrainOf(wedgesAt(hex)))].map(([lie, some]) => {
    const { tint, edge, symbol } = palette.terrain[lie];
    return stamped(LIE_DOT, some.map(centerOf), { fill: tint, stroke: edge ?? symbol, width: 0.035 });
  });
}
