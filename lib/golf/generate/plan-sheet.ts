/** Picks an idea for each hole of a sheet, routes them, and shares the land out. */

import { seededRandom } from '../../core/dice/random';
import { blankSheet, type Sheet } from '../course/course';
import { placeMarkers } from '../course/markers';
import type { Standard } from './criteria';
import { paintRange, RANGE_LEG } from './driving-range';
import { type HolePlan, paintHole } from './hole-plan';
import type { Slot } from './hole-roles';
import { ideasFor } from './idea-choice';
import type { Concept, IdeaName } from './ideas';
import { type Plot, plotsOf } from './land/hole-areas';
import { dryBoxOf, type LandPlan } from './land/land';
import { route } from './routing';
import { THEMES } from './themes';
import { firstPlan, legFor } from './tune-hole';

export interface SheetPlan {
  /** Its routes are those of the holes, and then that of any driving range. */
  readonly land: LandPlan;
  readonly slots: readonly Slot[];
  readonly holes: readonly HolePlan[];
}

export interface Draft {
  readonly plan: SheetPlan;
  readonly sheet: Sheet;
  readonly plots: readonly Plot[];
}

export interface Order {
  readonly land: Omit<LandPlan, 'routes'>;
  readonly slots: readonly Slot[];
  readonly hasRange: boolean;
  /** The share of the room that they ask for, with which the holes have to make do. */
  readonly squeeze: number;
  /** The ideas of the holes so far. */
  readonly before: readonly IdeaName[];
}

/** Routes and paints a sheet whose holes are not yet tuned; null if they do not fit. */
export function draftSheet(order: Order, standard: Standard): Draft | null {
  const { slots, hasRange, before, squeeze } = order;
  const random = seededRandom(order.land.seed, 'routing');
  const concepts: Concept[] = [];
  for (const slot of slots) {
    const used = [...before, ...concepts.map(({ idea }) => idea)];
    concepts.push(
      ideasFor(standard, slot, THEMES[order.land.theme], used, random).find(
        ({ idea }) => idea !== used.at(-1),
      ) as Concept,
    );
  }
  const legs = slots
    .map((slot, index) => legFor(standard, concepts[index], slot, random))
    .map((leg) => ({ ...leg, room: leg.room * squeeze, endRoom: leg.endRoom * squeeze }));
  // The range comes before the first tee, but after the holes in every list.
  const walk = route(dryBoxOf(order.land), hasRange ? [RANGE_LEG, ...legs] : legs, random);
  if (!walk) return null;
  const land = { ...order.land, routes: hasRange ? [...walk.slice(1), walk[0]] : walk };
  const plots = plotsOf(land);
  const holes = slots.map((slot, index) =>
    firstPlan(standard, concepts[index], land.routes[index], slot, `${land.seed}/${index}`),
  );
  const bare = hasRange ? paintRange(blankSheet(land.size), plots[slots.length], walk[0]) : blankSheet(land.size);
  const sheet = holes.reduce((painted, hole, index) => paintHole(painted, plots[index], index, hole), bare);
  return placeMarkers(sheet).includes(null) ? null : { plan: { land, slots, holes }, sheet, plots };
}
