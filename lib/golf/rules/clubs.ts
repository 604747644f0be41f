import type { Terrain } from '../course/terrain';

export const CLUBS = ['wood', 'iron', 'wedge', 'sand wedge', 'putter'] as const;
export type Club = (typeof CLUBS)[number];

export const SHAPES = ['straight', 'curved'] as const;
export type ShotShape = (typeof SHAPES)[number];

export const DICE: Record<Club, number> = { wood: 3, iron: 2, wedge: 1, 'sand wedge': 1, putter: 1 };

/** A ball never rests in water. */
export type Lie = Exclude<Terrain, 'water'>;

export interface LieRules {
  readonly clubs: readonly Club[];
  readonly shapes: readonly ShotShape[];
  /** Taken off the distance roll. */
  readonly penalty: number;
  readonly checksAccuracy: boolean;
  /** A shot that would go no farther than this is fluffed. */
  readonly fluffsUpTo: number;
  /** A curved shot flies at least this far before it bends. */
  readonly shortestLeg: number;
}

export const LIE_RULES: Record<Lie, LieRules> = {
  fairway: {
    clubs: ['wood', 'iron', 'wedge'],
    shapes: SHAPES,
    penalty: 0,
    checksAccuracy: true,
    fluffsUpTo: 0,
    shortestLeg: 3,
  },
  rough: { clubs: ['iron', 'wedge'], shapes: SHAPES, penalty: 2, checksAccuracy: true, fluffsUpTo: 2, shortestLeg: 3 },
  trees: { clubs: ['iron', 'wedge'], shapes: SHAPES, penalty: 2, checksAccuracy: true, fluffsUpTo: 0, shortestLeg: 3 },
  sand: {
    clubs: ['sand wedge'],
    shapes: ['straight'],
    penalty: 0,
    checksAccuracy: false,
    fluffsUpTo: 1,
    shortestLeg: 3,
  },
  green: { clubs: ['putter'], shapes: SHAPES, penalty: 0, checksAccuracy: false, fluffsUpTo: 0, shortestLeg: 1 },
};

export const halved = (distance: number): number => (distance + 1) >> 1;

/** How far a club flies from a lie when the shot is neither fluffed nor halved. */
export function reachOf(club: Club, lie: Lie): { least: number; most: number } {
  const { penalty, fluffsUpTo } = LIE_RULES[lie];
  return { least: Math.max(DICE[club] - penalty, fluffsUpTo + 1), most: 6 * DICE[club] - penalty };
}

export function whyNotClub(club: Club, lie: Lie): string | null {
  if (LIE_RULES[lie].clubs.includes(club)) return null;
  if (lie === 'green') return 'On the green you must putt.';
  if (lie === 'sand') return 'Sand needs the sand wedge.';
  if (club === 'putter') return 'The putter is for the green alone.';
  return club === 'sand wedge' ? 'The sand wedge is for sand alone.' : `No wood from the ${lie}.`;
}
