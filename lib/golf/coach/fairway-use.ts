import { patchesOf } from '../../core/hex/figures';
import { hexesIn } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import { openingOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { lieAt } from '../course/field';
import { isShortGrass } from '../course/terrain';
import { rangeOfClub } from '../rules/lies';
import { around, type Chances, chanceOn } from './hex-chances';

/** Anything smaller is a tee box or an apron. */
const LEAST_FAIRWAY = 12;
/** The best play strays if this share of its tee shots ends more than two hexes from any short grass. */
const STRAYING = 0.2;
/** A fairway counts as used if a ball rests on it this often in a round. */
const USED = 0.05;

export interface IgnoredFairway {
  readonly hexes: readonly Hex[];
  /** The share of tee shots that end far from the fairway. It is null if the best play only leaves the fairway aside. */
  readonly straying: number | null;
}

/** Returns a fairway in the hole's own ground that the best play has no use for. */
export function ignoredFairwayOf(
  solution: HoleSolution,
  rests: Chances,
  isOwn: (hex: Hex) => boolean,
): IgnoredFairway | null {
  const { field, rules } = solution;
  const hexes = hexesIn(field);
  const fairways = patchesOf(hexes, (hex) => lieAt(field, hex) === 'fairway' && isOwn(hex)).filter(
    ({ length }) => length >= LEAST_FAIRWAY,
  );
  // On a hole that an iron reaches, nobody aims at the fairway.
  const reach = rangeOfClub(rules, 'iron', 'fairway').most;
  if (fairways.length === 0 || distance(solution.bestTee(0, 0), field.cup as Hex) <= reach) return null;
  const nearGrass = new Set(hexes.filter((hex) => isShortGrass(lieAt(field, hex))).flatMap(around));
  const farOut = hexes.filter((hex) => !nearGrass.has(hex));
  const straying = chanceOn(field, openingOf(solution, solution, 1).lies[0], farOut);
  if (straying >= STRAYING) return { hexes: fairways.flat(), straying };
  const unused = fairways.find(
    (each) => chanceOn(field, rests, each) < USED && !each.some((hex) => field.tees.includes(hex)),
  );
  return unused ? { hexes: unused, straying: null } : null;
}
