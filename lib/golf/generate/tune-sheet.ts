/** Tunes the holes of a sheet one by one, and finds another hole for an area where one will not do. */

import { type Random, seededRandom } from '../../core/dice/random';
import { gap } from '../../core/geometry/plane';
import { lowest } from '../../core/numbers';
import type { Sheet } from '../course/course';
import type { Criteria } from './calibration';
import { shortfallOf } from './criteria';
import type { HolePlan } from './hole-plan';
import { ideasFor } from './idea-choice';
import type { IdeaName } from './ideas';
import { type HoleArea, holeAreasOf, routesIn } from './land/hole-areas';
import type { SheetPlan, UntunedSheet } from './plan-sheet';
import { measureQuickly } from './quick-measures';
import { movedBy, type Route } from './routing';
import { firstPlan, type HoleToTune, routeRequestFor, type TunedHole, tuneHole } from './tune-hole';

export interface TunedSheet {
  readonly plan: SheetPlan;
  readonly sheet: Sheet;
  /** The shortfall is 0 if the coach vouches for every hole. */
  readonly shortfall: number;
}

/** The ideas of the holes before and after those in hand. */
export interface NeighborIdeas {
  readonly before: readonly IdeaName[];
  readonly after: readonly IdeaName[];
}

const OTHER_IDEAS = 4;
/** A new line's tee and cup had best move by this many hexes together. */
const FRESH_LINE = 7;

/** A new line must have this share of the room that its idea asks for, and move by at least so many hexes. */
interface RouteLimits {
  readonly roomShare: number;
  readonly move: number;
}

const ROOMY: RouteLimits = { roomShare: 0.72, move: 3.5 };
const TIGHT: RouteLimits = { roomShare: 0.5, move: 3.5 };
const ANY: RouteLimits = { roomShare: 0.5, move: 0 };

/** Yields holes of other ideas and on other lines that fit the area of one, and are like neither of its neighbors. */
function* alternativesTo(
  plan: SheetPlan,
  target: HoleToTune,
  neighbors: NeighborIdeas,
  criteria: Criteria,
  limits: RouteLimits,
  random: Random,
): Generator<HolePlan> {
  const { holeIndex, area, role } = target;
  const old = plan.holes[holeIndex];
  const ideas = plan.holes.map(({ idea }) => idea);
  const [before, after] = [
    [...neighbors.before, ...ideas.slice(0, holeIndex)],
    [...ideas.slice(holeIndex + 1), ...neighbors.after],
  ];
  const barred = [before.at(-1), old.idea, after[0]];
  const lastCup = plan.holes[holeIndex - 1]?.route.line.at(-1) ?? old.route.line[0];
  const cost = (each: Route): number =>
    0.35 * gap(each.line[0], lastCup) - Math.min(FRESH_LINE, movedBy(each, old.route));
  let offered = 0;
  for (const variant of ideasFor(criteria, role, area.land.theme, [...after, ...before], random)) {
    if (barred.includes(variant.idea)) continue;
    const routes = routesIn(area, routeRequestFor(criteria, variant, role, random), limits.roomShare, random);
    const fresh = [...routes, old.route].filter((each) => movedBy(each, old.route) >= limits.move);
    if (fresh.length === 0) continue;
    yield firstPlan(criteria, variant, lowest(fresh, cost), role, `${old.seed}/${random.int(0, 999_999)}`);
    if (++offered === OTHER_IDEAS) return;
  }
}

const withHole = (made: TunedSheet, holeIndex: number, { plan, sheet }: TunedHole): TunedSheet => ({
  ...made,
  plan: { ...made.plan, holes: made.plan.holes.with(holeIndex, plan) },
  sheet,
});

const targetOf = ({ plan, sheet }: TunedSheet, areas: readonly HoleArea[], holeIndex: number): HoleToTune => ({
  sheet,
  area: areas[holeIndex],
  holeIndex,
  role: plan.roles[holeIndex],
});

const shortfallAt = ({ sheet, plan }: TunedSheet, holeIndex: number, criteria: Criteria): number =>
  shortfallOf(measureQuickly({ sheet, holeIndex, rules: criteria.rules }), criteria, plan.roles[holeIndex]);

/**
 * Returns null if a hole cannot be made sound. Balls stray onto the next area, so a hole is looked at again if the
 * sheet has changed since. `onHole` hears how many are done, but for the last.
 */
export function tuneSheet(
  { areas, ...untuned }: UntunedSheet,
  neighbors: NeighborIdeas,
  criteria: Criteria,
  onHole: (done: number) => void,
): TunedSheet | null {
  const { length } = untuned.plan.holes;
  const random = seededRandom(untuned.plan.land.seed, 'alternatives');
  const shortfalls: number[] = [];
  let made = { ...untuned, shortfall: 0 };
  let unchanged = 0;
  for (let turn = 0; unchanged < length; turn++) {
    const index = turn % length;
    if (turn >= length && shortfallAt(made, index, criteria) <= shortfalls[index] * 1.5) {
      unchanged++;
      continue;
    }
    const [target, first] = [targetOf(made, areas, index), made.plan.holes[index]];
    const others = alternativesTo(made.plan, target, neighbors, criteria, ROOMY, random);
    const tuned = turn < 3 * length && tuneHole(target, startingWith(first, others), criteria);
    if (!tuned) return null;
    shortfalls[index] = tuned.shortfall;
    unchanged = tuned.plan === first ? unchanged + 1 : 1;
    made = withHole(made, index, tuned);
    if (turn < length - 1) onHole(turn + 1);
  }
  return { ...made, shortfall: Math.max(...shortfalls) };
}

function* startingWith<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}

/** An area was cut for its first hole, and may have room for no other line. */
const REMAKES = [ROOMY, ROOMY, ROOMY, TIGHT, TIGHT, TIGHT, ANY, ANY, ANY, ANY];

/** Gives one area another idea. Returns null if none is found that leaves all holes of the sheet as good as they are. */
export function remakeHole(
  made: TunedSheet,
  holeIndex: number,
  neighbors: NeighborIdeas,
  criteria: Criteria,
): TunedSheet | null {
  const { plan } = made;
  const target = targetOf(made, holeAreasOf(plan.land), holeIndex);
  const random = seededRandom(plan.holes[holeIndex].seed, 'reroll');
  const isGoodEnough = (shortfall: number): boolean => shortfall <= made.shortfall * 1.5;
  for (const limits of REMAKES) {
    const tuned = tuneHole(target, alternativesTo(plan, target, neighbors, criteria, limits, random), criteria);
    if (!tuned || !isGoodEnough(tuned.shortfall)) continue;
    const next = withHole(made, holeIndex, tuned);
    if (plan.holes.every((_, index) => index === holeIndex || isGoodEnough(shortfallAt(next, index, criteria))))
      return next;
  }
  return null;
}
