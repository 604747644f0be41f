/** Looks at single routes in single columns, for callers who need to know which route is best and not just how good it is. */

import { Drift } from './drift';
import { Flight, NONE, targetOf, withTarget } from './flight';
import { OutcomeValues } from './outcome-values';
import { ENTRY, Routes } from './routes';
import { distanceOf, isBent, ShotGraph } from './shot-graph';
import { Solver, SPIN_OPTIONS } from './solver';
import { LEVEL, Table, WINDS } from './table';

export class ShotQuery {
  from: i32 = 0;
  outcomes!: OutcomeValues;
  graph!: ShotGraph;
  drift!: Drift;
  private landings!: Table;
  private routes!: Routes;
  private places!: StaticArray<u16>;

  constructor(private readonly solver: Solver) {}

  /** One object serves for all shots, as the kernel frees nothing. */
  turnTo(from: i32, outcomes: OutcomeValues): ShotQuery {
    this.from = from;
    this.outcomes = outcomes;
    this.graph = this.solver.graphFrom(from);
    this.drift = this.solver.driftFrom(from);
    this.landings = outcomes.landings[this.graph.drift];
    return this;
  }

  /** Readies `bestRoute` for the shot in hand. */
  findBestRoutes(): void {
    this.places = this.solver.bestRoutes(this.from, this.outcomes);
    this.routes = this.solver.routesFrom(this.from);
  }

  @inline outValue(column: i32): f64 {
    return this.outcomes.outs.get(this.from, column);
  }

  /** Returns the value of a ball that has come down on a target, and spins as well as it can if it may. */
  @inline landedValue(target: i32, column: i32): f64 {
    return this.plainValue(this.dependsOnStart(target) ? this.spun(target, column) : target, column);
  }

  /** Tells whether a target is a spin whose best direction depends on what going out of bounds costs. */
  @inline dependsOnStart(target: i32): bool {
    return target >= this.solver.grid.spins && this.drift.isExposed(target);
  }

  /** Returns where the best spin leaves a ball. */
  spun(spinTarget: i32, column: i32): i32 {
    const options = this.solver.spinOptions;
    const first = (spinTarget - this.solver.grid.spins) * SPIN_OPTIONS;
    const values = this.landings.addressOfColumn(column);
    const risks = this.drift.risks.addressOfColumn(column % WINDS);
    const stride = this.landings.stride;
    const out = this.outValue(column);
    let best = 0;
    let least = Infinity;
    for (let at = first; at < first + SPIN_OPTIONS; at++) {
      const hex = <usize>options[at];
      const value = load<f64>(values + hex * stride) + load<f64>(risks + hex * LEVEL) * out;
      if (value >= least) continue;
      best = <i32>hex;
      least = value;
    }
    return best;
  }

  /** Returns the value of a ball that has yet to meet these obstacles. */
  routeValue(target: i32, first: i32, second: i32, column: i32): f64 {
    if (first === NONE) return this.landedValue(target, column);
    const stops = this.solver.stopChance(first);
    let value = Infinity;
    for (let each = column % WINDS; each <= column; each += WINDS) {
      const stopped = this.plainValue(first, each);
      const onward = second === NONE ? this.landedValue(target, each) : this.routeValue(target, second, NONE, each);
      value = stops * Math.min(stopped, value) + (1 - stops) * Math.min(onward, value);
    }
    return value;
  }

  /** Returns the first of the best routes of the aim node at `position`. */
  @inline bestRoute(position: i32, column: i32): Flight {
    return this.routes.flightAt(this.routes.safe + <usize>this.places[position * this.solver.columns + column] * ENTRY);
  }

  /** Returns an aim that flies a route, as `direction + 6 * (direction after the bend) + 36 * (hexes before it)`. */
  aimFor(route: Flight, aimNode: i32): i32 {
    const distance = distanceOf(aimNode);
    const bends = isBent(aimNode);
    const grid = this.solver.grid;
    const target = targetOf(route) >= grid.spins ? targetOf(route) - grid.spins : targetOf(route);
    const wanted = withTarget(route, target);
    const isOnHex = target < grid.hexes;
    const shift = isOnHex ? grid.cellOf[target] - grid.cellOf[this.from] : 0;
    const shortestLeg = bends ? this.graph.bendsFrom : distance;
    const longestLeg = bends ? distance - 1 : distance;
    for (let direction = 0; direction < 6; direction++) {
      for (let turn = 1; turn <= 5; turn += 4) {
        const afterBend = bends ? (direction + turn) % 6 : direction;
        const first = grid.steps[direction];
        const second = grid.steps[afterBend];
        for (let leg = shortestLeg; leg <= longestLeg; leg++) {
          if (isOnHex && leg * first + (distance - leg) * second !== shift) continue;
          if (grid.flight(this.graph, this.from, first, leg, second, distance) === wanted)
            return direction + 6 * afterBend + 36 * leg;
        }
      }
    }
    return unreachable();
  }

  @inline private plainValue(target: i32, column: i32): f64 {
    return this.landings.get(target, column) + this.drift.risks.get(target, column % WINDS) * this.outValue(column);
  }
}
