/** Says what a generated hole is held to, and what an idea can be expected to do about it. */

import { mean } from '../../core/numbers';
import { areTwoWays, type ChoiceMeasures, CLEARLY_BETTER, windSwingOf } from '../coach/two-ways';
import { MOST_ACES, WORTH_FEARING } from '../coach/verdict';
import { hasWind } from '../rules/wind';
import { type Criteria, lengthFor } from './calibration';
import { CHOICE_IDEAS, type HoleRole, type Severity } from './hole-roles';
import { detailsOf, type IdeaVariant } from './ideas';
import type { QuickMeasures } from './quick-measures';
import { HOLE_PARS } from './request';

/** These are the strokes that a hole's hazards should cost by the rulebook. */
const COSTS = { least: 0.4, leastOfBreather: 0.2, ofLongShot: 0.25, most: 1.1 };

const scalesOf = ({ hazardScales }: Criteria): number[] => Object.values(hazardScales);

/** Under rules that soften hazards, they are asked to cost that much less, but never to be scenery. */
export const leastCostOf = (criteria: Criteria, { isBreather }: HoleRole): number =>
  Math.max(WORTH_FEARING, COSTS[isBreather ? 'leastOfBreather' : 'least'] * Math.min(1, mean(scalesOf(criteria))));

/** Under such rules hazards cost so little that a choice may stand in for them. */
export const hasSoftHazards = (criteria: Criteria): boolean => COSTS.least * mean(scalesOf(criteria)) <= WORTH_FEARING;

/** A par 3 is long, as only that keeps its aces rare, and so cannot bear much trouble. Trees spoil aces too, and let it be shorter. */
export const isLongShot = ({ trouble }: IdeaVariant, { par, isPitch }: HoleRole): boolean =>
  par === HOLE_PARS.least && !isPitch && trouble !== 'trees';

export const likelyCostOf = ({ hazardScales }: Criteria, variant: IdeaVariant, role: HoleRole): number =>
  (isLongShot(variant, role) ? COSTS.ofLongShot : detailsOf(variant).cost) * hazardScales[variant.trouble];

/** Aces are rare from this length on, in hexes. */
export const LONG_SHOT = 15;

/** Rules are harsh if a long shot plays to par 4 under them. */
export function severityOf(criteria: Criteria): Severity {
  if (lengthFor(criteria, HOLE_PARS.least + 0.5) < LONG_SHOT) return 'harsh';
  return hasSoftHazards(criteria) ? 'soft' : 'usual';
}

/** Tells whether a hole has two ways, between which the wind decides if there is any. */
export const offersChoice = (measures: ChoiceMeasures, { rules }: Criteria, safety: number): boolean =>
  areTwoWays(measures.choiceStrength * (1 - safety)) &&
  (!hasWind(rules) || windSwingOf(measures) * (1 - 2 * safety) >= CLEARLY_BETTER);

/** A hole that lacks its choice falls short by more than one with mild hazards, and a dull one by more again. */
const NO_CHOICE = 2;
const DULL = 10;

/**
 * Returns 0 if the coach vouches for the hole, and infinity if it does not play fairly and to its par. `safety`
 * tightens each limit by that share.
 */
export function shortfallOf(measures: QuickMeasures, criteria: Criteria, role: HoleRole, safety = 0): number {
  const { expected, hazardCost, aces, isFair, choiceStrength } = measures;
  if (!isFair || Math.abs(expected - role.par) >= 0.5 * (1 - safety)) return Infinity;
  const hasTwoWays = areTwoWays(choiceStrength * (1 - safety));
  const least = leastCostOf(criteria, role);
  const tooMild = hasTwoWays && hasSoftHazards(criteria) ? 0 : least * (1 + safety) - hazardCost;
  const tooFierce = hazardCost - COSTS.most * Math.max(1, ...scalesOf(criteria)) * (1 - safety);
  const tooOftenAced = role.isPitch ? 0 : aces / MOST_ACES - (1 - safety);
  return (
    DULL * Number(hazardCost < WORTH_FEARING && !hasTwoWays) +
    NO_CHOICE * Number(role.hasChoice && !offersChoice(measures, criteria, safety)) +
    Math.max(0, tooMild, tooFierce, tooOftenAced)
  );
}

interface Round {
  readonly roles: readonly HoleRole[];
  readonly plans: readonly IdeaVariant[];
  readonly measures: readonly QuickMeasures[];
}

/** A round has some holes to spare, so it can meet the standard although one of them falls short. */
export function meetsStandard({ roles, plans, measures }: Round, criteria: Criteria): boolean {
  const holes = roles.map((role, index) => ({ ...role, ...measures[index], idea: plans[index].idea }));
  const isSoft = hasSoftHazards(criteria);
  const isFeared = ({ hazardCost, choiceStrength }: QuickMeasures): boolean =>
    hazardCost >= WORTH_FEARING || (isSoft && areTwoWays(choiceStrength));
  const wanted = holes.filter(({ hasChoice }) => hasChoice);
  const choices = wanted.filter((hole) => offersChoice(hole, criteria, 0));
  return (
    holes.every((hole) => isFeared(hole) && (hole.isPitch || hole.aces <= MOST_ACES)) &&
    2 * choices.length >= holes.filter(({ par }) => par > HOLE_PARS.least).length &&
    new Set(choices.map(({ idea }) => idea)).size >= Math.min(wanted.length, CHOICE_IDEAS) &&
    (isSoft || 2 * holes.filter(({ hazardCost }) => hazardCost >= COSTS.least).length > holes.length)
  );
}
