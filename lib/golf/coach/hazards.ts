/** A hazard's cost is the mean score with it, less the mean score with rough in its place. */

import { line, patchesOf } from '../../core/hex/figures';
import { hexesIn } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import { middleHexOf } from '../../core/hex/positions';
import { clamp } from '../../core/numbers';
import { type HoleToSolve, solve } from '../analysis/hole-analysis';
import type { Sheet } from '../course/course';
import { type Field, fieldOf, lieAt } from '../course/field';
import { type Difficulty, HAZARDS, type HazardTerrain, type Terrain } from '../course/terrain';
import { updateTiles } from '../edit/paint';
import { around, type Chances, chanceOn } from './hex-chances';

export const HAZARD_NAMES: Record<HazardTerrain, string> = { sand: 'bunker', trees: 'wood', water: 'water' };

/** Connected hexes of one terrain count as one hazard. */
export interface Hazard {
  readonly terrain: HazardTerrain;
  readonly hexes: readonly Hex[];
}

/** Its first hex names it, and bears its price tag. */
export interface PricedHazard extends Hazard {
  /** The cost is in strokes. Below 0, the hazard helps. */
  readonly cost: number;
}

/** Puts rough in place of these terrains, in single wedges too. */
export const cleared = (sheet: Sheet, terrains: readonly Terrain[], hexes: Iterable<Hex> = hexesIn(sheet)): Sheet =>
  updateTiles(sheet, hexes, (tile) =>
    tile.wedges.some((wedge) => terrains.includes(wedge))
      ? { ...tile, wedges: tile.wedges.map((wedge) => (terrains.includes(wedge) ? 'rough' : wedge)) }
      : tile,
  );

/** Returns the least possible mean score of a hole, if its sheet were another. */
export const meanOn = (sheet: Sheet, hole: HoleToSolve, difficulty: Difficulty): number =>
  solve({ ...hole, sheet }, { difficulty, focus: 0 }).use((solution) => solution.mean());

/** Returns every hazard that has one of the hexes in it. */
export const hazardsAt = (hexes: readonly Hex[], terrainAt: (hex: Hex) => Terrain | null): Hazard[] =>
  HAZARDS.flatMap((terrain) =>
    patchesOf(hexes, (hex) => terrainAt(hex) === terrain).map((hexes) => ({ terrain, hexes })),
  );

/** Another hole's hazard is priced if balls rest near it this often in a round. */
const IN_PLAY = 0.01;

/** Each price solves the whole field, so a large one gets fewer. */
const mostPrices = ({ cols, rows }: Field): number => clamp(Math.round(160_000 / (cols * rows)), 1, 40);

/** This many hexes of a hazard are seen as one place. */
const ONE_PLACE = 12;

/** A lake or a wood can span the sheet, so it goes by the part of it that is most in the way. */
function withPlaceFirst(hexes: readonly Hex[], tee: Hex, cup: Hex): Hex[] {
  const detour = (hex: Hex): number => distance(tee, hex) + distance(hex, cup);
  const inTheWay = hexes.toSorted((a, b) => detour(a) - detour(b) || distance(a, cup) - distance(b, cup));
  const place = middleHexOf(inTheWay.slice(0, ONE_PLACE));
  return [place, ...hexes.filter((hex) => hex !== place)];
}

export interface Prices {
  /** The dearest hazard comes first. */
  readonly hazards: readonly PricedHazard[];
  /** The number of the hole's other hazards, which lie farther from play. */
  readonly unpriced: number;
}

export interface Pricing {
  /** The mean score of the best play, and where its balls rest. */
  readonly expected: number;
  readonly rests: Chances;
  readonly isOwn: (hex: Hex) => boolean;
  readonly most?: number;
}

/** Prices the hazards in the hole's own ground, and any others that come into play. */
export function priceHazards(
  hole: HoleToSolve,
  difficulty: Difficulty,
  { expected, rests, isOwn, most = Infinity }: Pricing,
): Prices {
  const field = fieldOf(hole.sheet, hole.holeIndex, difficulty);
  const [tee, cup] = [field.tees[0], field.cup as Hex];
  const shortWay = new Set(line(tee, cup));
  const inPlay = hazardsAt(hexesIn(field), (hex) => lieAt(field, hex))
    .map((hazard) => {
      const near = new Set(hazard.hexes.flatMap(around));
      return { hazard, traffic: chanceOn(field, rests, near) + Number(hazard.hexes.some((hex) => shortWay.has(hex))) };
    })
    .filter(({ hazard, traffic }) => traffic >= IN_PLAY || hazard.hexes.some(isOwn))
    .sort((a, b) => b.traffic - a.traffic);
  const hazards = inPlay.slice(0, Math.min(most, mostPrices(field))).map(({ hazard }) => ({
    terrain: hazard.terrain,
    hexes: withPlaceFirst(hazard.hexes, tee, cup),
    cost: expected - meanOn(cleared(hole.sheet, [hazard.terrain], hazard.hexes), hole, difficulty),
  }));
  return { hazards: hazards.sort((a, b) => b.cost - a.cost), unpriced: inPlay.length - hazards.length };
}
