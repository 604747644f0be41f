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

function shareOf(wedges: Wedges, terrain: Terrain): number {
  let share = 0;
  for (let at = 0; at < wedges.length; at++) if (wedges[at] === terrain) share++;
  return share;
}

/** What a hex counts as at a difficulty, before holes and their areas are considered. */
export function terrainOf(wedges: Wedges, difficulty: Difficulty = 'standard'): Terrain {
  let counted = wedges[0];
  // A plain loop, as this runs for every hex of every hole that is solved.
  for (let at = 1; at < wedges.length; at++) {
    const other = wedges[at];
    if (other === counted) continue;
    const isWorse = TERRAINS.indexOf(other) > TERRAINS.indexOf(counted);
    const lead = difficulty === 'standard' ? shareOf(wedges, other) - shareOf(wedges, counted) : 0;
    if (lead > 0 || (lead === 0 && isWorse === (difficulty === 'hard'))) counted = other;
  }
  return counted;
}
