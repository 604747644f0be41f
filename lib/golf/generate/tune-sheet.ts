/** Fits the holes of a sheet one by one, and finds another hole for a plot where one will not do. */

import { type Random, seededRandom } from '../../core/dice/random';
import { gap } from '../../core/geometry/plane';
import { lowest } from '../../core/numbers';
import type { Sheet } from '../course/course';
import { type Standard, shortfallOf } from './criteria';
import type { HolePlan } from './hole-plan';
import { ideasFor } from './idea-choice';
import type { IdeaName } from './ideas';
import { type Plot, plotsOf, routesIn } from './land/hole-areas';
import type { Draft, SheetPlan } from './plan-sheet';
import { verdictOn } from './quick-measures';
import { movedBy, type Route } from './routing';
import { type Fitted, firstPlan, fitHole, legFor, type Site } from './tune-hole';

export interface MadeSheet {
  readonly plan: SheetPlan;
  readonly sheet: Sheet;
  /** 0 if the coach vouches for every hole. */
  readonly shortfall: number;
}

/** The ideas of the holes before and after those in hand. */
export interface Company {
  readonly before: readonly IdeaName[];
  readonly after: readonly IdeaName[];
}

const OTHER_IDEAS = 4;
/** In hexes: how far a new line's tee and cup had best move, together. */
const FRESH_LINE = 7;

/** What a new line must have: a share of the room that its idea asks for, and a least move in hexes. */
interface Demand {
  readonly squeeze: number;
  readonly move: number;
}

const ROOMY: Demand = { squeeze: 0.72, move: 3.5 };
const TIGHT: Demand = { squeeze: 0.5, move: 3.5 };
const ANY: Demand = { squeeze: 0.5, move: 0 };

/** Holes of other ideas and on other lines that fit the plot of one, and are like neither of its neighbors. */
function* alternativesTo(
  plan: SheetPlan,
  site: Site,
  company: Company,
  standard: Standard,
  demand: Demand,
  random: Random,
): Generator<HolePlan> {
  const { holeIndex, plot, slot } = site;
  const old = plan.holes[holeIndex];
  const ideas = plan.holes.map(({ idea }) => idea);
  const [before, after] = [
    [...company.before, ...ideas.slice(0, holeIndex)],
    [...ideas.slice(holeIndex + 1), ...company.after],
  ];
  const barred = [before.at(-1), old.idea, after[0]];
  const lastCup = plan.holes[holeIndex - 1]?.route.line.at(-1) ?? old.route.line[0];
  const cost = (each: Route): number =>
    0.35 * gap(each.line[0], lastCup) - Math.min(FRESH_LINE, movedBy(each, old.route));
  let offered = 0;
  for (const concept of ideasFor(standard, slot, plot.land.theme, [...after, ...before], random)) {
    if (barred.includes(concept.idea)) continue;
    const routes = routesIn(plot, legFor(standard, concept, slot, random), demand.squeeze, random);
    const fresh = [...routes, old.route].filter((each) => movedBy(each, old.route) >= demand.move);
    if (fresh.length === 0) continue;
    yield firstPlan(standard, concept, lowest(fresh, cost), slot, `${old.seed}/${random.int(0, 999_999)}`);
    if (++offered === OTHER_IDEAS) return;
  }
}

const withHole = (made: MadeSheet, holeIndex: number, { plan, sheet }: Fitted): MadeSheet => ({
  ...made,
  plan: { ...made.plan, holes: made.plan.holes.with(holeIndex, plan) },
  sheet,
});

const siteOf = ({ plan, sheet }: MadeSheet, plots: readonly Plot[], holeIndex: number): Site => ({
  sheet,
  plot: plots[holeIndex],
  holeIndex,
  slot: plan.slots[holeIndex],
});

const shortfallAt = ({ sheet, plan }: MadeSheet, holeIndex: number, standard: Standard): number =>
  shortfallOf(verdictOn({ sheet, holeIndex, rules: standard.rules }), standard, plan.slots[holeIndex]);

/**
 * Null if a hole cannot be made sound. Balls stray onto the next plot, so a hole is looked at again if the sheet
 * has changed since. `onHole` hears how many are done, but for the last.
 */
export function settleSheet(
  { plots, ...draft }: Draft,
  company: Company,
  standard: Standard,
  onHole: (done: number) => void,
): MadeSheet | null {
  const { length } = draft.plan.holes;
  const random = seededRandom(draft.plan.land.seed, 'alternatives');
  const shortfalls: number[] = [];
  let made = { ...draft, shortfall: 0 };
  let unchanged = 0;
  for (let turn = 0; unchanged < length; turn++) {
    const index = turn % length;
    if (turn >= length && shortfallAt(made, index, standard) <= shortfalls[index] * 1.5) {
      unchanged++;
      continue;
    }
    const [site, first] = [siteOf(made, plots, index), made.plan.holes[index]];
    const others = alternativesTo(made.plan, site, company, standard, ROOMY, random);
    const fitted = turn < 3 * length && fitHole(site, startingWith(first, others), standard);
    if (!fitted) return null;
    shortfalls[index] = fitted.shortfall;
    unchanged = fitted.plan === first ? unchanged + 1 : 1;
    made = withHole(made, index, fitted);
    if (turn < length - 1) onHole(turn + 1);
  }
  return { ...made, shortfall: Math.max(...shortfalls) };
}

function* startingWith<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}

/** A plot was cut for its first hole, and may have room for no other line. */
const REMAKES = [ROOMY, ROOMY, ROOMY, TIGHT, TIGHT, TIGHT, ANY, ANY, ANY, ANY];

/** The sheet with another idea on one plot, or null if none is found that leaves all its holes as good as they are. */
export function remakeHole(made: MadeSheet, holeIndex: number, company: Company, standard: Standard): MadeSheet | null {
  const { plan } = made;
  const site = siteOf(made, plotsOf(plan.land), holeIndex);
  const random = seededRandom(plan.holes[holeIndex].seed, 'reroll');
  const isGoodEnough = (shortfall: number): boolean => shortfall <= made.shortfall * 1.5;
  for (const demand of REMAKES) {
    const fitted = fitHole(site, alternativesTo(plan, site, company, standard, demand, random), standard);
    if (!fitted || !isGoodEnough(fitted.shortfall)) continue;
    const next = withHole(made, holeIndex, fitted);
    if (plan.holes.every((_, index) => index === holeIndex || isGoodEnough(shortfallAt(next, index, standard))))
      return next;
  }
  return null;
}
