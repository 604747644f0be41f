import { indexIn } from '../../core/hex/grid';
import { DIRECTIONS, distance, type Hex } from '../../core/hex/hex';
import { lowest, mean, sum } from '../../core/numbers';
import { fieldOf } from '../course/field';
import type { CourseHole } from '../course/holes-of-course';
import type { Difficulty } from '../course/terrain';
import { fullFocus } from '../rules/checks';
import { rulesOf } from '../rules/house-rules';
import type { Rules } from '../rules/rulebook';
import type { MoveEvent } from '../rules/shot';
import { bestLine } from './best-line';
import { casualPolicy } from './bots/casual';
import { suggestedPar } from './par';
import { type Flow, flowOf, flowOfCasualPolicy } from './solver/flow';
import { HoleSolution } from './solver/hole-solver';

export interface Conditions {
  readonly difficulty: Difficulty;
  /** Focus points to spend on the hole. */
  readonly focus: number;
}

export const USUAL_CONDITIONS: Conditions = { difficulty: 'standard', focus: 0 };

/** An analysis says what the best play makes of a hole. Lists by wind are in the order N, NE, SE, S, SW, NW. */
export interface HoleAnalysis {
  readonly rules: Rules;
  /** The least possible mean score, over the six winds. */
  readonly expected: number;
  readonly suggestedPar: number;
  /** The mean score of the bot `casual`, without focus. */
  readonly casual: number;
  readonly byWind: readonly number[];
  /** The mean score with 0, 1, … focus points, up to those of the conditions. */
  readonly byFocus: readonly number[];
  readonly tees: readonly { readonly hex: Hex; readonly byWind: readonly number[] }[];
  /** The chance of each score, indexed by the score. */
  readonly scores: readonly number[];
  /** The chance of reaching the stroke limit. */
  readonly pickUps: number;
  readonly canBeHoled: boolean;
  /** The strokes still to go after a first shot, for each wind and then each hex, row by row. It is NaN where no ball can rest. */
  readonly toGo: readonly Float32Array[];
  /** For each hex, this says how often in a round a ball lies there after a shot. */
  readonly rests: Float32Array;
  /** The best line in each wind. */
  readonly lines: readonly (readonly MoveEvent[])[];
}

const byFocus = (solution: HoleSolution): number[] =>
  Array.from({ length: solution.shots.mostFocus + 1 }, (_, focus) => solution.mean(focus));

function strokesToGo({ field, shots, values }: HoleSolution, focus: number): Float32Array[] {
  const table = shots.copyOf(values[1], -1);
  const wet = [...field.lies.keys()].filter((at) => (field.lies[at] ?? 'water') === 'water');
  return DIRECTIONS.map((wind) => {
    const toGo = new Float32Array(shots.readAll(table, focus, wind));
    for (const at of wet) toGo[at] = Number.NaN;
    toGo[indexIn(field, field.cup as Hex)] = 0;
    return toGo;
  });
}

/** Returns how the bot `casual` fares, without focus. */
export function casualFlow({ shots, field, rules }: HoleSolution, winds = DIRECTIONS): Flow {
  const tee = lowest(field.tees, (each) => distance(each, field.cup as Hex));
  return flowOfCasualPolicy(shots, tee, casualPolicy(rules, field), winds);
}

/** Adds all that follows from a solution, at its full focus. */
export function analysisOf(solution: HoleSolution): HoleAnalysis {
  const focus = solution.shots.mostFocus;
  const { rules } = solution;
  const { holed, pickUps, scores, rests } = flowOf(solution, focus);
  const byWind = solution.byWind(focus);
  const expected = mean(byWind);
  return {
    rules,
    expected,
    suggestedPar: suggestedPar(rules, expected),
    casual: casualFlow(solution).mean,
    byWind,
    byFocus: byFocus(solution),
    tees: solution.field.tees.map((hex) => ({
      hex,
      byWind: DIRECTIONS.map((wind) => solution.valueAt(hex, 0, focus, wind)),
    })),
    scores,
    pickUps,
    canBeHoled: sum(holed) > 0,
    toGo: strokesToGo(solution, focus),
    rests: new Float32Array(rests),
    lines: DIRECTIONS.map((wind) => bestLine(solution, focus, wind)),
  };
}

/** The play of a hole depends on nothing else. The hole must have a tee and a cup. */
export type HoleToSolve = Pick<CourseHole, 'sheet' | 'holeIndex' | 'rules'>;

export const solve = (hole: HoleToSolve, { difficulty, focus }: Conditions = USUAL_CONDITIONS): HoleSolution =>
  new HoleSolution(fieldOf(hole.sheet, hole.holeIndex, difficulty), rulesOf(hole), focus);

export const analyzeHole = (hole: HoleToSolve, conditions: Conditions = USUAL_CONDITIONS): HoleAnalysis =>
  solve(hole, conditions).use(analysisOf);

export const meanScoreOf = (hole: HoleToSolve): number => solve(hole).use((solution) => solution.mean());

/** Returns the mean score for each amount of focus that a player can have. */
export const worthOfFocus = (hole: HoleToSolve, difficulty: Difficulty): number[] =>
  solve(hole, { difficulty, focus: fullFocus(rulesOf(hole)) }).use(byFocus);
