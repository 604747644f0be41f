/** Solves one shot for all six winds and every amount of focus side by side. */

import { AimSolver, placeOf } from './aim-solver';
import { Drift } from './drift';
import { Grid, Terrain } from './grid';
import { OutcomeValues } from './outcome-values';
import { RouteFinder } from './route-finder';
import { ENTRY, Routes } from './routes';
import { FLUFFED, ShotGraph } from './shot-graph';
import { bestChoice, meanOfRoll, meanWithRerolls } from './step-loops';
import { LEVEL, Table, WINDS } from './table';

/** A value this near the worst counts as the worst. That spares most of a large sheet, and costs no digit that matters. */
const HOPELESS: f64 = 1e-12;

/** A ball can stay on its hex, or spin to one of its six neighbors. */
export const SPIN_OPTIONS: i32 = 7;

export class Solver {
  /** The first drift is that of full shots. Putts have a second one if they get another wind. */
  readonly drifts: Drift[] = [];
  /** There is a graph for each terrain that a shot can be played from. */
  readonly graphs: StaticArray<ShotGraph> = new StaticArray<ShotGraph>(Terrain.Water);
  /** The value of each node of the graph, for the shot that was solved last. */
  private readonly nodes: Table;
  private readonly tags: Table;
  private readonly aims: AimSolver;
  private readonly ends: Table;
  private readonly finder: RouteFinder;
  private readonly routes: StaticArray<Routes | null>;
  /** For each hex, this lists where spin can leave a ball that landed there. */
  readonly spinOptions: StaticArray<u16>;

  constructor(
    readonly grid: Grid,
    readonly columns: i32,
    readonly nodeCount: i32,
    longest: i32,
    passChance: f64,
  ) {
    this.nodes = new Table(nodeCount, columns);
    this.tags = new Table(nodeCount, columns);
    this.aims = new AimSolver(columns, grid.cup, passChance);
    this.ends = new Table(grid.out, columns);
    this.finder = new RouteFinder(grid, longest);
    this.routes = new StaticArray<Routes | null>(grid.hexes);
    this.spinOptions = new StaticArray<u16>(grid.hexes * SPIN_OPTIONS);
    for (let hex = 0; hex < grid.hexes; hex++) {
      this.spinOptions[hex * SPIN_OPTIONS] = <u16>hex;
      for (let way = 0; way < 6; way++) this.spinOptions[hex * SPIN_OPTIONS + 1 + way] = <u16>grid.spunTo(hex, way);
    }
  }

  @inline graphFrom(hex: i32): ShotGraph {
    return this.graphs[this.grid.terrainOf(hex)];
  }

  @inline driftFrom(hex: i32): Drift {
    return this.drifts[this.graphFrom(hex).drift];
  }

  routesFrom(hex: i32): Routes {
    if (this.routes[hex] === null) this.routes[hex] = this.finder.find(hex, this.graphFrom(hex), this.driftFrom(hex));
    return this.routes[hex] as Routes;
  }

  @inline stopChance(obstacle: i32): f64 {
    return this.aims.stopChance(obstacle);
  }

  /** Works out the landings of new outcome values. */
  prepare(outcomes: OutcomeValues): void {
    const grid = this.grid;
    outcomes.declared = new StaticArray<u8>(grid.hexes * this.columns);
    outcomes.bestRoutes = new StaticArray<StaticArray<u16> | null>(grid.hexes);
    for (let hex = 0; hex < grid.hexes; hex++) {
      if (!grid.isDry(hex)) continue;
      this.ends.copyRow(hex, outcomes.rests, hex);
      this.ends.copyRow(grid.drops + hex, outcomes.drops, hex);
      if (hex === grid.cup) this.ends.fillRow(hex, outcomes.holed);
    }
    for (let drift = 0; drift < this.drifts.length; drift++) {
      outcomes.landings.push(new Table(grid.targets, this.columns));
      this.drifts[drift].valueLandings(this.ends, outcomes.landings[drift]);
    }
    // This is right for all but the exposed hexes, which `begin` sets afresh for each shot. Putts never spin.
    this.aims.turnTo(outcomes.landings[0], this.drifts[0].risks, outcomes.outs, 0);
    for (let hex = 0; hex < grid.hexes; hex++) if (grid.canSpinAt(hex)) this.solveSpin(hex);
  }

  /** Writes the value of every hex from which a shot can do better than `worst`, which the others keep. */
  solveAll(values: Table, outcomes: OutcomeValues, worst: f64): void {
    const grid = this.grid;
    const farthestSpin = this.farthestHope(outcomes, worst) + 1;
    for (let hex = 0; hex < grid.hexes; hex++) {
      if (!grid.isDry(hex)) continue;
      if (grid.gimmes[hex] || <i32>grid.fromCup[grid.cellOf[hex]] <= farthestSpin + this.graphFrom(hex).longest)
        this.solveInto(values, hex, outcomes);
    }
  }

  solveInto(values: Table, from: i32, outcomes: OutcomeValues): void {
    if (this.grid.gimmes[from]) values.fillRow(from, outcomes.holed);
    else values.copyRow(from, this.solve(from, outcomes), this.graphFrom(from).root);
  }

  /** Returns the value of each node of the graph for a shot from a hex. It holds until another shot is solved. */
  solve(from: i32, outcomes: OutcomeValues): Table {
    const nodes = this.nodes;
    const graph = this.graphFrom(from);
    this.aims.solve(graph, this.begin(from, outcomes), nodes);
    nodes.copyRow(FLUFFED, outcomes.rests, from);
    const declared = changetype<usize>(outcomes.declared) + <usize>(from * this.columns);
    const stride = nodes.stride;
    for (let level: usize = 0; level < stride; level += LEVEL) {
      const first = nodes.addressOf(0) + level;
      for (let index = 0, count = graph.steps.length; index < count; index++) {
        const step = graph.steps[index];
        const into = first + <usize>step.node * stride;
        if (!step.isRoll) bestChoice(step.next, first, stride, into, declared + level / sizeof<f64>());
        else if (level === 0) meanOfRoll(step.next, step.chances, first, stride, into);
        else meanWithRerolls(step.next, step.chances, first, stride, into);
      }
    }
    return nodes;
  }

  /** Returns the place of the first of the best routes, for each of the graph's aim nodes in turn and each column. */
  bestRoutes(from: i32, outcomes: OutcomeValues): StaticArray<u16> {
    if (outcomes.bestRoutes[from] !== null) return outcomes.bestRoutes[from] as StaticArray<u16>;
    const graph = this.graphFrom(from);
    const columns = this.columns;
    const tags = this.tags;
    const places = new StaticArray<u16>(graph.aimNodes.length * columns);
    this.aims.tag(graph, this.begin(from, outcomes), tags);
    for (let position = 0; position < graph.aimNodes.length; position++)
      for (let column = 0, aimNode = graph.aimNodes[position]; column < columns; column++)
        places[position * columns + column] = placeOf(tags.get(aimNode, column));
    outcomes.bestRoutes[from] = places;
    return places;
  }

  /** Returns the index of the best club and shape among the graph's choices. */
  @inline declaration(from: i32, outcomes: OutcomeValues, column: i32): i32 {
    if (outcomes.declared[from * this.columns] === 0) this.solve(from, outcomes);
    return outcomes.declared[from * this.columns + column] - 1;
  }

  /** Readies the landings for a shot from a hex, and returns its routes. */
  private begin(from: i32, outcomes: OutcomeValues): Routes {
    const routes = this.routesFrom(from);
    const drift = this.graphFrom(from).drift;
    this.aims.turnTo(outcomes.landings[drift], this.drifts[drift].risks, outcomes.outs, from);
    for (let at = 0, spins = routes.exposedSpins; at < spins.length; at++) this.solveSpin(spins[at]);
    return routes;
  }

  @inline private solveSpin(hex: i32): void {
    const options = changetype<usize>(this.spinOptions) + <usize>(hex * SPIN_OPTIONS) * ENTRY;
    this.aims.solveSpin(options, options + <usize>SPIN_OPTIONS * ENTRY, this.grid.spins + hex);
  }

  /** Returns how far from the cup a ball may land or lie, and still do better than `worst`. */
  private farthestHope(outcomes: OutcomeValues, worst: f64): i32 {
    const grid = this.grid;
    let farthest = 0;
    for (let hex = 0; hex < grid.hexes; hex++) {
      const distance = <i32>grid.fromCup[grid.cellOf[hex]];
      if (distance > farthest && grid.isDry(hex) && this.bestOn(hex, outcomes, worst) < worst - HOPELESS)
        farthest = distance;
    }
    return farthest;
  }

  /** A ball that is lost does no better than one that lies where it is played again, so that is left out. */
  private bestOn(hex: i32, outcomes: OutcomeValues, worst: f64): f64 {
    let best = worst;
    for (let column = 0; column < this.columns; column++) {
      best = min(best, outcomes.rests.get(hex, column));
      for (let drift = 0; drift < this.drifts.length; drift++) {
        const risk = this.drifts[drift].risks.get(hex, column % WINDS);
        best = min(best, outcomes.landings[drift].get(hex, column) + risk * worst);
      }
    }
    return best;
  }
}
