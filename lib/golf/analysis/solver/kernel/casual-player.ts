/** The casual player takes the cheapest landing of each shot, and so plays a hex alike at every stroke. */

import { Flight, firstOf, NONE, secondOf, targetOf } from './flight';
import { distanceOf, FLUFFED, isBent, maySpin, ShotGraph } from './shot-graph';
import { Solver } from './solver';
import { Table, WINDS } from './table';

/** A spread says how the shots from one hex come down. */
export class Spread {
  fluffed: f64 = 0;
  readonly targets: i32[] = [];
  readonly winds: i32[] = [];
  /** Each is the chance of its target in its wind. */
  readonly chances: f64[] = [];
}

export class CasualPlayer {
  /** For each hex, this holds the index of the player's club and shape among the choices. */
  readonly choices: StaticArray<u8>;
  /** Each of the solver's drifts has a table with the cost of a landing, by cell and wind. */
  readonly costs: Table[] = [];
  private readonly spreads: StaticArray<Spread | null>;
  private readonly nodes: StaticArray<f64>;
  /** These hold each wind's cheapest flight for the aim node that was searched last, and its cost. */
  private readonly flights: StaticArray<Flight> = new StaticArray<Flight>(WINDS);
  private readonly least: StaticArray<f64> = new StaticArray<f64>(WINDS);

  /** Every cell starts at the cost of being out of bounds. The other costs are for each tree or cup on the way. */
  constructor(
    private readonly solver: Solver,
    outCost: f64,
    private readonly treeCost: f64,
    private readonly cupCost: f64,
  ) {
    const grid = solver.grid;
    this.choices = new StaticArray<u8>(grid.hexes);
    this.spreads = new StaticArray<Spread | null>(grid.hexes);
    this.nodes = new StaticArray<f64>(solver.nodeCount);
    for (let drift = 0; drift < solver.drifts.length; drift++) {
      const costs = new Table(grid.hexAt.length, WINDS);
      for (let cell = 0; cell < costs.rows; cell++) costs.fillRow(cell, grid.distanceOf(cell) + outCost);
      this.costs.push(costs);
    }
  }

  spreadFrom(hex: i32): Spread {
    if (this.spreads[hex] === null) this.spreads[hex] = this.follow(hex, this.solver.graphFrom(hex));
    return this.spreads[hex] as Spread;
  }

  private follow(from: i32, graph: ShotGraph): Spread {
    const choice = this.choices[from];
    const nodes = this.nodes.fill(0);
    nodes[graph.root] = 1;
    for (let index = graph.steps.length - 1; index >= 0; index--) {
      const step = graph.steps[index];
      if (!step.isRoll) nodes[step.next[choice]] += nodes[step.node];
      else for (let at = 0; at < step.next.length; at++) nodes[step.next[at]] += nodes[step.node] * step.chances[at];
    }
    const spread = new Spread();
    spread.fluffed = nodes[FLUFFED];
    for (let position = 0; position < graph.aimNodes.length; position++) {
      const aimNode = graph.aimNodes[position];
      if (nodes[aimNode] === 0) continue;
      this.findCheapestFlights(from, graph, aimNode);
      for (let wind = 0; wind < WINDS; wind++) {
        const flight = this.flights[wind];
        const target = maySpin(aimNode) ? this.spun(graph, targetOf(flight), wind) : targetOf(flight);
        this.fly(spread, wind, target, firstOf(flight), secondOf(flight), nodes[aimNode]);
      }
    }
    return spread;
  }

  /** Of equal flights it takes the first, in the order in which the engine lists aims. */
  private findCheapestFlights(from: i32, graph: ShotGraph, aimNode: i32): void {
    const grid = this.solver.grid;
    const distance = distanceOf(aimNode);
    const bends = isBent(aimNode);
    const mostSaved = graph.isPutt ? this.cupCost : 0;
    const least = this.least.fill(Infinity);
    const costs = this.costs[graph.drift];
    const start = grid.cellOf[from];
    for (let direction = 0; direction < 6; direction++) {
      const first = grid.steps[direction];
      const left = grid.steps[(direction + 5) % 6];
      const right = grid.steps[(direction + 1) % 6];
      for (let leg = bends ? graph.bendsFrom : distance; leg <= distance - <i32>bends; leg++) {
        for (let turn = 0; turn < 2; turn++) {
          const second = turn === 0 ? left : right;
          const cell = start + leg * first + (distance - leg) * second;
          if (!this.mayBeCheaper(costs, cell, mostSaved)) continue;
          const flight = grid.flight(graph, from, first, leg, second, distance);
          for (let wind = 0; wind < WINDS; wind++) {
            const cost = costs.get(cell, wind) + this.costOf(firstOf(flight)) + this.costOf(secondOf(flight));
            if (cost >= least[wind]) continue;
            this.flights[wind] = flight;
            least[wind] = cost;
          }
        }
      }
    }
  }

  @inline private mayBeCheaper(costs: Table, cell: i32, mostSaved: f64): bool {
    for (let wind = 0; wind < WINDS; wind++) if (costs.get(cell, wind) + mostSaved < this.least[wind]) return true;
    return false;
  }

  private costOf(obstacle: i32): f64 {
    if (obstacle === NONE) return 0;
    return obstacle === this.solver.grid.cup ? this.cupCost : this.treeCost;
  }

  private spun(graph: ShotGraph, target: i32, wind: i32): i32 {
    const grid = this.solver.grid;
    const costs = this.costs[graph.drift];
    let best = target;
    for (let way = 0; way < 6 && grid.canSpinAt(target); way++) {
      const next = grid.spunTo(target, way);
      if (costs.get(grid.cellOf[best], wind) > costs.get(grid.cellOf[next], wind)) best = next;
    }
    return best;
  }

  private fly(spread: Spread, wind: i32, target: i32, first: i32, second: i32, chance: f64): void {
    const stops = first === NONE ? 1.0 : this.solver.stopChance(first);
    spread.targets.push(first === NONE ? target : first);
    spread.winds.push(wind);
    spread.chances.push(chance * stops);
    if (first !== NONE) this.fly(spread, wind, target, second, NONE, chance * (1 - stops));
  }
}
