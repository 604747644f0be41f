/** Says what a generated hole is held to, and what an idea can be expected to do about it. */

import { mean } from '../../core/numbers';
import { MOST_ACES, WORTH_FEARING } from '../coach/verdict';
import { type Criteria, lengthFor } from './calibration';
import type { HoleRole } from './hole-roles';
import { detailsOf, type IdeaVariant } from './ideas';
import type { QuickMeasures } from './quick-measures';
import { HOLE_PARS } from './request';

/** These are the strokes that a hole's hazards should cost by the rulebook. */
const COSTS = { least: 0.4, leastOfBreather: 0.2, ofLongShot: 0.25, most: 1.1 };

const scalesOf = ({ hazardScales }: Criteria): number[] => Object.values(hazardScales);

/** Under rules that soften hazards, they are asked to cost that much less, but never to be scenery. */
export const leastCostOf = (criteria: Criteria, { isBreather }: HoleRole): number =>
  Math.max(WORTH_FEARING, COSTS[isBreather ? 'leastOfBreather' : 'least'] * Math.min(1, mean(scalesOf(criteria))));

/** A par 3 is long, as only that keeps its aces rare, and so cannot bear much trouble. Trees spoil aces too, and let it be shorter. */
export const isLongShot = ({ trouble }: IdeaVariant, { par, isPitch }: HoleRole): boolean =>
  par === HOLE_PARS.least && !isPitch && trouble !== 'trees';

export const likelyCostOf = ({ hazardScales }: Criteria, variant: IdeaVariant, role: HoleRole): number =>
  (isLongShot(variant, role) ? COSTS.ofLongShot : detailsOf(variant).cost) * hazardScales[variant.trouble];

/** Aces are rare from this length on, in hexes. */
export const LONG_SHOT = 15;

/** Under harsh rules a long shot plays to par 4, and only a pitch leaves a par 3 anything to fear. */
export const hasOnlyPitches = (criteria: Criteria): boolean => lengthFor(criteria, HOLE_PARS.least + 0.5) < LONG_SHOT;

/** A dull hole falls short by at least this much, which is worse than any other hole that is sound. */
export const DULL = 10;

/**
 * Returns 0 if the coach vouches for the hole, and infinity if it does not play fairly and to its par. `safety`
 * tightens each limit by that share.
 */
export function shortfallOf(measures: QuickMeasures, criteria: Criteria, role: HoleRole, safety = 0): number {
  const { expected, hazardCost, aces, isFair, isSavedByChoice } = measures;
  if (!isFair || Math.abs(expected - role.par) >= 0.5 * (1 - safety)) return Infinity;
  const least = leastCostOf(criteria, role);
  const tooMild = isSavedByChoice && least === WORTH_FEARING ? 0 : least * (1 + safety) - hazardCost;
  const tooFierce = hazardCost - COSTS.most * Math.max(1, ...scalesOf(criteria)) * (1 - safety);
  const tooOftenAced = role.isPitch ? 0 : aces / MOST_ACES - (1 - safety);
  const isDull = hazardCost < WORTH_FEARING && !isSavedByChoice;
  return DULL * Number(isDull) + Math.max(0, tooMild, tooFierce, tooOftenAced);
}
