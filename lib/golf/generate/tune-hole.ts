/** Tunes a hole on its plot until the coach vouches for it. */

import type { Random } from '../../core/dice/random';
import { clamp } from '../../core/numbers';
import { MOST_ACES } from '../coach/verdict';
import type { Sheet } from '../course/course';
import { placeMarkers } from '../course/markers';
import { lengthFor, strokesPerHex } from './calibration';
import { isLongShot, LONG_SHOT, leastCostOf, likelyCostOf, type Standard, shortfallOf } from './criteria';
import { type HolePlan, hasRoomForTee, paintHole, teeOf } from './hole-plan';
import type { Slot } from './hole-roles';
import { type Concept, IDEAS } from './ideas';
import type { Plot } from './land/hole-areas';
import { type Verdict, verdictOn } from './quick-measures';
import { HOLE_PARS } from './request';
import type { Leg, Route } from './routing';

/** What the other holes of a sheet may still change about one that is done, as a share of each limit. */
const SAFETY = 0.02;
const MOST_TUNINGS = 3;
const MOST_TEE_SHIFT = 3;

/** In hexes. A par 3 that is no pitch has just the length at which aces get rare. */
const USUAL_LENGTHS = {
  pitch: [8, 9],
  overTrees: [13, 13],
  longShot: [LONG_SHOT, LONG_SHOT],
  4: [16, 20],
  5: [23, 27],
} as const;
/** How far under and over its par a hole may be planned to play. */
const PAR_LEEWAY = { short: [-0.4, 0.4], long: [-0.35, 0.18] };
/** What bends and narrows add to the score of a long hole, in strokes. */
const WINDING_COST = 0.25;

export function legFor(standard: Standard, concept: Concept, slot: Slot, random: Random): Leg {
  const { bends, length, room = 3.4 } = IDEAS[concept.idea];
  const isShort = slot.par === HOLE_PARS.least;
  const short = slot.isPitch ? 'pitch' : isLongShot(concept, slot) ? 'longShot' : 'overTrees';
  const [shortest, longest] = USUAL_LENGTHS[isShort ? short : slot.par === HOLE_PARS.most ? 5 : 4];
  const plain = slot.par - likelyCostOf(standard, concept, slot) - (isShort ? 0 : WINDING_COST);
  const [least, most] = PAR_LEEWAY[isShort ? 'short' : 'long'].map((off) => lengthFor(standard, plain + off));
  const planned = clamp(length ?? random.int(shortest, longest), least, most);
  // Harsh rules would shorten a hole until it is often aced. It keeps its length, and tuning shrinks its hazards.
  const seldomAced = Math.min(LONG_SHOT, lengthFor(standard, slot.par - WINDING_COST));
  const isAcedIfShort = !isShort && concept.trouble !== 'trees';
  return { length: isAcedIfShort ? Math.max(planned, seldomAced) : planned, bends, room, endRoom: 4.7 };
}

/** Fitted to generated holes: the strokes between the mildest hazards of an idea and its fiercest. */
const BITE_RANGE = 0.3;

export function firstPlan(standard: Standard, concept: Concept, route: Route, slot: Slot, seed: string): HolePlan {
  const lack = leastCostOf(standard, slot) + 0.08 - likelyCostOf(standard, concept, slot);
  return { ...concept, route, seed, par: slot.par, bite: clamp(0.5 + lack / BITE_RANGE, 0.5, 1), lengthenedBy: 0 };
}

/** Larger or smaller hazards, and a tee that makes up for them; null if neither can change. */
function tuned(plan: HolePlan, plot: Plot, verdict: Verdict, standard: Standard, slot: Slot): HolePlan | null {
  const { expected, hazardCost, aces, isFair } = verdict;
  const least = leastCostOf(standard, slot) + 0.06;
  const isTooHard = expected - slot.par > 0.42 && slot.par === 3;
  const wanted = isFair ? clamp(isTooHard ? hazardCost - 0.12 : hazardCost, least, 0.85) : hazardCost - 0.2;
  const bite = clamp(plan.bite + (wanted - hazardCost) / BITE_RANGE, 0, 1);
  const off = expected + (bite - plan.bite) * BITE_RANGE - slot.par;
  const hexes =
    aces > MOST_ACES && !slot.isPitch && off < 0.36
      ? 1
      : (clamp(off, -0.35, slot.par === HOLE_PARS.least ? 0.46 : 0.35) - off) / strokesPerHex(standard);
  const shifts = [0, 1, 2].map((less) => Math.sign(hexes) * Math.max(0, Math.ceil(Math.abs(hexes)) - less));
  const moved = shifts
    .map((shift) => ({
      ...plan,
      bite,
      lengthenedBy: clamp(plan.lengthenedBy + shift, -MOST_TEE_SHIFT, MOST_TEE_SHIFT),
    }))
    .find((each) => hasRoomForTee(plot, teeOf(each))) ?? { ...plan, bite };
  return moved.lengthenedBy !== plan.lengthenedBy || Math.abs(bite - plan.bite) > 0.08 ? moved : null;
}

export interface Fitted {
  readonly plan: HolePlan;
  readonly sheet: Sheet;
  readonly shortfall: number;
}

export interface Site {
  readonly sheet: Sheet;
  readonly plot: Plot;
  readonly holeIndex: number;
  readonly slot: Slot;
}

/** Tunes one plan after another, and gives the first that the coach vouches for, or else the best that is sound. */
export function fitHole(site: Site, plans: Iterable<HolePlan>, standard: Standard): Fitted | null {
  const { plot, holeIndex, slot } = site;
  let best: Fitted | null = null;
  for (const first of plans) {
    let plan: HolePlan | null = first;
    for (let tuning = 0; plan && tuning < MOST_TUNINGS; tuning++) {
      const sheet = paintHole(site.sheet, plot, holeIndex, plan);
      if (placeMarkers(sheet)[holeIndex] === null) break;
      const verdict = verdictOn({ sheet, holeIndex, rules: standard.rules });
      const shortfall = shortfallOf(verdict, standard, slot, SAFETY);
      if (shortfall < (best?.shortfall ?? Infinity)) best = { plan, sheet, shortfall };
      if (shortfall === 0) return best;
      plan = tuned(plan, plot, verdict, standard, slot);
    }
  }
  return best;
}
