import { DIRECTIONS, type Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import type { Field } from '../../course/field';
import type { Rules } from '../../rules/rulebook';
import { type Ending, strokesFor } from '../../rules/shot';
import { ShotSolver, type Stakes, type Table } from './shot-solver';
import type { Strategy } from './strategy';

/** What a player wants. */
export interface Temper {
  /** What a final score costs; never below 0. */
  costOf(score: number): number;
  /** What a shot costs besides if it ends in a hazard or out of bounds. */
  readonly fear: number;
}

const LOWEST_MEAN: Temper = { costOf: (score) => score, fear: 0 };

/**
 * A hole solved exactly, by backward induction from the stroke limit to the tee. Values are mean final scores or,
 * for a player of another temper, mean costs.
 */
export class HoleSolution implements Strategy {
  readonly shots: ShotSolver;
  /** By the strokes taken before the shot. */
  readonly stakes: Stakes[] = [];
  /** By strokes taken. With none taken, only the tees are filled in. The last is for the stroke limit. */
  private readonly values: Table[] = [];
  /** By focus and then wind, once asked for. */
  private readonly bestTees: Hex[][] = [];

  constructor(
    readonly field: Field,
    readonly rules: Rules,
    mostFocus: number,
    { costOf, fear }: Temper = LOWEST_MEAN,
  ) {
    const shots = new ShotSolver(field, rules, mostFocus);
    this.shots = shots;
    const { strokeLimit, pickUpScore } = rules;
    this.values[strokeLimit] = shots.newTable(costOf(pickUpScore));
    for (let strokes = strokeLimit - 1; strokes >= 0; strokes--) {
      const after = (ending: Ending): Table => this.values[Math.min(strokeLimit, strokes + strokesFor(rules, ending))];
      const holed = costOf(strokes + strokesFor(rules, 'holed'));
      const stakes = shots.newStakes({ rest: after('rest'), water: after('water'), out: after('out') }, holed, fear);
      const values = shots.newTable(costOf(pickUpScore));
      if (strokes > 0) shots.solveAll(values, stakes, strokeLimit - strokes);
      else for (const tee of field.tees) shots.solveInto(values, tee, stakes);
      this.stakes[strokes] = stakes;
      this.values[strokes] = values;
    }
  }

  valueAt(hex: Hex, strokes: number, focus: number, wind: number): number {
    return this.shots.read(this.values[strokes], hex, focus, wind);
  }

  /** `valueAt` for every hex, row by row. */
  valuesAt(strokes: number, focus: number, wind: number): Float64Array {
    return this.shots.readAll(this.values[strokes], focus, wind);
  }

  bestTee(focus: number, wind: number): Hex {
    this.bestTees[focus] ??= DIRECTIONS.map((each) =>
      lowest(this.field.tees, (tee) => this.valueAt(tee, 0, focus, each)),
    );
    return this.bestTees[focus][wind];
  }

  stakesFor(strokes: number): Stakes {
    return this.stakes[strokes];
  }

  /** The least possible mean score. */
  expected(focus: number, wind: number): number {
    return this.valueAt(this.bestTee(focus, wind), 0, focus, wind);
  }

  byWind(focus = 0): number[] {
    return DIRECTIONS.map((wind) => this.expected(focus, wind));
  }

  /** Reads what is wanted from the solution, which is then spent: the next one takes over its memory. */
  use<T>(read: (solution: HoleSolution) => T): T {
    const result = read(this);
    this.shots.release();
    return result;
  }
}
