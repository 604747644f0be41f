/** Works out what the rules mean for a shot from each kind of ground. */

import { FACES } from '../../core/dice/odds';
import type { Terrain } from '../course/terrain';
import { type Club, diceOf, SHAPES, type ShotShape } from './clubs';
import type { Rules, WindStrength } from './rulebook';

/** A ball never rests in water. */
export const LIES = ['fairway', 'rough', 'trees', 'sand', 'green'] as const satisfies readonly Terrain[];
export type Lie = (typeof LIES)[number];

export interface LieRules {
  readonly clubs: readonly Club[];
  readonly shapes: readonly ShotShape[];
  /** This many hexes are taken off the distance roll. */
  readonly penalty: number;
  readonly checksAccuracy: boolean;
  /** A shot that would go no farther than this is fluffed. */
  readonly fluffsUpTo: number;
  /** A curved shot flies at least this far before it bends. */
  readonly shortestLeg: number;
  readonly wind: WindStrength;
}

const CLUBS_FROM: Record<Lie, readonly Club[]> = {
  fairway: ['wood', 'iron', 'wedge'],
  rough: ['iron', 'wedge'],
  trees: ['iron', 'wedge'],
  sand: ['sand wedge'],
  green: ['putter'],
};

const STRAIGHT_ONLY: readonly ShotShape[] = ['straight'];

/** A shot from trees takes a check first, and then flies over all trees. */
export const mustEscape = (lie: Terrain | null): boolean => lie === 'trees';

/** A putt may drop as it runs over the cup. */
export const isPutt = (lie: Terrain | null): boolean => lie === 'green';

export const rulesFrom = (rules: Rules, lie: Lie): LieRules => ({
  clubs: CLUBS_FROM[lie],
  shapes: rules.curves && lie !== 'sand' ? SHAPES : STRAIGHT_ONLY,
  penalty: lie === 'rough' || lie === 'trees' ? rules.roughPenalty : 0,
  checksAccuracy: lie !== 'sand' && lie !== 'green',
  fluffsUpTo: lie === 'fairway' || lie === 'green' ? 0 : rules.fluffsUpTo[lie],
  shortestLeg: isPutt(lie) ? rules.shortestPuttLeg : rules.shortestLeg,
  wind: isPutt(lie) && !rules.windAfterPutts ? 'none' : rules.wind,
});

/** Returns how far a club flies from a lie when the shot is neither fluffed nor halved. */
export function rangeOfClub(rules: Rules, club: Club, lie: Lie): { least: number; most: number } {
  const { penalty, fluffsUpTo } = rulesFrom(rules, lie);
  const dice = diceOf(rules, club);
  return { least: Math.max(dice - penalty, fluffsUpTo + 1), most: FACES.length * dice - penalty };
}

export function whyNotClub(club: Club, lie: Lie): string | null {
  if (CLUBS_FROM[lie].includes(club)) return null;
  if (lie === 'green') return 'On the green you must putt.';
  if (lie === 'sand') return 'Sand needs the sand wedge.';
  if (club === 'putter') return 'The putter is for the green alone.';
  return club === 'sand wedge' ? 'The sand wedge is for sand alone.' : `No wood from the ${lie}.`;
}
