/** Sends probability forward along the best play, which gives the exact distribution of scores. */

import { indexIn } from '../../../core/hex/grid';
import { type Ending, strokesFor } from '../../rules/shot';
import type { HoleSolution } from './hole-solver';
import { WINDS } from './lattice';
import { FLUFFED, type Step } from './plan';
import { NONE } from './routes';
import { checkValue, type ShotSolver, type Stakes } from './shot-solver';

/** The solver may add the same numbers in another order. */
const ROUNDING = 1e-13;

export interface Flow {
  /** The chance of holing with each count of strokes, over the six winds. */
  readonly holed: number[];
  readonly pickUps: number;
  /** By hex: how often in a round a ball lies there after a shot. */
  readonly rests: Float64Array;
}

/** Follows all shots of one stroke. Its arrays mirror the solver's, and hold probability where those hold values. */
class StrokeFlow {
  /** By the hex where the shot began: balls that went out of bounds. */
  readonly outs: Float64Array;
  private readonly ends: Float64Array;
  private readonly nodes: Float64Array;
  /** By drift and then target: balls that have landed, and that are yet to drift. */
  private readonly landed: readonly Float64Array[];
  private from = 0;
  private driftIndex = 0;

  constructor(
    private readonly solver: ShotSolver,
    private readonly stakes: Stakes,
  ) {
    this.nodes = new Float64Array(solver.nodes.length);
    this.outs = new Float64Array(stakes.outs.length);
    this.ends = new Float64Array(stakes.ends.length);
    this.landed = solver.drifts.map(() => new Float64Array(stakes.ends.length));
  }

  follow(from: number, arriving: Float64Array): void {
    const { nodes, solver, ends } = this;
    const { lanes } = solver;
    const { plan, lists } = solver.routesFrom(from);
    [this.from, this.driftIndex] = [from, solver.driftIndexFrom(from)];
    solver.solve(from, this.stakes);
    nodes.fill(0).set(arriving, plan.root * lanes);
    for (let index = plan.steps.length - 1; index >= 0; index--) this.followStep(plan.steps[index]);
    for (let lane = 0; lane < lanes; lane++) ends[from * lanes + lane] += nodes[FLUFFED * lanes + lane];
    let at = 0;
    for (const slot of plan.slots) {
      for (let lane = 0; lane < lanes; lane++) if (nodes[slot * lanes + lane] > 0) this.aim(lists, at, slot, lane);
      at += 2 + lists[at] + 3 * lists[at + 1];
    }
  }

  /** By target, where the balls in bounds end. Call it once, after the last shot. */
  settle(): Float64Array {
    const { drifts, lanes } = this.solver;
    for (const [index, drift] of drifts.entries()) drift.carry(this.landed[index], this.ends, lanes);
    return this.ends;
  }

  private followStep({ node, next, chances }: Step): void {
    const { lanes, nodes: values } = this.solver;
    for (let lane = lanes - 1; lane >= 0; lane--) {
      const chance = this.nodes[node * lanes + lane];
      for (let at = 0; at < next.length && chance > 0; at++) {
        const kept = next[at] * lanes + lane;
        const again = node * lanes + lane - WINDS;
        if (chances) this.nodes[lane >= WINDS && values[again] < values[kept] ? again : kept] += chance * chances[at];
        else if (values[kept] === values[node * lanes + lane]) {
          this.nodes[kept] += chance;
          break;
        }
      }
    }
  }

  private landingValue(target: number, lane: number): number {
    return this.solver.landingValue(this.stakes, this.from, target, lane);
  }

  /** The value of a ball that has yet to meet these obstacles. */
  private routeValue(target: number, first: number, second: number, lane: number): number {
    if (first === NONE) return this.landingValue(target, lane);
    let value = Infinity;
    for (let each = lane % WINDS; each <= lane; each += WINDS) {
      value = checkValue(
        this.solver.stopChance(first),
        this.landingValue(first, each),
        this.routeValue(target, second, NONE, each),
        value,
      );
    }
    return value;
  }

  /** Takes the first route of a slot that has the value that the solver found. */
  private aim(lists: Uint16Array, start: number, slot: number, lane: number): void {
    const { lanes, nodes: values, drifts } = this.solver;
    const [landings, drift] = [this.stakes.landings[this.driftIndex], drifts[this.driftIndex]];
    const chance = this.nodes[slot * lanes + lane];
    const solved = values[slot * lanes + lane];
    const out = this.stakes.outs[this.from * lanes + lane];
    const wind = lane % WINDS;
    const clearEnd = start + 2 + lists[start];
    for (let at = start + 2; at < clearEnd; at++) {
      if (landings[lists[at] * lanes + lane] + drift.outChances[lists[at] * WINDS + wind] * out > solved + ROUNDING)
        continue;
      this.land(lists[at], lane, chance);
      return;
    }
    const last = clearEnd + 3 * (lists[start + 1] - 1);
    let at = clearEnd;
    while (at < last && this.routeValue(lists[at], lists[at + 1], lists[at + 2], lane) > solved + ROUNDING) at += 3;
    this.fly(lists[at], lists[at + 1], lists[at + 2], lane, chance);
  }

  private fly(target: number, first: number, second: number, lane: number, arriving: number): void {
    if (first === NONE) {
      this.land(target, lane, arriving);
      return;
    }
    const stops = this.solver.stopChance(first);
    for (let each = lane, chance = arriving; chance > 0; each -= WINDS) {
      const again = each >= WINDS ? this.routeValue(target, first, second, each - WINDS) : Infinity;
      const keepsStop = this.landingValue(first, each) <= again;
      const keepsOnward = this.routeValue(target, second, NONE, each) <= again;
      if (keepsStop) this.land(first, each, chance * stops);
      if (keepsOnward) this.fly(target, second, NONE, each, chance * (1 - stops));
      chance *= (keepsStop ? 0 : stops) + (keepsOnward ? 0 : 1 - stops);
    }
  }

  private land(aimed: number, lane: number, chance: number): void {
    const { lanes, lattice, drifts, spinOptions } = this.solver;
    const spun = (best: number, hex: number): number =>
      this.landingValue(hex, lane) < this.landingValue(best, lane) ? hex : best;
    const target = aimed >= lattice.spins ? spinOptions[aimed - lattice.spins].reduce(spun) : aimed;
    this.outs[this.from * lanes + lane] += chance * drifts[this.driftIndex].outChances[target * WINDS + (lane % WINDS)];
    if (target !== lattice.out) this.landed[this.driftIndex][target * lanes + lane] += chance;
  }
}

/** Plays the hole from the best tee for each wind, with this much focus. Balls no likelier than `negligible` are dropped. */
export function flowOf(solution: HoleSolution, focus: number, negligible = 0): Flow {
  const { shots, field, rules } = solution;
  const { lanes, lattice } = shots;
  const holed = Array<number>(rules.strokeLimit + 1).fill(0);
  let pickUps = 0;
  const rests = new Float64Array(lattice.hexes);
  const lying = Array.from({ length: rules.strokeLimit }, () => new Float64Array(lattice.hexes * lanes));
  for (let wind = 0; wind < WINDS; wind++)
    lying[0][indexIn(field, solution.bestTee(focus, wind)) * lanes + focus * WINDS + wind] = 1 / WINDS;

  const lieOn = (chances: Float64Array, taken: number): void => {
    for (let index = 0; index < chances.length; index++) {
      if (chances[index] === 0) continue;
      if (taken >= rules.strokeLimit) pickUps += chances[index];
      else {
        lying[taken][index] += chances[index];
        rests[Math.floor(index / lanes)] += chances[index];
      }
    }
  };
  const lanesOf = (chances: Float64Array, hex: number): Float64Array =>
    chances.subarray(hex * lanes, (hex + 1) * lanes);
  const total = (chances: Float64Array): number => chances.reduce((all, chance) => all + chance);

  for (let strokes = 0; strokes < rules.strokeLimit; strokes++) {
    const after = (ending: Ending): number => strokes + strokesFor(rules, ending);
    const flow = new StrokeFlow(shots, solution.stakes[strokes]);
    for (let hex = 0; hex < lattice.hexes; hex++) {
      const arriving = lanesOf(lying[strokes], hex);
      if (arriving.every((chance) => chance <= negligible)) continue;
      if (solution.gimmes.has(hex)) holed[after('holed')] += total(arriving);
      else flow.follow(hex, arriving);
    }
    const ends = flow.settle();
    holed[after('holed')] += total(lanesOf(ends, lattice.cup));
    lanesOf(ends, lattice.cup).fill(0);
    lieOn(ends.subarray(0, lattice.drops * lanes), after('rest'));
    lieOn(ends.subarray(lattice.drops * lanes), after('water'));
    lieOn(flow.outs, after('out'));
  }
  return { holed, pickUps, rests };
}
