/** From the easiest to play from to the hardest. Out of bounds always takes a whole hex. */
export const TERRAINS = ['green', 'fairway', 'rough', 'sand', 'trees', 'water', 'out'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const terrainName = (terrain: Terrain): string => (terrain === 'out' ? 'out of bounds' : terrain);

export const DIFFICULTIES = ['easy', 'standard', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The terrain of a hex's six triangles, clockwise from north. */
export type Wedges = readonly Terrain[];

export const byTerrain = <T>(make: (terrain: Terrain) => T): Record<Terrain, T> =>
  Object.fromEntries(TERRAINS.map((terrain) => [terrain, make(terrain)])) as Record<Terrain, T>;

const SOLID = byTerrain((terrain): Wedges => Array(6).fill(terrain));

export const solid = (terrain: Terrain): Wedges => SOLID[terrain];

export const isMixed = (wedges: Wedges): boolean => wedges.some((terrain) => terrain !== wedges[0]);

export const isOut = (wedges: Wedges): boolean => wedges[0] === 'out';

export const sameWedges = (a: Wedges, b: Wedges): boolean => a.every((terrain, wedge) => terrain === b[wedge]);

export const isShortGrass = (terrain: Terrain | null): boolean => terrain === 'green' || terrain === 'fairway';

/** Wind and hills move a ball only where it lies in the open. */
export const isOpenGround = (terrain: Terrain | null): boolean => isShortGrass(terrain) || terrain === 'rough';

/** What a hex counts as at a difficulty, before holes and their areas are considered. */
export function terrainOf(wedges: Wedges, difficulty: Difficulty = 'standard'): Terrain {
  if (!isMixed(wedges)) return wedges[0];
  const present = TERRAINS.filter((terrain) => wedges.includes(terrain));
  if (difficulty === 'easy') return present[0];
  if (difficulty === 'hard') return present[present.length - 1];
  const share = (terrain: Terrain): number => wedges.filter((each) => each === terrain).length;
  return present.reduce((largest, terrain) => (share(terrain) > share(largest) ? terrain : largest));
}
