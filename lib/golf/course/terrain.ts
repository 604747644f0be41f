import { cached } from '../../core/cache';
import { lowest } from '../../core/numbers';

/** The terrains run from the easiest to play from to the hardest. Out of bounds always takes a whole hex. */
export const TERRAINS = ['green', 'fairway', 'rough', 'sand', 'trees', 'water', 'out'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const HAZARDS = ['sand', 'trees', 'water'] as const satisfies readonly Terrain[];
export type HazardTerrain = (typeof HAZARDS)[number];

export const terrainName = (terrain: Terrain): string => (terrain === 'out' ? 'out of bounds' : terrain);

export const DIFFICULTIES = ['easy', 'standard', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The terrain of a hex's six triangles, clockwise from north. */
export type Wedges = readonly Terrain[];

export const byTerrain = <T>(make: (terrain: Terrain) => T): Record<Terrain, T> =>
  Object.fromEntries(TERRAINS.map((terrain) => [terrain, make(terrain)])) as Record<Terrain, T>;

const SOLID = byTerrain((terrain): Wedges => Array(6).fill(terrain));

export const solid = (terrain: Terrain): Wedges => SOLID[terrain];

/** This has no loop, as it runs for every hex of every hole that is solved. */
export const isMixed = (wedges: Wedges): boolean =>
  wedges[0] !== wedges[1] ||
  wedges[0] !== wedges[2] ||
  wedges[0] !== wedges[3] ||
  wedges[0] !== wedges[4] ||
  wedges[0] !== wedges[5];

export const isOut = (wedges: Wedges): boolean => wedges[0] === 'out';

export const sameWedges = (a: Wedges, b: Wedges): boolean => a.every((terrain, wedge) => terrain === b[wedge]);

export const isShortGrass = (terrain: Terrain | null): boolean => terrain === 'green' || terrain === 'fairway';

/** Wind and hills move a ball only where it lies in the open. */
export const isOpenGround = (terrain: Terrain | null): boolean => isShortGrass(terrain) || terrain === 'rough';

/** Returns what a hex counts as at a difficulty, before holes and their areas are considered. */
export const terrainOf = (wedges: Wedges, difficulty: Difficulty = 'standard'): Terrain =>
  isMixed(wedges) ? countMixed(wedges)[difficulty] : wedges[0];

const countMixed = cached((wedges: Wedges): Record<Difficulty, Terrain> => {
  const sorted = wedges.toSorted((a, b) => TERRAINS.indexOf(a) - TERRAINS.indexOf(b));
  const commonest = lowest(sorted, (terrain) => sorted.indexOf(terrain) - sorted.lastIndexOf(terrain));
  return { easy: sorted[0], standard: commonest, hard: sorted[sorted.length - 1] };
});
