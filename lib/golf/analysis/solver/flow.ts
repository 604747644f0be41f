/** Sends probability forward along the best play, which gives the exact distribution of scores. */

import { indexIn } from '../../../core/hex/grid';
import { PICK_UP_SCORE, STROKE_LIMIT } from '../../rules/hole';
import type { HoleSolution } from './hole-solver';
import { WINDS } from './lattice';
import { FLUFFED, MOST_NODES, type Step } from './plan';
import { NONE } from './routes';
import { checkValue, type ShotSolver } from './shot-solver';

/** The solver may add the same numbers in another order. */
const ROUNDING = 1e-13;

export interface Flow {
  /** The chance of each score, by the score, over the six winds. */
  readonly scores: number[];
  /** By hex: how often in a round a ball lies there after a shot. */
  readonly rests: Float64Array;
}

/** Follows one shot at a time. Its arrays mirror the solver's, and hold probability where those hold values. */
class ShotFlow {
  private readonly nodes: Float64Array;
  /** By target: balls that have landed, and that are yet to drift. */
  landed: Float64Array;
  private from = 0;
  private landings: Float64Array = new Float64Array();

  constructor(private readonly solver: ShotSolver) {
    this.nodes = new Float64Array(MOST_NODES * solver.lanes);
    this.landed = new Float64Array(solver.lattice.out * solver.lanes);
  }

  /** The solver must just have solved this shot. Fluffed balls go straight to `ends`. */
  follow(from: number, arriving: Float64Array, landings: Float64Array, ends: Float64Array): void {
    const { nodes, solver } = this;
    const { lanes } = solver;
    const { plan, lists } = solver.routesFrom(from);
    [this.from, this.landings] = [from, landings];
    nodes.fill(0).set(arriving, plan.root * lanes);
    for (let index = plan.steps.length - 1; index >= 0; index--) this.followStep(plan.steps[index]);
    for (let lane = 0; lane < lanes; lane++) ends[from * lanes + lane] += nodes[FLUFFED * lanes + lane];
    let at = 0;
    for (const slot of plan.slots) {
      for (let lane = 0; lane < lanes; lane++) if (nodes[slot * lanes + lane] > 0) this.aim(lists, at, slot, lane);
      at += 2 + lists[at] + 3 * lists[at + 1];
    }
  }

  /** Adds where the landed balls come to rest to `ends`. */
  drift(ends: Float64Array): void {
    const { lanes, lattice, drift } = this.solver;
    for (let index = 0; index < this.landed.length; index++) {
      const chance = this.landed[index];
      if (chance === 0) continue;
      const [target, lane] = [Math.floor(index / lanes), index % lanes];
      const list = target * WINDS + (lane % WINDS);
      if (target >= lattice.drops) ends[index] += chance;
      else
        for (let at = drift.starts[list]; at < drift.starts[list + 1]; at++)
          ends[drift.ends[at] * lanes + lane] += chance * drift.chances[at];
    }
    this.landed.fill(0);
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
    return this.solver.landingValue(
      this.landings,
      target,
      lane,
      (this.solver.lattice.drops + this.from) * this.solver.lanes,
    );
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
    const { lanes, nodes: values, drift, lattice } = this.solver;
    const { landings } = this;
    const chance = this.nodes[slot * lanes + lane];
    const solved = values[slot * lanes + lane];
    const out = landings[(lattice.drops + this.from) * lanes + lane];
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
    const { lanes, lattice, drift, spinOptions } = this.solver;
    const spun = (best: number, hex: number): number =>
      this.landingValue(hex, lane) < this.landingValue(best, lane) ? hex : best;
    const target = aimed >= lattice.spins ? spinOptions[aimed - lattice.spins].reduce(spun) : aimed;
    this.landed[(lattice.drops + this.from) * lanes + lane] +=
      chance * drift.outChances[target * WINDS + (lane % WINDS)];
    if (target !== lattice.out) this.landed[target * lanes + lane] += chance;
  }
}

/** Plays the hole from the best tee for each wind, with this much focus. Balls no likelier than `negligible` are dropped. */
export function flowOf(solution: HoleSolution, focus: number, negligible = 0): Flow {
  const { shots, field } = solution;
  const { lanes, lattice } = shots;
  const scores = Array<number>(PICK_UP_SCORE + 1).fill(0);
  const rests = new Float64Array(lattice.hexes);
  const lying = Array.from({ length: STROKE_LIMIT }, () => new Float64Array(lattice.hexes * lanes));
  for (let wind = 0; wind < WINDS; wind++)
    lying[0][indexIn(field, solution.bestTee(focus, wind)) * lanes + focus * WINDS + wind] = 1 / WINDS;

  const flow = new ShotFlow(shots);
  for (let strokes = 0; strokes < STROKE_LIMIT; strokes++) {
    const stakes = solution.stakes[strokes];
    const ends = new Float64Array(lattice.out * lanes);
    for (let hex = 0; hex < lattice.hexes; hex++) {
      const arriving = lying[strokes].subarray(hex * lanes, (hex + 1) * lanes);
      if (arriving.every((chance) => chance <= negligible)) continue;
      if (solution.gimmes.has(hex)) {
        scores[strokes + 1] += arriving.reduce((total, chance) => total + chance);
      } else {
        shots.solve(hex, stakes);
        flow.follow(hex, arriving, stakes.landings, ends);
      }
    }
    flow.drift(ends);
    ends.forEach((chance, index) => {
      if (chance === 0) return;
      const target = Math.floor(index / lanes);
      const [hex, taken] = target < lattice.drops ? [target, strokes + 1] : [target - lattice.drops, strokes + 2];
      if (target === lattice.cup) scores[taken] += chance;
      else if (taken >= STROKE_LIMIT) scores[PICK_UP_SCORE] += chance;
      else {
        lying[taken][hex * lanes + (index % lanes)] += chance;
        rests[hex] += chance;
      }
    });
  }
  return { scores, rests };
}
