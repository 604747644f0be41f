/** Says how long a hole should be, from what the rules make of a plain one. Lengths are in hexes. */

import type { Random } from '../../core/dice/random';
import { clamp } from '../../core/numbers';
import { type Criteria, lengthFor } from './calibration';
import { isLongShot, LONG_SHOT, leastCostOf, likelyCostOf, severityOf } from './criteria';
import type { HoleRole } from './hole-roles';
import { IDEAS, type IdeaVariant } from './ideas';
import { HOLE_PARS } from './request';
import type { SlotSize } from './routing/slot';

/** A par 3 that is no pitch has just the length at which aces get rare. */
const USUAL_LENGTHS = {
  pitch: [8, 9],
  overTrees: [13, 13],
  longShot: [LONG_SHOT, LONG_SHOT],
  4: [19, 21],
  5: [25, 28],
} as const;
/** A hole may be planned to play this far under and over its par. */
const PAR_LEEWAY = { short: [-0.4, 0.4], long: [-0.35, 0.28] };
/** Bends and narrows add this many strokes to the score of a long hole, and twice as many under harsh rules. */
const WINDING_COST = 0.25;
/** A hole needs this much room on either side of its line. */
const ROOM = { short: 4.6, oneWay: 5.2, twoWays: 6.2 };

/** Returns the length nearest to a wanted one at which a hole with hazards of some cost plays to its par. */
function playingToPar(criteria: Criteria, { par }: HoleRole, cost: number, wanted: number): number {
  const isShort = par === HOLE_PARS.least;
  const plain = par - cost - (isShort ? 0 : WINDING_COST * (severityOf(criteria) === 'harsh' ? 2 : 1));
  const [least, most] = PAR_LEEWAY[isShort ? 'short' : 'long'].map((off) => lengthFor(criteria, plain + off));
  // Harsh rules would shorten a long hole until it is often aced. It keeps its length, and tuning shrinks its hazards.
  const seldomAced = isShort ? 0 : Math.min(LONG_SHOT - 1, lengthFor(criteria, par - WINDING_COST));
  return Math.round(Math.max(clamp(wanted, least, most), seldomAced));
}

export function slotSizeFor(criteria: Criteria, role: HoleRole, random: Random): SlotSize {
  const isShort = role.par === HOLE_PARS.least;
  const [shortest, longest] =
    USUAL_LENGTHS[isShort ? (role.isPitch ? 'pitch' : 'longShot') : role.par === HOLE_PARS.most ? 5 : 4];
  return {
    length: playingToPar(criteria, role, leastCostOf(criteria, role), random.int(shortest, longest)),
    room: ROOM[isShort ? 'short' : role.hasChoice ? 'twoWays' : 'oneWay'],
  };
}

/** Returns the length with which to try an idea in a slot. */
export function lengthOfIdea(criteria: Criteria, variant: IdeaVariant, role: HoleRole, slot: SlotSize): number {
  const isOverTrees = role.par === HOLE_PARS.least && !role.isPitch && !isLongShot(variant, role);
  const wanted = IDEAS[variant.idea].length ?? (isOverTrees ? USUAL_LENGTHS.overTrees[0] : slot.length);
  return playingToPar(criteria, role, likelyCostOf(criteria, variant, role), wanted);
}
