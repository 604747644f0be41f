/** Tunes a hole on its area until the coach vouches for it. */

import type { Random } from '../../core/dice/random';
import { disc } from '../../core/hex/figures';
import { distance, type Hex } from '../../core/hex/hex';
import { hexUnder } from '../../core/hex/positions';
import { clamp, lowest } from '../../core/numbers';
import { MOST_ACES } from '../coach/verdict';
import type { Sheet } from '../course/course';
import { type Criteria, strokesPerHex } from './calibration';
import { hasSoftHazards, leastCostOf, likelyCostOf, offersChoice, shortfallOf } from './criteria';
import { type HolePlan, type HoleSite, hasRoomAt, paintHole } from './hole-plan';
import type { HoleRole } from './hole-roles';
import type { IdeaVariant } from './ideas';
import { lengthOfIdea } from './lengths';
import { type Measuring, measureQuickly, playedOn, type QuickMeasures } from './quick-measures';
import { HOLE_PARS } from './request';
import type { Slot } from './routing/slot';

export interface HoleToTune extends HoleSite {
  readonly slot: Slot;
  readonly role: HoleRole;
}

export interface TunedHole {
  readonly plan: HolePlan;
  readonly sheet: Sheet;
  readonly measures: QuickMeasures;
  readonly shortfall: number;
}

/** The holes around may still change one that is done, by this share of each limit. */
const SAFETY = 0.04;
const MOST_TUNINGS = 3;
/** Once a plan is sound, this many more are tried for one that the coach vouches for. */
const PATIENCE = 18;
/** No tuning brings a hole to its par that plays this many strokes away from it. */
const HOPELESSLY_OFF = 1;
/** A tee stands within this many hexes of where the routing put it, which keeps the walk to it short. */
const TEE_SHIFT = 3;
/** Generated holes show this many strokes between the mildest hazards of an idea and its fiercest. */
const HAZARD_SIZE_RANGE = 0.3;

/** Returns the tee that comes nearest to making the hole so long. */
function teeFor({ area, slot }: HoleToTune, cup: Hex, length: number, near = hexUnder(slot.tee)): Hex {
  const cost = (hex: Hex): number =>
    (hasRoomAt(area, hex, 1) ? 0 : 100) + 3 * Math.abs(distance(hex, cup) - length) + distance(hex, near);
  return lowest(disc(hexUnder(slot.tee), TEE_SHIFT), cost);
}

/** The tee and the cup stray a little from those of the slot, so that each plan has a line of its own. */
export function firstPlan(target: HoleToTune, variant: IdeaVariant, criteria: Criteria, random: Random): HolePlan {
  const { area, slot, role } = target;
  const cups = disc(hexUnder(slot.cup), 1).filter((hex) => hasRoomAt(area, hex, 2));
  const cup = cups.length > 0 ? random.pick(cups) : hexUnder(slot.cup);
  const tee = teeFor(
    target,
    cup,
    lengthOfIdea(criteria, variant, role, slot),
    random.pick(disc(hexUnder(slot.tee), 1)),
  );
  const lack = leastCostOf(criteria, role) + 0.08 - likelyCostOf(criteria, variant, role);
  // A hole with two ways has little to fear at its mildest, and least of all if it is long.
  const mildest = !role.hasChoice ? 0.1 : role.par === HOLE_PARS.most ? 0.45 : 0.3;
  const hazardSize = clamp(0.5 + lack / HAZARD_SIZE_RANGE, mildest, 1);
  return { ...variant, seed: String(random.int(0, 999_999_999)), par: role.par, tee, cup, hazardSize };
}

/** Resizes the hazards, and moves the tee to make up for them. Returns null if that would not be enough. */
function adjusted(target: HoleToTune, plan: HolePlan, measures: QuickMeasures, criteria: Criteria): HolePlan | null {
  const { role } = target;
  const { expected, hazardCost, aces, isFair } = measures;
  const least = leastCostOf(criteria, role) + 0.06;
  const isTooHard = expected - role.par > 0.42 && role.par === HOLE_PARS.least;
  const wanted = isFair ? clamp(isTooHard ? hazardCost - 0.12 : hazardCost, least, 0.85) : hazardCost - 0.2;
  const size = plan.hazardSize + (wanted - hazardCost) / HAZARD_SIZE_RANGE;
  if (size > 1.5) return null;
  const hazardSize = clamp(size, 0, 1);
  const off = expected + (hazardSize - plan.hazardSize) * HAZARD_SIZE_RANGE - role.par;
  const hexes =
    aces > MOST_ACES && !role.isPitch && off < 0.36
      ? 1
      : (clamp(off, -0.35, role.par === HOLE_PARS.least ? 0.46 : 0.35) - off) / strokesPerHex(criteria);
  const length = distance(plan.tee, plan.cup) + Math.sign(hexes) * Math.ceil(Math.abs(hexes));
  const tee = teeFor(target, plan.cup, length, plan.tee);
  return tee !== plan.tee || Math.abs(hazardSize - plan.hazardSize) > 0.08 ? { ...plan, tee, hazardSize } : null;
}

export const measuringOf = ({ holeIndex, role }: HoleToTune, criteria: Criteria, isExact: boolean): Measuring => ({
  holeIndex,
  par: role.par,
  rules: criteria.rules,
  isExact,
  looksForChoice: role.hasChoice || hasSoftHazards(criteria),
});

/** Tunes one plan after another, and gives the first that the coach vouches for, or else the best that is sound. */
export function tuneHole(
  land: Sheet,
  target: HoleToTune,
  plans: Iterable<HolePlan>,
  criteria: Criteria,
  isExact: boolean,
): TunedHole | null {
  const [{ role }, measuring] = [target, measuringOf(target, criteria, isExact)];
  let best: TunedHole | null = null;
  let tried = 0;
  for (const first of plans) {
    if (best && tried++ === PATIENCE) break;
    let plan: HolePlan | null = first;
    for (let tuning = 0; plan && tuning < MOST_TUNINGS; tuning++) {
      const sheet = paintHole(land, target, plan);
      const played = playedOn(sheet, measuring);
      // Another idea is likelier to bring a choice than tuning is.
      if (best && role.hasChoice && !offersChoice(played, criteria, SAFETY)) break;
      if (Math.abs(played.expected - role.par) > HOPELESSLY_OFF) break;
      const measures = measureQuickly(sheet, measuring, played);
      const shortfall = shortfallOf(measures, criteria, role, SAFETY);
      if (shortfall < (best?.shortfall ?? Infinity)) best = { plan, sheet, measures, shortfall };
      if (shortfall === 0) return best;
      plan = adjusted(target, plan, measures, criteria);
    }
  }
  return best;
}
