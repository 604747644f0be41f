/** Tunes a hole on its area until the coach vouches for it. */

import type { Random } from '../../core/dice/random';
import { clamp } from '../../core/numbers';
import { MOST_ACES } from '../coach/verdict';
import type { Sheet } from '../course/course';
import { placeMarkers } from '../course/markers';
import { type Criteria, lengthFor, strokesPerHex } from './calibration';
import { isLongShot, LONG_SHOT, leastCostOf, likelyCostOf, shortfallOf } from './criteria';
import { type HolePlan, hasRoomForTee, paintHole, teeOf } from './hole-plan';
import type { HoleRole } from './hole-roles';
import { IDEAS, type IdeaVariant } from './ideas';
import type { HoleArea } from './land/hole-areas';
import { measureQuickly, type QuickMeasures } from './quick-measures';
import { HOLE_PARS } from './request';
import type { Route, RouteRequest } from './routing';

/** The other holes of a sheet may still change one that is done, by this share of each limit. */
const SAFETY = 0.02;
const MOST_TUNINGS = 3;
const MOST_TEE_SHIFT = 3;

/** Lengths are in hexes. A par 3 that is no pitch has just the length at which aces get rare. */
const USUAL_LENGTHS = {
  pitch: [8, 9],
  overTrees: [13, 13],
  longShot: [LONG_SHOT, LONG_SHOT],
  4: [16, 20],
  5: [23, 27],
} as const;
/** A hole may be planned to play this far under and over its par. */
const PAR_LEEWAY = { short: [-0.4, 0.4], long: [-0.35, 0.18] };
/** Bends and narrows add this many strokes to the score of a long hole. */
const WINDING_COST = 0.25;

export function routeRequestFor(
  criteria: Criteria,
  variant: IdeaVariant,
  role: HoleRole,
  random: Random,
): RouteRequest {
  const { bends, length, room = 3.4 } = IDEAS[variant.idea];
  const isShort = role.par === HOLE_PARS.least;
  const short = role.isPitch ? 'pitch' : isLongShot(variant, role) ? 'longShot' : 'overTrees';
  const [shortest, longest] = USUAL_LENGTHS[isShort ? short : role.par === HOLE_PARS.most ? 5 : 4];
  const plain = role.par - likelyCostOf(criteria, variant, role) - (isShort ? 0 : WINDING_COST);
  const [least, most] = PAR_LEEWAY[isShort ? 'short' : 'long'].map((off) => lengthFor(criteria, plain + off));
  const planned = clamp(length ?? random.int(shortest, longest), least, most);
  // Harsh rules would shorten a hole until it is often aced. It keeps its length, and tuning shrinks its hazards.
  const seldomAced = Math.min(LONG_SHOT, lengthFor(criteria, role.par - WINDING_COST));
  const isAcedIfShort = !isShort && variant.trouble !== 'trees';
  return { length: isAcedIfShort ? Math.max(planned, seldomAced) : planned, bends, room, endRoom: 4.7 };
}

/** Generated holes show this many strokes between the mildest hazards of an idea and its fiercest. */
const HAZARD_SIZE_RANGE = 0.3;

export function firstPlan(
  criteria: Criteria,
  variant: IdeaVariant,
  route: Route,
  role: HoleRole,
  seed: string,
): HolePlan {
  const lack = leastCostOf(criteria, role) + 0.08 - likelyCostOf(criteria, variant, role);
  const hazardSize = clamp(0.5 + lack / HAZARD_SIZE_RANGE, 0.5, 1);
  return { ...variant, route, seed, par: role.par, hazardSize, lengthenedBy: 0 };
}

/** Resizes the hazards, and moves the tee to make up for them. Returns null if neither can change. */
function adjusted(
  { area, role }: HoleToTune,
  plan: HolePlan,
  measures: QuickMeasures,
  criteria: Criteria,
): HolePlan | null {
  const { expected, hazardCost, aces, isFair } = measures;
  const least = leastCostOf(criteria, role) + 0.06;
  const isTooHard = expected - role.par > 0.42 && role.par === 3;
  const wanted = isFair ? clamp(isTooHard ? hazardCost - 0.12 : hazardCost, least, 0.85) : hazardCost - 0.2;
  const hazardSize = clamp(plan.hazardSize + (wanted - hazardCost) / HAZARD_SIZE_RANGE, 0, 1);
  const off = expected + (hazardSize - plan.hazardSize) * HAZARD_SIZE_RANGE - role.par;
  const hexes =
    aces > MOST_ACES && !role.isPitch && off < 0.36
      ? 1
      : (clamp(off, -0.35, role.par === HOLE_PARS.least ? 0.46 : 0.35) - off) / strokesPerHex(criteria);
  const shifts = [0, 1, 2].map((less) => Math.sign(hexes) * Math.max(0, Math.ceil(Math.abs(hexes)) - less));
  const moved = shifts
    .map((shift) => ({
      ...plan,
      hazardSize,
      lengthenedBy: clamp(plan.lengthenedBy + shift, -MOST_TEE_SHIFT, MOST_TEE_SHIFT),
    }))
    .find((each) => hasRoomForTee(area, teeOf(each))) ?? { ...plan, hazardSize };
  return moved.lengthenedBy !== plan.lengthenedBy || Math.abs(hazardSize - plan.hazardSize) > 0.08 ? moved : null;
}

export interface TunedHole {
  readonly plan: HolePlan;
  readonly sheet: Sheet;
  readonly shortfall: number;
}

export interface HoleToTune {
  readonly sheet: Sheet;
  readonly area: HoleArea;
  readonly holeIndex: number;
  readonly role: HoleRole;
}

/** Tunes one plan after another, and gives the first that the coach vouches for, or else the best that is sound. */
export function tuneHole(target: HoleToTune, plans: Iterable<HolePlan>, criteria: Criteria): TunedHole | null {
  const { area, holeIndex, role } = target;
  let best: TunedHole | null = null;
  for (const first of plans) {
    let plan: HolePlan | null = first;
    for (let tuning = 0; plan && tuning < MOST_TUNINGS; tuning++) {
      const sheet = paintHole(target.sheet, area, holeIndex, plan);
      if (placeMarkers(sheet)[holeIndex] === null) break;
      const measures = measureQuickly({ sheet, holeIndex, rules: criteria.rules });
      const shortfall = shortfallOf(measures, criteria, role, SAFETY);
      if (shortfall < (best?.shortfall ?? Infinity)) best = { plan, sheet, shortfall };
      if (shortfall === 0) return best;
      plan = adjusted(target, plan, measures, criteria);
    }
  }
  return best;
}
