import { allHexes } from '../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { clamp, mean } from '../../core/numbers';
import type { Sheet } from '../course/course';
import { type Field, fieldOf } from '../course/field';
import type { Difficulty } from '../course/terrain';
import { STROKE_LIMIT } from '../rules/hole';
import { MOST_FOCUS } from '../rules/setup';
import type { MoveEvent } from '../rules/shot';
import { bestLine } from './best-line';
import { flowOf } from './solver/flow';
import { HoleSolution } from './solver/hole-solver';

export interface Conditions {
  readonly difficulty: Difficulty;
  /** Focus points to spend on the hole. */
  readonly focus: number;
}

export const USUAL_CONDITIONS: Conditions = { difficulty: 'standard', focus: 0 };

/** What the best play makes of a hole. Lists "by wind" are in the order N, NE, SE, S, SW, NW. */
export interface HoleAnalysis {
  /** The least possible mean score, over the six winds. */
  readonly expected: number;
  readonly byWind: readonly number[];
  /** The mean score with 0, 1, … focus points, up to those of the conditions. */
  readonly byFocus: readonly number[];
  readonly tees: readonly { readonly hex: Hex; readonly byWind: readonly number[] }[];
  /** The chance of each score, by the score. */
  readonly scores: readonly number[];
  /** By wind, then hex, row by row: the strokes still to go after a first shot ends there. NaN in water. */
  readonly toGo: readonly Float32Array[];
  /** By hex: how often in a round a ball lies there after a shot. */
  readonly rests: Float32Array;
  /** By wind. */
  readonly lines: readonly (readonly MoveEvent[])[];
}

/** The expected score, to the nearest stroke. */
export const suggestedPar = (expected: number): number => clamp(Math.round(expected), 1, STROKE_LIMIT);

const byFocus = (solution: HoleSolution): number[] =>
  Array.from({ length: solution.shots.mostFocus + 1 }, (_, focus) =>
    mean(DIRECTIONS.map((wind) => solution.expected(focus, wind))),
  );

function strokesToGo(solution: HoleSolution, focus: number, wind: number): Float32Array {
  const { field } = solution;
  return Float32Array.from(allHexes(field), (hex, index) => {
    if (hex === field.cup) return 0;
    return field.lies[index] === 'water' ? Number.NaN : solution.valueAt(hex, 1, focus, wind) - 1;
  });
}

/** Adds all that follows from a solution, at its full focus. */
export function analysisOf(solution: HoleSolution): HoleAnalysis {
  const focus = solution.shots.mostFocus;
  const { scores, rests } = flowOf(solution, focus);
  const byWind = DIRECTIONS.map((wind) => solution.expected(focus, wind));
  return {
    expected: mean(byWind),
    byWind,
    byFocus: byFocus(solution),
    tees: solution.field.tees.map((hex) => ({
      hex,
      byWind: DIRECTIONS.map((wind) => solution.valueAt(hex, 0, focus, wind)),
    })),
    scores,
    toGo: DIRECTIONS.map((wind) => strokesToGo(solution, focus, wind)),
    rests: Float32Array.from(rests),
    lines: DIRECTIONS.map((wind) => bestLine(solution, focus, wind)),
  };
}

/** The hole must have a tee and a cup. */
export const analyzeHole = (
  sheet: Sheet,
  holeIndex: number,
  { difficulty, focus }: Conditions = USUAL_CONDITIONS,
): HoleAnalysis => analysisOf(new HoleSolution(fieldOf(sheet, holeIndex, difficulty), focus));

/** The mean score for each amount of focus that a player can have. */
export const worthOfFocus = (field: Field): number[] => byFocus(new HoleSolution(field, MOST_FOCUS));
