/** The mark that each terrain carries beside its tint, so that a map reads without color. */

import { type Shape, stamped } from '../../core/drawing/shapes';
import type { Point } from '../../core/geometry/plane';
import type { Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { groupBy } from '../../core/lists';
import type { ShownLie } from './lies';
import type { MapPalette } from './palette';
import { chanceOf, pickFor, strayFrom, unlikeNeighbors } from './scatter';
import { type MarkedTerrain, SYMBOL_SETS } from './symbol-sets';

interface Spread {
  /** This share of the hexes has a symbol. */
  readonly share: number;
  readonly stray: number;
  /** The pen is this many times the usual one. */
  readonly pen: number;
}

/** Plain rough is the quietest thing on the page. Grains of sand are the round ends of very short lines. */
const SPREADS: Record<MarkedTerrain, Spread> = {
  green: { share: 1, stray: 0, pen: 1.3 },
  fairway: { share: 1, stray: 0, pen: 1 },
  rough: { share: 0.14, stray: 0.22, pen: 1 },
  sand: { share: 1, stray: 0.14, pen: 2 },
  water: { share: 0.36, stray: 0.2, pen: 1 },
};

const isMarked = (lie: ShownLie): lie is MarkedTerrain => lie in SPREADS;

export function paintSymbol(terrain: MarkedTerrain, variant: number, at: readonly Point[], palette: MapPalette): Shape {
  const pen = { stroke: palette.terrain[terrain].symbol, width: SPREADS[terrain].pen * palette.symbolWidth };
  return stamped(SYMBOL_SETS[palette.theme].strokes[terrain][variant], at, pen);
}

/** A hex with at least this many unlike neighbors is a pool or a brook, which must not go without its symbol. */
const LONELY = 4;

/** Draws the symbols of hexes that all have one lie. */
export function drawSymbols(
  lie: ShownLie,
  hexes: readonly Hex[],
  lies: ReadonlyMap<Hex, ShownLie>,
  palette: MapPalette,
): Shape[] {
  if (!isMarked(lie) || !palette.terrain[lie].symbol) return [];
  const { share, stray } = SPREADS[lie];
  // Without a tint, every hex along the edge has to say on which side of the line it is.
  const lonely = palette.terrain[lie].tint ? LONELY : 1;
  const isNeeded = (hex: Hex): boolean => lie !== 'rough' && unlikeNeighbors(hex, lies).length >= lonely;
  const marked = hexes.filter((hex) => chanceOf(hex, 2) < share || isNeeded(hex));
  const placeOf = (hex: Hex): Point => (stray > 0 ? strayFrom(hex, unlikeNeighbors(hex, lies), stray) : centerOf(hex));
  const variants = SYMBOL_SETS[palette.theme].strokes[lie].length;
  return [...groupBy(marked, (hex) => pickFor(hex, 3, variants))].map(([variant, some]) =>
    paintSymbol(lie, variant, some.map(placeOf), palette),
  );
}
