/** Gives each written number to the region where it stands, or to the sector beside it. */

import { maxBy, uniqBy } from 'es-toolkit';
import { middleOf } from '../../../core/geometry/plane';
import type { Region } from '../../../core/geometry/region';
import { groupBy } from '../../../core/lists';
import { MOST_SCORE } from '../../board/board';
import { regionAt } from '../areas/regions';
import { boxAroundAll } from '../areas/visible';
import type { WrittenNumber } from './numbers';
import { scoreFromRim } from './rim';

export interface WrittenScores {
  readonly scores: ReadonlyMap<Region, number>;
  /** The numbers that are the score of no area. */
  readonly unused: readonly WrittenNumber[];
  /** What the numbers around the rim gave scores to, if there are any. */
  readonly rim?: 'sectors' | 'dartboard';
}

export function writtenScoresOf(numbers: readonly WrittenNumber[], regions: readonly Region[]): WrittenScores {
  const byRegion = groupBy(
    numbers.filter(({ score }) => score !== null),
    (number) => regionAt(regions, number),
  );
  const shared = [...byRegion].filter(([region, found]) => !region || uniqBy(found, ({ score }) => score).length > 1);
  const [rimRegion] = maxBy(shared, ([, found]) => found.length) ?? [];
  // A number that is drawn twice, to give it an outline, still has one sector.
  const candidates = uniqBy(
    shared.flatMap(([, found]) => found.filter(({ isBare }) => isBare)),
    spotOf,
  );
  const rim = scoreFromRim(candidates, middleOf(rimRegion?.box ?? boxAroundAll(regions)), regions);

  const scores = new Map([...rim.scores].map(([region, score]) => [region, Math.min(score, MOST_SCORE)]));
  const used = new Set([...rim.used].map(spotOf));
  for (const [region, found] of byRegion) {
    const isRim = found.some((number) => used.has(spotOf(number)));
    if (!region || isRim) continue;
    const { score } = found.find(({ isBare }) => isBare) ?? found[0];
    scores.set(region, score ?? 0);
    for (const number of found) if (number.score === score) used.add(spotOf(number));
  }
  return {
    scores,
    unused: numbers.filter((number) => !used.has(spotOf(number))),
    rim: rim.used.size === 0 ? undefined : rim.hasRings ? 'dartboard' : 'sectors',
  };
}

const spotOf = ({ text, x, y }: WrittenNumber): string => [text, Math.round(x), Math.round(y)].join();
