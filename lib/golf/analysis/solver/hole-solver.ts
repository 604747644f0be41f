import { DIRECTIONS, type Hex } from '../../../core/hex/hex';
import { lowest, mean } from '../../../core/numbers';
import type { Field } from '../../course/field';
import type { Rules } from '../../rules/rulebook';
import type { OutcomeValues, TableHandle } from './kernel';
import { ShotSolver } from './shot-solver';
import { endingsIn, type Strategy } from './strategy';

/** Solves a hole exactly, by backward induction from the stroke limit to the tee. Values are mean final scores. */
export class HoleSolution implements Strategy {
  readonly shots: ShotSolver;
  /** The outcome values of a shot, indexed by the strokes taken before it. */
  readonly outcomes: OutcomeValues[] = [];
  /** The tables are indexed by strokes taken, up to the limit. With none taken, only the tees are filled in. */
  readonly values: TableHandle[] = [];
  /** The best tees are remembered by focus and then by wind. */
  private readonly bestTees: Hex[][] = [];

  constructor(
    readonly field: Field,
    readonly rules: Rules,
    mostFocus: number,
  ) {
    const shots = new ShotSolver(field, rules, mostFocus);
    this.shots = shots;
    const { strokeLimit, pickUpScore } = rules;
    this.values[strokeLimit] = shots.newTable(pickUpScore);
    for (let strokes = strokeLimit - 1; strokes >= 0; strokes--) {
      const outcomes = shots.newOutcomeValues(endingsIn(this.values, rules, strokes), strokes + 1);
      this.outcomes[strokes] = outcomes;
      this.values[strokes] =
        strokes > 0 ? shots.solveAll(outcomes, pickUpScore) : shots.solveTees(outcomes, pickUpScore);
    }
  }

  valueAt(hex: Hex, strokes: number, focus: number, wind: number): number {
    return this.shots.read(this.values[strokes], hex, focus, wind);
  }

  /** Returns `valueAt` for every hex, row by row. */
  valuesAt(strokes: number, focus: number, wind: number): Float64Array {
    return this.shots.readAll(this.values[strokes], focus, wind);
  }

  bestTee(focus: number, wind: number): Hex {
    this.bestTees[focus] ??= DIRECTIONS.map((each) =>
      lowest(this.field.tees, (tee) => this.valueAt(tee, 0, focus, each)),
    );
    return this.bestTees[focus][wind];
  }

  outcomeValuesFor(strokes: number): OutcomeValues {
    return this.outcomes[strokes];
  }

  expected(focus: number, wind: number): number {
    return this.valueAt(this.bestTee(focus, wind), 0, focus, wind);
  }

  byWind(focus = 0): number[] {
    return DIRECTIONS.map((wind) => this.expected(focus, wind));
  }

  /** Returns the mean score over the six winds. */
  mean(focus = 0): number {
    return mean(this.byWind(focus));
  }

  /** Reads what is wanted from the solution, which is then spent: the next one takes over its memory. */
  use<T>(read: (solution: HoleSolution) => T): T {
    const result = read(this);
    this.shots.release();
    return result;
  }
}
