/** Trees of several sizes, which stand closer and less evenly the deeper the wood is. */

import { moved, ORIGIN } from '../../core/drawing/paths';
import { type Paint, type Shape, stamped } from '../../core/drawing/shapes';
import type { Point } from '../../core/geometry/plane';
import { axialRowOf, colOf, type Hex } from '../../core/hex/hex';
import { groupBy } from '../../core/lists';
import type { ShownLie } from './lies';
import type { MapPalette } from './palette';
import { chanceOf, pickFor, strayFrom, unlikeNeighbors } from './scatter';
import { SYMBOL_SETS, TREE_VARIANTS, type TreeSymbol } from './symbol-sets';

export interface Tree {
  readonly at: Point;
  readonly variant: number;
  readonly scale: number;
  /** Trees are painted tier by tier, and those of one tier must not overlap. */
  readonly tier: number;
}

export function paintTrees(trees: readonly Tree[], palette: MapPalette): Shape[] {
  const { crowns, light, shadow, size, lineWidth } = palette.tree;
  const outline = { stroke: palette.terrain.trees.symbol, width: lineWidth };
  const inOrder = trees.toSorted((a, b) => a.tier - b.tier);
  const batches = [...groupBy(inOrder, ({ tier, variant, scale }) => `${tier} ${variant} ${scale}`).values()].map(
    (alike) => {
      const [{ variant, scale }] = alike;
      const symbol = SYMBOL_SETS[palette.theme].trees[variant];
      const stamp = (part: keyof TreeSymbol, paint: Paint): Shape =>
        stamped(
          moved(symbol[part], ORIGIN, scale * size),
          alike.map(({ at }) => at),
          paint,
        );
      return {
        below: stamp('shadow', { fill: shadow }),
        above: [stamp('crown', { ...outline, fill: crowns[variant % crowns.length] }), stamp('light', { fill: light })],
      };
    },
  );
  return [...batches.map(({ below }) => below), ...batches.flatMap(({ above }) => above)];
}

/** No two neighbors have the same third, so it keeps the trees of a tier apart. */
export const thirdOf = (hex: Hex): number => (((colOf(hex) - axialRowOf(hex)) % 3) + 3) % 3;

/** Only a tree deep in a wood has the largest size, as it would hide the hexes beside the wood. */
const SCALES = [0.84, 1.06, 1.32];
const STRAY = 0.4;

export function drawWoods(hexes: readonly Hex[], lies: ReadonlyMap<Hex, ShownLie>, palette: MapPalette): Shape[] {
  const trees = hexes.flatMap((hex): Tree | [] => {
    if (lies.get(hex) !== 'trees') return [];
    const unlike = unlikeNeighbors(hex, lies);
    const isDeep = unlike.length === 0;
    if (isDeep && chanceOf(hex, 2) > palette.tree.density) return [];
    const size = pickFor(hex, 3, 2) + (isDeep ? 1 : 0);
    return {
      at: strayFrom(hex, unlike, STRAY),
      variant: pickFor(hex, 4, TREE_VARIANTS),
      scale: SCALES[size],
      tier: 3 * size + thirdOf(hex),
    };
  });
  return paintTrees(trees, palette);
}
