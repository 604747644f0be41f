/** The casual player takes the cheapest landing of each shot, and so plays a hex alike at every stroke. */

import { Flight, firstOf, NONE, secondOf, targetOf } from './flight';
import { FANNING_OUT } from './flight-table';
import { distanceOf, FLUFFED, isBent, maySpin, ShotGraph } from './shot-graph';
import { Solver } from './solver';
import { LEVEL, PAIR, Table, WINDS } from './table';

/** A spread says how the shots from one hex come down. */
export class Spread {
  constructor(
    readonly fluffed: f64,
    /** Each landing is a target and a wind, as `target * WINDS + wind`. */
    readonly landings: StaticArray<i32>,
    /** Each is the chance of its target in its wind. */
    readonly chances: StaticArray<f64>,
  ) {}
}

/** A flight has up to two obstacles to stop it. */
const MOST_LANDINGS_OF_A_FLIGHT: i32 = 3;

function storeWhere(lanes: v128, into: usize, value: v128): void {
  v128.store(into, v128.bitselect(value, v128.load(into), lanes));
}

export class CasualPlayer {
  /** For each hex, this holds the index of the player's club and shape among the choices. */
  readonly choices: StaticArray<u8>;
  /** Each of the solver's drifts has a table with the cost of a landing, by cell and wind. */
  readonly costs: Table[] = [];
  /** For each hex with a spread, this holds the chance that its shot ends out of bounds. */
  readonly outs: Table;
  private readonly spreads: StaticArray<Spread | null>;
  private readonly nodes: StaticArray<f64>;
  /** These collect the spread in hand. */
  private readonly landings: StaticArray<i32>;
  private readonly chances: StaticArray<f64>;
  private count: i32 = 0;
  /** These hold each wind's cheapest flight for the aim node that was searched last, its first direction and its cost. */
  private readonly flights: StaticArray<Flight> = new StaticArray<Flight>(WINDS);
  private readonly directions: Table = new Table(1, WINDS);
  private readonly least: Table = new Table(1, WINDS);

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
    this.outs = new Table(grid.hexes, WINDS);
    this.landings = new StaticArray<i32>(solver.nodeCount * WINDS * MOST_LANDINGS_OF_A_FLIGHT);
    this.chances = new StaticArray<f64>(solver.nodeCount * WINDS * MOST_LANDINGS_OF_A_FLIGHT);
    for (let drift = 0; drift < solver.drifts.length; drift++) {
      const costs = new Table(grid.hexAt.length, WINDS);
      for (let cell = 0; cell < costs.rows; cell++) costs.fillRow(cell, <f64>grid.fromCup[cell] + outCost);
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
    this.count = 0;
    for (let position = 0; position < graph.aimNodes.length; position++) {
      const aimNode = graph.aimNodes[position];
      if (nodes[aimNode] === 0) continue;
      this.findCheapestFlights(from, graph, aimNode);
      for (let wind = 0; wind < WINDS; wind++) {
        const flight = this.flights[wind];
        const target = maySpin(aimNode) ? this.spun(graph, targetOf(flight), wind) : targetOf(flight);
        this.fly(wind, target, firstOf(flight), secondOf(flight), nodes[aimNode]);
      }
    }
    const risks = this.solver.driftFrom(from).risks;
    for (let at = 0; at < this.count; at++) {
      const wind = this.landings[at] % WINDS;
      this.outs.add(from, wind, this.chances[at] * risks.get(this.landings[at] / WINDS, wind));
    }
    return new Spread(
      nodes[FLUFFED],
      this.landings.slice<StaticArray<i32>>(0, this.count),
      this.chances.slice<StaticArray<f64>>(0, this.count),
    );
  }

  /** It starts toward the cup, which rules out most flights early. Of equal ones it takes the first that the engine lists. */
  private findCheapestFlights(from: i32, graph: ShotGraph, aimNode: i32): void {
    const grid = this.solver.grid;
    const distance = distanceOf(aimNode);
    const bends = isBent(aimNode);
    const mostSaved = f64x2.splat(graph.isPutt ? this.cupCost : 0);
    const costs = this.costs[graph.drift];
    const start = grid.cellOf[from];
    const ahead = grid.towardCup(from);
    const shortestLeg = bends ? graph.bendsFrom : distance;
    this.least.fillRow(0, Infinity);
    for (let at = 0; at < 6; at++) {
      const direction = (ahead + FANNING_OUT[at]) % 6;
      const first = grid.steps[direction];
      const left = grid.steps[(direction + 5) % 6];
      const right = grid.steps[(direction + 1) % 6];
      for (let leg = shortestLeg; leg <= distance - <i32>bends; leg++) {
        const toLeft = costs.addressOf(start + leg * first + (distance - leg) * left);
        const toRight = costs.addressOf(start + leg * first + (distance - leg) * right);
        if (this.mayBeCheapest(toLeft, mostSaved))
          this.consider(grid.flight(graph, from, first, leg, left, distance), toLeft, direction);
        if (bends && this.mayBeCheapest(toRight, mostSaved))
          this.consider(grid.flight(graph, from, first, leg, right, distance), toRight, direction);
      }
    }
  }

  @inline private mayBeCheapest(costs: usize, mostSaved: v128): bool {
    const least = this.least.addressOf(0);
    const a = f64x2.le(f64x2.add(v128.load(costs), mostSaved), v128.load(least));
    const b = f64x2.le(f64x2.add(v128.load(costs, PAIR), mostSaved), v128.load(least, PAIR));
    const c = f64x2.le(f64x2.add(v128.load(costs, 2 * PAIR), mostSaved), v128.load(least, 2 * PAIR));
    return v128.any_true(v128.or(a, v128.or(b, c)));
  }

  private consider(flight: Flight, costs: usize, direction: i32): void {
    const first = f64x2.splat(this.costOf(firstOf(flight)));
    const second = f64x2.splat(this.costOf(secondOf(flight)));
    for (let pair: usize = 0; pair < LEVEL; pair += PAIR) {
      const cost = f64x2.add(f64x2.add(v128.load(costs + pair), first), second);
      const least = this.least.addressOf(0) + pair;
      const directions = this.directions.addressOf(0) + pair;
      const isListedFirst = f64x2.lt(f64x2.splat(direction), v128.load(directions));
      const wins = v128.bitselect(f64x2.le(cost, v128.load(least)), f64x2.lt(cost, v128.load(least)), isListedFirst);
      storeWhere(wins, least, cost);
      storeWhere(wins, directions, f64x2.splat(direction));
      storeWhere(wins, changetype<usize>(this.flights) + pair, i64x2.splat(flight));
    }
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

  private fly(wind: i32, target: i32, first: i32, second: i32, chance: f64): void {
    const stops = first === NONE ? 1.0 : this.solver.stopChance(first);
    this.landings[this.count] = (first === NONE ? target : first) * WINDS + wind;
    this.chances[this.count++] = chance * stops;
    if (first !== NONE) this.fly(wind, target, second, NONE, chance * (1 - stops));
  }
}
