import { FACES } from '../../../core/dice/odds';
import { hexOfIndex, indexIn } from '../../../core/hex/grid';
import { distance, type Hex } from '../../../core/hex/hex';
import { lowest } from '../../../core/numbers';
import type { Field } from '../../course/field';
import type { Rules } from '../../rules/rulebook';
import { type Ending, isGimme, strokesFor } from '../../rules/shot';
import { fastestWind } from '../../rules/wind';
import { WINDS } from './lattice';
import { longestShot, type Plans } from './plan';
import { ShotSolver, type Stakes } from './shot-solver';

const HILL_ROLL = FACES.length;

/** By hex, a lower bound on the shots to the cup. With fewer left, the score is that of a pick-up whatever is played. */
function fewestShots(field: Field, rules: Rules, plans: Plans): number[] {
  const cup = field.cup as Hex;
  const rollsIn = field.hills.some(
    (hill, index) => hill !== null && distance(hexOfIndex(field, index), cup) <= HILL_ROLL,
  );
  const spinAndWind = Number(rules.spin) + fastestWind(rules.wind);
  const longest = longestShot(plans) + spinAndWind + HILL_ROLL;
  return field.lies.map((lie, index) => {
    const reach = lie === null || lie === 'water' ? 0 : plans[lie].longest + spinAndWind;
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
  /** By strokes taken, then hex and lane. With no strokes taken, only the tees are filled in. The last is for the stroke limit. */
  private readonly values: Float64Array[] = [];
  /** By lane, once asked for. */
  private readonly bestTees: Hex[] = [];

  constructor(
    readonly field: Field,
    readonly rules: Rules,
    mostFocus: number,
  ) {
    this.shots = new ShotSolver(field, rules, mostFocus);
    const { lanes, lattice, nodes, plans } = this.shots;
    const { strokeLimit, pickUpScore } = rules;
    const dry = [...field.lies.keys()].filter((hex) => lattice.isDry(hex));
    this.gimmes = new Set(dry.filter((hex) => isGimme(rules, field, hexOfIndex(field, hex))));
    const shotsNeeded = fewestShots(field, rules, plans);
    const pickedUp = new Float64Array(lattice.hexes * lanes).fill(pickUpScore);
    this.values[strokeLimit] = pickedUp;
    for (let strokes = strokeLimit - 1; strokes >= 0; strokes--) {
      const stakes = this.stakesAfter(strokes);
      const values = pickedUp.slice();
      const live = dry.filter((hex) => shotsNeeded[hex] <= strokeLimit - strokes);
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
    const lane = focus * WINDS + wind;
    this.bestTees[lane] ??= lowest(this.field.tees, (tee) => this.valueAt(tee, 0, focus, wind));
    return this.bestTees[lane];
  }

  /** The least possible mean score. */
  expected(focus: number, wind: number): number {
    return this.valueAt(this.bestTee(focus, wind), 0, focus, wind);
  }

  private stakesAfter(strokes: number): Stakes {
    const { rules, shots } = this;
    const { lanes, lattice } = shots;
    const after = (ending: Ending): Float64Array =>
      this.values[Math.min(rules.strokeLimit, strokes + strokesFor(rules, ending))];
    const ends = new Float64Array(lattice.out * lanes);
    ends.set(after('rest'));
    ends.set(after('water'), lattice.drops * lanes);
    ends.fill(strokes + strokesFor(rules, 'holed'), lattice.cup * lanes, (lattice.cup + 1) * lanes);
    return shots.stakesFor(ends, after('out'));
  }
}
