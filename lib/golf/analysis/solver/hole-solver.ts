import { hexOfIndex, indexIn } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import type { Field } from '../../course/field';
import { PICK_UP_SCORE, STROKE_LIMIT } from '../../rules/hole';
import { isGimme } from '../../rules/shot';
import { LONGEST_SHOT, WATER, WINDS } from './lattice';
import { PLANS } from './plan';
import { ShotSolver, type Stakes } from './shot-solver';

const SPIN_AND_WIND = 1 + 5;
const HILL_ROLL = 6;

/** By hex, a lower bound on the shots to the cup. With fewer left, the score is that of a pick-up whatever is played. */
function fewestShots(field: Field): number[] {
  const cup = field.cup as Hex;
  const rollsIn = field.hills.some(
    (hill, index) => hill !== null && distance(hexOfIndex(field, index), cup) <= HILL_ROLL,
  );
  const longest = LONGEST_SHOT + SPIN_AND_WIND + HILL_ROLL;
  return field.lies.map((lie, index) => {
    const reach = lie === 'water' ? 0 : PLANS[lie].longest + SPIN_AND_WIND;
    const away = distance(hexOfIndex(field, index), cup);
    return away <= reach + (rollsIn ? HILL_ROLL : 0)
      ? 1
      : 1 + Math.max(1, Math.ceil((away - reach - HILL_ROLL) / longest));
  });
}

/** A hole solved exactly, by backward induction from the stroke limit to the tee. Values are mean final scores. */
export class HoleSolution {
  readonly shots: ShotSolver;
  /** By the strokes taken before the shot. */
  readonly stakes: Stakes[] = [];
  readonly gimmes: ReadonlySet<number>;
  /** By strokes taken, then hex and lane. With no strokes taken, only the tees are filled in. */
  private readonly values: Float64Array[] = [];

  constructor(
    readonly field: Field,
    mostFocus: number,
  ) {
    this.shots = new ShotSolver(field, mostFocus);
    const { lanes, lattice, nodes } = this.shots;
    const dry = [...field.lies.keys()].filter((hex) => lattice.kinds[hex] !== WATER);
    this.gimmes = new Set(dry.filter((hex) => isGimme(field, hexOfIndex(field, hex))));
    const shotsNeeded = fewestShots(field);
    for (let strokes = STROKE_LIMIT - 1; strokes >= 0; strokes--) {
      const stakes = this.shots.stakesFor(this.endsAfter(strokes));
      const values = new Float64Array(lattice.hexes * lanes).fill(PICK_UP_SCORE);
      const live = dry.filter((hex) => shotsNeeded[hex] <= STROKE_LIMIT - strokes);
      for (const hex of strokes === 0 ? field.tees.map((tee) => indexIn(field, tee)) : live) {
        const root = this.gimmes.has(hex) ? null : this.shots.solve(hex, stakes);
        for (let lane = 0; lane < lanes; lane++)
          values[hex * lanes + lane] = root === null ? strokes + 1 : nodes[root + lane];
      }
      this.stakes[strokes] = stakes;
      this.values[strokes] = values;
    }
  }

  valueAt(hex: Hex, strokes: number, focus: number, wind: number): number {
    return this.values[strokes][indexIn(this.field, hex) * this.shots.lanes + focus * WINDS + wind];
  }

  bestTee(focus: number, wind: number): Hex {
    return this.field.tees.reduce((best, tee) =>
      this.valueAt(tee, 0, focus, wind) < this.valueAt(best, 0, focus, wind) ? tee : best,
    );
  }

  /** The least possible mean score. */
  expected(focus: number, wind: number): number {
    return this.valueAt(this.bestTee(focus, wind), 0, focus, wind);
  }

  private endsAfter(strokes: number): Float64Array {
    const { lanes, lattice } = this.shots;
    const ends = new Float64Array(lattice.out * lanes).fill(PICK_UP_SCORE);
    if (strokes + 1 < STROKE_LIMIT) ends.set(this.values[strokes + 1]);
    if (strokes + 2 < STROKE_LIMIT) ends.set(this.values[strokes + 2], lattice.drops * lanes);
    return ends.fill(strokes + 1, lattice.cup * lanes, (lattice.cup + 1) * lanes);
  }
}
