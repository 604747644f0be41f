/** Looks for scores that make a good game of two, and stay close to what the designer meant. */
import { memoize } from 'es-toolkit';
import { type Random, seededRandom } from '../../core/dice/random';
import { sizeOf } from '../../core/geometry/loops';
import { groupBy } from '../../core/lists';
import { clamp, lowest, mean } from '../../core/numbers';
import { AREA_KEYS, type Area, type Board, keyOfArea, scoreOf } from '../board/board';
import { showingFacesOf } from '../board/faces';
import { GOOD_AIM_SHARE, type RaceTable, raceWith } from './race';

/** This limit keeps the sums easy for a child. */
const HIGHEST = 25;

const RUNS = 4;
const STEPS = 350;

/** Areas of one score and much the same size, such as two eyes. They change together. */
export interface MatchingAreas {
  readonly areas: readonly Area[];
  readonly score: number;
  /** The score that these areas should have in proportion to the others. */
  readonly worth: number;
}

const ALIKE = 1.08;

/** A score of 0 is a trap that the designer set, and stays. Where all scores are the same, the smaller area is worth more. */
export function matchingAreasOf(board: Board): MatchingAreas[] {
  const faces = showingFacesOf(board)
    .map(({ area, region }) => ({ area, score: scoreOf(board, area), size: sizeOf(region.loops) }))
    .sort((a, b) => a.size - b.size);
  const isBlank = faces.every(({ score }) => score === faces[0].score);
  return [...groupBy(faces, ({ score }) => score)].flatMap(([score, same]) => {
    let least = 0;
    const bySize = groupBy(same, ({ size }) => {
      if (size > least * ALIKE) least = size;
      return least;
    });
    return [...(score > 0 || isBlank ? bySize : [])].map(([size, groups]) => ({
      areas: groups.map(({ area }) => area),
      score,
      worth: isBlank ? size ** -0.35 : score,
    }));
  });
}

/** The list has one score for each group of matching areas. */
export type AreaScores = readonly number[];

const over = (value: number, limit: number): number => Math.max(0, value - limit);

/** Measures how far scores stray from the designer's, both in their proportions and in how many are changed. */
export function distanceFromOriginal(groups: readonly MatchingAreas[], scores: AreaScores): number {
  const ratios = groups.map(({ worth }, index) => Math.log(scores[index] / worth));
  const usual = mean(ratios);
  const changed = mean(groups.map(({ score }, index) => Number(score !== scores[index])));
  return 4 * mean(ratios.map((ratio) => (ratio - usual) ** 2)) + 0.15 * changed;
}

function costOf(table: RaceTable, groups: readonly MatchingAreas[], scores: AreaScores, rounds: number): number {
  const byKey = new Uint16Array(AREA_KEYS);
  for (const [index, { areas }] of groups.entries()) for (const area of areas) byKey[keyOfArea(area)] = scores[index];
  const race = raceWith(table, byKey);
  return (
    120 * Math.log(race.rounds / rounds) ** 2 +
    40 * over(race.firstSeatWins, 0.55) +
    // High scores make a long game too, but one of waiting for a throw that is small enough.
    4 * over(Math.log(race.longestFinish), Math.log(Math.max(5, 0.7 * rounds))) +
    15 * over(GOOD_AIM_SHARE + 0.05, race.aimShares[1] ?? 0) +
    distanceFromOriginal(groups, scores)
  );
}

/** Moves one score a step up or down, or else all equal scores together, so that a board of many areas moves too. */
function varied(scores: AreaScores, random: Random): AreaScores {
  const index = random.int(0, scores.length - 1);
  const step = random.int(1, Math.ceil(scores[index] / 5)) * (random.int(0, 1) ? 1 : -1);
  const next = random.int(0, 11) === 0 ? 1 : clamp(scores[index] + step, 1, HIGHEST);
  return random.int(0, 3) === 0
    ? scores.map((each) => (each === scores[index] ? next : each))
    : scores.with(index, next);
}

const HIGHEST_AT_START = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 21, HIGHEST];
const FIRST_HEAT = 0.25;

/** Returns the results of a few runs of simulated annealing, the best first. Each run roams farther from the designer's scores. */
export function searchScores(table: RaceTable, groups: readonly MatchingAreas[], rounds: number): AreaScores[] {
  // The runs try many of the same scores, as each step changes little and most steps are taken back.
  const rated = memoize((scores: AreaScores) => ({ scores, cost: costOf(table, groups, scores, rounds) }), {
    getCacheKey: String,
  });
  const most = Math.max(...groups.map(({ worth }) => worth));
  const starts = [
    groups.map(({ score }) => Math.max(1, score)),
    ...HIGHEST_AT_START.map((top) => groups.map(({ worth }) => Math.max(1, Math.round((worth / most) * top)))),
  ];
  const start = lowest(
    starts.map((scores) => rated(scores)),
    ({ cost }) => cost,
  );
  const found = Array.from({ length: RUNS }, (_, run) => {
    const random = seededRandom('scores', run);
    let [now, best] = [start, start];
    for (let step = 0; step < STEPS; step++) {
      const next = rated(varied(now.scores, random));
      if (next.cost < now.cost - FIRST_HEAT * 2.5 ** run * (1 - step / STEPS) ** 2 * Math.log(random.between(0, 1)))
        now = next;
      if (now.cost < best.cost) best = now;
    }
    return best;
  }).sort((a, b) => a.cost - b.cost);
  return [...new Map(found.map(({ scores }) => [String(scores), scores])).values()];
}
