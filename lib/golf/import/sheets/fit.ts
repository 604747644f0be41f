/** Draws a hole again and again, until the solver says that its hazards count and that it plays to its par. */

import { gap } from '../../../core/geometry/plane';
import { clamp, lowest } from '../../../core/numbers';
import { meanScoreOf } from '../../analysis/hole-analysis';
import { cleared } from '../../coach/hazards';
import { WORTH_FEARING } from '../../coach/verdict';
import type { Sheet } from '../../course/course';
import { HAZARDS } from '../../course/terrain';
import type { Land } from '../land/land';
import { cupOf, type RealHole, realParOf, realTeeOf } from '../real-hole';
import { paintHole, type Treatment } from './paint';
import { LONGEST_IN_A_BOOKLET, placementOf, type Scale } from './placement';
import { withScenery } from './scenery';
import { HoleView } from './view';

type Trial = Scale & Treatment;

export interface FittedHole extends Trial {
  readonly hole: RealHole;
  readonly sheet: Sheet;
  /** The mean score of the best play. */
  readonly expected: number;
}

/** At this scale along the hole, a real par 4 of 350 m plays about like one. */
export const METERS_ALONG = 17;

/** A shorter hole has no room for a green. Only a par 6 or more may be too long for a booklet. */
const HOLE_HEXES = { least: 5, most: LONGEST_IN_A_BOOKLET, mostAbovePar5: 36 };

/** A hole is drawn at most this many times longer or shorter than usual. */
const MOST_STRETCH = 2;

/** A hole, and the round so far, may stay this many strokes from par. Hard holes should stay hard. */
const SLACK = { hole: 0.4, round: 1.2 };

/** Solved holes show that each hex of length costs about this many strokes. */
const STROKES_A_HEX = 0.11;

/**
 * A hole takes the first of these steps at which its hazards count. They grow, and come nearer to the line of play.
 * At 17 m across, a fairway would be narrower than one gust of wind.
 */
const STEPS = [
  { hazardHexes: 3, metersAcross: 10 },
  { hazardHexes: 4, metersAcross: 12 },
  { hazardHexes: 5, metersAcross: 14 },
  { hazardHexes: 7, metersAcross: 14 },
  { hazardHexes: 10, metersAcross: 14 },
];

const MOST_TRIES = 6;

/** If a fully shortened hole is still this many strokes over par, something is in the way. */
const BLOCKED = 0.75;

export const excessOf = ({ hole, expected }: FittedHole): number => expected - realParOf(hole);

const straightMeters = (hole: RealHole): number => gap(realTeeOf(hole), cupOf(hole));

const inBounds = (hole: RealHole, hexes: number): number =>
  Math.round(clamp(hexes, HOLE_HEXES.least, realParOf(hole) > 5 ? HOLE_HEXES.mostAbovePar5 : HOLE_HEXES.most));

export const usualHexesOf = (hole: RealHole): number => inBounds(hole, straightMeters(hole) / METERS_ALONG);

export const metersAHex = ({ hole, hexes }: FittedHole): number => straightMeters(hole) / hexes;

const meanOn = (sheet: Sheet): number => meanScoreOf({ sheet, holeIndex: 0 });

function tryOut(hole: RealHole, land: Land, trial: Trial): FittedHole {
  const sheet = paintHole(new HoleView(placementOf(hole, trial), land), trial);
  return { ...trial, hole, sheet, expected: meanOn(sheet) };
}

const isFeared = ({ sheet, expected }: FittedHole): boolean =>
  expected - meanOn(cleared(sheet, [...HAZARDS, 'out'])) >= WORTH_FEARING;

/** Returns by how many strokes a hole misses its aim. The round is `lead` over par, which this hole should help to undo. */
function misfitOf(fitted: FittedHole, lead: number): number {
  const excess = excessOf(fitted);
  const least = clamp(-SLACK.round - lead, -SLACK.hole, 0);
  const most = clamp(SLACK.round - lead, 0, SLACK.hole);
  return excess - clamp(excess, least, most);
}

function fitLength(first: FittedHole, land: Land, lead: number): FittedHole {
  const { hole } = first;
  const [shortest, longest] = [1 / MOST_STRETCH, MOST_STRETCH].map((factor) =>
    inBounds(hole, usualHexesOf(hole) * factor),
  );
  const tries = [first];
  while (tries.length < MOST_TRIES) {
    const last = tries[tries.length - 1];
    const misfit = misfitOf(last, lead);
    const hexes = clamp(
      last.hexes - Math.sign(misfit) * Math.ceil(Math.abs(misfit) / STROKES_A_HEX),
      shortest,
      longest,
    );
    if (tries.some((each) => each.hexes === hexes)) break;
    tries.push(tryOut(hole, land, { ...last, hexes }));
  }
  const best = lowest(tries, (each) => Math.abs(misfitOf(each, lead)));
  const isBlocked = excessOf(best) > BLOCKED && !best.isCleared;
  return isBlocked ? fitLength(tryOut(hole, land, { ...first, isCleared: true }), land, lead) : best;
}

function fitGround(hole: RealHole, land: Land, lead: number): FittedHole {
  const tries: FittedHole[] = [];
  for (const step of STEPS) {
    const hexes = tries.at(-1)?.hexes ?? usualHexesOf(hole);
    const fitted = fitLength(tryOut(hole, land, { ...step, hexes, isCleared: false }), land, lead);
    if (isFeared(fitted)) return fitted;
    tries.push(fitted);
  }
  // Where even the largest hazards do not count, a hole should at least look like itself.
  return tries[0];
}

/** `lead` is how far the earlier holes are over par. */
export function fitHole(hole: RealHole, land: Land, lead: number): FittedHole {
  const fitted = fitGround(hole, land, lead);
  return { ...fitted, sheet: withScenery(fitted.sheet, new HoleView(placementOf(hole, fitted), land)) };
}
