/** Scores a board whose numbers stand around its rim, as those of a real dartboard do. */

import { median } from 'es-toolkit';
import { bearing, between, gap, minus, type Point } from '../../../core/geometry/plane';
import type { Region } from '../../../core/geometry/region';
import { groupBy } from '../../../core/lists';
import { sum } from '../../../core/numbers';
import { regionAt } from '../areas/regions';
import type { WrittenNumber } from './numbers';

export interface RimScores {
  readonly scores: ReadonlyMap<Region, number>;
  /** The numbers that found a sector. */
  readonly used: ReadonlySet<WrittenNumber>;
  readonly hasRings: boolean;
}

const NUMBERS = { least: 3, most: 100 };

/** The numbers of a rim lie this close to one circle, as a share of its radius. */
const ROUNDNESS = 0.25;

/** The way from a number to the center is tried in this many steps. */
const STEPS = 400;

/** A region is of one sector if that number's way has this share of all steps in it. Others may graze it at the center. */
const OWN = 0.8;

/** A ring is narrow if it is less deep than this share of the deepest region in its sector. */
const NARROW = 0.45;

const BULLS = [50, 25];

/** Returns the numbers that lie on a circle around the center, unless they leave more than half of it empty. */
function ringOf(numbers: readonly WrittenNumber[], center: Point): WrittenNumber[] {
  const radius = median(numbers.map((number) => gap(number, center)));
  const ring = numbers.filter((number) => Math.abs(gap(number, center) - radius) < ROUNDNESS * radius);
  const bearings = ring.map((number) => bearing(minus(number, center))).sort((a, b) => a - b);
  const isAllAround = bearings.every((each, index) => (bearings[index + 1] ?? bearings[0] + 360) - each < 190);
  return isAllAround && ring.length >= NUMBERS.least && ring.length <= NUMBERS.most ? ring : [];
}

/** Returns the regions on the way from a number to the center, in that order, with the steps that each takes. */
function regionsOnWay(from: Point, center: Point, regions: readonly Region[]): Map<Region, number> {
  const met = Array.from({ length: STEPS }, (_, step) => regionAt(regions, between(from, center, step / STEPS)) ?? []);
  return new Map([...groupBy(met.flat(), (region) => region)].map(([region, steps]) => [region, steps.length]));
}

/** Of the regions of a sector from the outside in, a narrow first one doubles, and a narrow one between two others trebles. */
function factorsOf(depths: readonly number[]): number[] {
  const isNarrow = depths.map((depth) => depth < NARROW * Math.max(...depths));
  return isNarrow.map((narrow, index) => {
    if (!narrow || isNarrow[index + 1] !== false) return 1;
    return index === 0 ? 2 : isNarrow[index - 1] ? 1 : 3;
  });
}

/** `numbers` are those that have no region to themselves. */
export function scoreFromRim(numbers: readonly WrittenNumber[], center: Point, regions: readonly Region[]): RimScores {
  const ways = ringOf(numbers, center).map((number) => ({ number, met: regionsOnWay(number, center, regions) }));
  const steps = groupBy(
    ways.flatMap(({ met }) => [...met]),
    ([region]) => region,
  );
  const stepsIn = (region: Region): number => sum(steps.get(region)?.map(([, depth]) => depth) ?? []);
  const sectors = ways.flatMap(({ number, met }) => {
    const own = [...met].filter(([region, depth]) => depth > OWN * stepsIn(region));
    const factors = factorsOf(own.map(([, depth]) => depth));
    return own.length > 0 ? { number, all: [...met.keys()], own: own.map(([region]) => region), factors } : [];
  });
  if (sectors.length <= ways.length / 2) return { scores: new Map(), used: new Set(), hasRings: false };

  const hasRings = sectors.every(({ factors }) => factors.some((factor) => factor > 1));
  const scores = new Map<Region, number>();
  for (const { number, all, own, factors } of sectors) {
    for (const rim of all.slice(0, all.indexOf(own[0]))) scores.set(rim, 0);
    for (const [index, region] of own.entries())
      scores.set(region, (number.score ?? 0) * (hasRings ? factors[index] : 1));
    const bulls = hasRings ? all.slice(all.indexOf(own[own.length - 1]) + 1).reverse() : [];
    for (const [index, bull] of bulls.slice(0, BULLS.length).entries()) scores.set(bull, BULLS[index]);
  }
  // The wire that holds the numbers cuts a strip off the rim, which lies beyond all of them.
  const [first, ...others] = sectors.map(({ number }) =>
    regionsOnWay(number, between(center, number, 1 + ROUNDNESS), regions),
  );
  for (const region of first.keys()) if (others.every((met) => met.has(region))) scores.set(region, 0);
  return { scores, used: new Set(sectors.map(({ number }) => number)), hasRings };
}
