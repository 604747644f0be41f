/** Measures what a set of rules makes of length and of hazards, on a plain, straight hole. */

import { range } from 'es-toolkit';
import { DIRECTIONS, hexAt } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { mean } from '../../core/numbers';
import { HoleSolution } from '../analysis/solver/hole-solver';
import { blankSheet, DRAFT_HOLE, type Sheet } from '../course/course';
import { fieldOf } from '../course/field';
import type { HazardTerrain, Terrain } from '../course/terrain';
import { paintBand } from '../edit/paint-shapes';
import { sameRules } from '../rules/house-rules';
import { RULEBOOK, type Rules } from '../rules/rulebook';

/** A hole of fewer hexes has no room for an idea, and a longer one fits no paper. */
const LENGTHS = { least: 8, most: 42 };

const STRIP = { cols: 17, rows: 52 };
/** Where a ring around the green costs nothing, a hazard across the way still does. */
const LEAST_SCALE = 0.3;
const CUP = hexAt(8, 6);

/** The rules, and what they make of a plain hole. */
export interface Criteria {
  readonly rules: Rules;
  /** The mean score for each length, from the least to the most. */
  readonly scores: readonly number[];
  /** The cost of each terrain around a green, as a share of its cost by the rulebook. */
  readonly hazardScales: Readonly<Record<HazardTerrain, number>>;
}

/** Paints a band between two places, each so far right of the cup and below it. */
function painted(sheet: Sheet, terrain: Terrain, radius: number, ...ends: (readonly [number, number])[]): Sheet {
  const { x, y } = centerOf(CUP);
  const band = ends.map(([right, down]) => ({ x: x + right, y: y + down, radius }));
  return paintBand(sheet, band, terrain);
}

function scoresOn(sheet: Sheet, rules: Rules): number[] {
  // The tees stand beside the cup's column, as a hole seldom lies along one of the six directions.
  const tees = range(LENGTHS.least, LENGTHS.most + 1).map((length) => hexAt(10, 5 + length));
  const field = fieldOf({ ...sheet, holes: [{ ...DRAFT_HOLE, tees, cup: CUP }] }, 0, 'standard');
  return new HoleSolution(field, rules, 0).use((solution) =>
    tees.map((tee) => mean(DIRECTIONS.map((wind) => solution.valueAt(tee, 0, 0, wind)))),
  );
}

export function criteriaFor(rules: Rules): Criteria {
  const mown = painted(blankSheet(STRIP), 'fairway', 2, [0, 0], [1, STRIP.rows]);
  const withGreen = (sheet: Sheet): Sheet => painted(sheet, 'green', 2.2, [0, 0]);
  const scaleOf = (terrain: HazardTerrain): number => {
    if (sameRules(rules, RULEBOOK)) return 1;
    const ringedBy = (ring: Terrain, each: Rules): number =>
      mean(scoresOn(withGreen(painted(mown, ring, 4.4, [0, 0])), each));
    const costUnder = (each: Rules): number => ringedBy(terrain, each) - ringedBy('rough', each);
    return Math.max(LEAST_SCALE, costUnder(rules) / costUnder(RULEBOOK));
  };
  return {
    rules,
    scores: scoresOn(withGreen(mown), rules),
    hazardScales: { sand: scaleOf('sand'), trees: scaleOf('trees'), water: scaleOf('water') },
  };
}

/** Returns how long a plain hole is that averages a score. */
export const lengthFor = ({ scores }: Criteria, score: number): number =>
  LENGTHS.least + Math.max(0, scores.filter((each) => each < score).length - 0.5);

/** Returns what a hex of length adds to the score. */
export const strokesPerHex = ({ scores }: Criteria): number =>
  (scores[scores.length - 1] - scores[0]) / (scores.length - 1);
