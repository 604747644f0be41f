/** Finds places on the map in the chances that the solver gives for each hex. */

import { disc } from '../../core/hex/figures';
import { type Block, hexOfIndex, indexIn } from '../../core/hex/grid';
import { HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { lowest } from '../../core/numbers';

/** There is a chance for each hex, row by row. */
export type Chances = Float32Array | Float64Array;

const NEARBY = disc(HEX_ZERO, 2);

/** Returns the hexes within two of one, on the sheet or off it. */
export const around = (hex: Hex): Hex[] => NEARBY.map((each) => shift(each, HEX_ZERO, hex));

export function chanceOn(field: Block, chances: Chances, hexes: Iterable<Hex>): number {
  let total = 0;
  for (const hex of hexes) total += chances[indexIn(field, hex)] ?? 0;
  return total;
}

const RARE = 1e-3;

/** Returns the wanted hex around which most balls lie, or null if hardly a ball lies on any. */
export function busiest(field: Block, chances: Chances, isWanted: (hex: Hex) => boolean = () => true): Hex | null {
  const likely: Hex[] = [];
  for (let at = 0; at < chances.length; at++) if (chances[at] > RARE) likely.push(hexOfIndex(field, at));
  const hexes = likely.filter(isWanted);
  return hexes.length > 0 ? lowest(hexes, (hex) => -chanceOn(field, chances, around(hex).filter(isWanted))) : null;
}
