/** What a map shows of the ground: each hex as the one terrain that a difficulty makes of it. */

import { type Block, hexesIn } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { type Sheet, type Tile, tileAt } from '../course/course';
import { type Difficulty, isShortGrass, type Terrain, terrainOf } from '../course/terrain';
import { type Region, regionsOf } from './regions/regions';

/** `faded` is the short grass of a hole on another page or sheet, which plays as rough for all on this one. */
export type ShownLie = Terrain | 'faded';

export const isMown = (lie?: ShownLie): boolean => lie === 'fairway' || lie === 'green';

/** Where three meet, the first of them keeps its round shape. */
const ORDER: readonly ShownLie[] = ['out', 'green', 'water', 'sand', 'fairway', 'faded', 'trees', 'rough'];

export interface ShownGround {
  readonly lies: ReadonlyMap<Hex, ShownLie>;
  readonly regions: readonly Region<ShownLie>[];
}

export function shownLieAt(sheet: Sheet, hex: Hex, difficulty?: Difficulty): ShownLie {
  const { wedges, area, isFaded } = tileAt(sheet, hex) as Tile;
  const lie = terrainOf(wedges, difficulty);
  if (isFaded && lie === 'rough') return 'faded';
  return isShortGrass(lie) && typeof area === 'number' && sheet.holes[area]?.offPage === 'elsewhere' ? 'faded' : lie;
}

/** Each wedge around a corner that its hex's lie outvotes draws the line this far, so that it follows what was painted. */
const LEAN_OF_A_WEDGE = 0.075;

export const shownGround = (sheet: Sheet, block: Block, difficulty?: Difficulty): ShownGround =>
  groundOfLies(sheet, new Map(hexesIn(block).map((hex) => [hex, shownLieAt(sheet, hex, difficulty)])), difficulty);

export function groundOfLies(
  sheet: Sheet,
  lies: ShownGround['lies'],
  difficulty: Difficulty = 'standard',
): ShownGround {
  const leanAt = (lie: ShownLie, hexes: readonly Hex[]): number => {
    let wedges = 0;
    for (const hex of hexes) {
      for (const terrain of (tileAt(sheet, hex) as Tile).wedges) if (terrain === lie) wedges++;
      if (lies.get(hex) === lie) wedges -= 6;
    }
    return lie === 'faded' ? 0 : wedges * LEAN_OF_A_WEDGE;
  };
  // In an easy or a hard game a single wedge takes its whole hex, and the line has to leave the paint.
  return { lies, regions: regionsOf(lies, ORDER, difficulty === 'standard' ? leanAt : undefined) };
}
