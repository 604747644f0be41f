/** Picks an idea for each hole of a sheet, routes them, and shares the land out. */

import { seededRandom } from '../../core/dice/random';
import { blankSheet, type Sheet } from '../course/course';
import { placeMarkers } from '../course/markers';
import type { Criteria } from './calibration';
import { paintRange, RANGE_ROUTE } from './driving-range';
import { type HolePlan, paintHole } from './hole-plan';
import type { HoleRole } from './hole-roles';
import { ideasFor } from './idea-choice';
import type { IdeaName, IdeaVariant } from './ideas';
import { type HoleArea, holeAreasOf } from './land/hole-areas';
import { dryBoxOf, type LandPlan } from './land/land';
import { route } from './routing';
import { GENERATOR_THEMES } from './themes';
import { firstPlan, routeRequestFor } from './tune-hole';

export interface SheetPlan {
  /** Its routes are those of the holes, and then that of any driving range. */
  readonly land: LandPlan;
  readonly roles: readonly HoleRole[];
  readonly holes: readonly HolePlan[];
}

export interface UntunedSheet {
  readonly plan: SheetPlan;
  readonly sheet: Sheet;
  readonly areas: readonly HoleArea[];
}

export interface SheetRequest {
  readonly land: Omit<LandPlan, 'routes'>;
  readonly roles: readonly HoleRole[];
  readonly hasRange: boolean;
  /** The holes have to make do with this share of the room that they ask for. */
  readonly roomShare: number;
  /** The ideas of the holes so far. */
  readonly before: readonly IdeaName[];
}

/** Routes and paints a sheet whose holes are not yet tuned. Returns null if they do not fit. */
export function planSheet(request: SheetRequest, criteria: Criteria): UntunedSheet | null {
  const { roles, hasRange, before, roomShare } = request;
  const random = seededRandom(request.land.seed, 'routing');
  const variants: IdeaVariant[] = [];
  for (const role of roles) {
    const used = [...before, ...variants.map(({ idea }) => idea)];
    const ideas = ideasFor(criteria, role, GENERATOR_THEMES[request.land.theme], used, random);
    variants.push(ideas.find(({ idea }) => idea !== used.at(-1)) as IdeaVariant);
  }
  const requests = roles
    .map((role, index) => routeRequestFor(criteria, variants[index], role, random))
    .map((wanted) => ({ ...wanted, room: wanted.room * roomShare, endRoom: wanted.endRoom * roomShare }));
  // The range comes before the first tee, but after the holes in every list.
  const walk = route(dryBoxOf(request.land), hasRange ? [RANGE_ROUTE, ...requests] : requests, random);
  if (!walk) return null;
  const land = { ...request.land, routes: hasRange ? [...walk.slice(1), walk[0]] : walk };
  const areas = holeAreasOf(land);
  const holes = roles.map((role, index) =>
    firstPlan(criteria, variants[index], land.routes[index], role, `${land.seed}/${index}`),
  );
  const bare = hasRange ? paintRange(blankSheet(land.size), areas[roles.length], walk[0]) : blankSheet(land.size);
  const sheet = holes.reduce((painted, hole, index) => paintHole(painted, areas[index], index, hole), bare);
  return placeMarkers(sheet).includes(null) ? null : { plan: { land, roles, holes }, sheet, areas };
}
