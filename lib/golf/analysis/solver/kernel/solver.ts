/** Solves one shot for all six winds and every amount of focus side by side. */

import { Drift, FACES } from './drift';
import { Grid, OFF, Terrain } from './grid';
import { OutcomeValues } from './outcome-values';
import { Kind, RISKY_LENGTH, RouteFinder, Routes } from './routes';
import { FLUFFED, ShotGraph } from './shot-graph';
import { LEVEL, Table, WINDS } from './table';
import { bestChoice, bestClear, bestOverTrees, lowerToRoute, meanOfRoll, meanWithRerolls } from './vector-loops';

/** A ball can stay on its hex, or spin to one of its six neighbors. */
export const SPIN_OPTIONS: i32 = 7;

export class Solver {
  /** The first drift is that of full shots. Putts have a second one if they get another wind. */
  readonly drifts: Drift[] = [];
  /** There is a graph for each terrain that a shot can be played from. */
  readonly graphs: StaticArray<ShotGraph> = new StaticArray<ShotGraph>(Terrain.Water);
  /** The value of each node of the graph, for the shot that was solved last. */
  private readonly nodes: Table;
  /** The value of going out of bounds in that shot. */
  private readonly out: Table;
  private readonly ends: Table;
  private readonly finder: RouteFinder;
  private readonly routes: StaticArray<Routes | null>;
  /** For each hex, this lists where spin can leave a ball that landed there. */
  readonly spinOptions: StaticArray<u16>;

  constructor(
    readonly grid: Grid,
    readonly columns: i32,
    readonly nodeCount: i32,
    readonly longest: i32,
    private readonly passChance: f64,
  ) {
    this.nodes = new Table(nodeCount, columns);
    this.out = new Table(1, columns);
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

  /** Notes a lower bound on the shots from each hex to the cup. With fewer left, a ball is picked up whatever is played. */
  boundShots(spinAndWind: i32): void {
    const grid = this.grid;
    if (grid.cup === OFF) return;
    let lastRoll = 0;
    for (let hex = 0; hex < grid.hexes; hex++)
      if (<i32>grid.hills[hex] !== OFF && FACES >= grid.distanceOf(grid.cellOf[hex])) lastRoll = FACES;
    const farthest = this.longest + spinAndWind + FACES;
    for (let hex = 0; hex < grid.hexes; hex++) {
      if (!grid.isDry(hex)) continue;
      const left = grid.distanceOf(grid.cellOf[hex]) - this.graphFrom(hex).longest - spinAndWind;
      if (left > lastRoll) grid.fewestShots[hex] = <u8>(1 + max(1, (left - FACES + farthest - 1) / farthest));
    }
  }

  routesFrom(hex: i32): Routes {
    if (this.routes[hex] === null) this.routes[hex] = this.finder.find(hex, this.graphFrom(hex), this.driftFrom(hex));
    return this.routes[hex] as Routes;
  }

  /** Returns the chance that the check at an obstacle stops the ball. */
  @inline stopChance(obstacle: i32): f64 {
    return obstacle === this.grid.cup ? this.passChance : 1 - this.passChance;
  }

  /** Works out the landings of new outcome values. */
  prepare(outcomes: OutcomeValues): void {
    const grid = this.grid;
    outcomes.declared = new StaticArray<u8>(grid.hexes * this.columns);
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
    // This is right for all but the exposed hexes, which `solve` sets afresh for each shot. Putts never spin.
    for (let hex = 0; hex < grid.hexes; hex++) if (grid.canSpinAt(hex)) this.solveSpin(outcomes.landings[0], hex);
  }

  /** Writes the value of every hex from which a ball can be holed with the shots that are left. */
  solveAll(values: Table, outcomes: OutcomeValues, shotsLeft: i32): void {
    const grid = this.grid;
    for (let hex = 0; hex < grid.hexes; hex++) {
      if (grid.isDry(hex) && <i32>grid.fewestShots[hex] <= shotsLeft) this.solveInto(values, hex, outcomes);
    }
  }

  solveInto(values: Table, from: i32, outcomes: OutcomeValues): void {
    if (this.grid.isGimme(from)) values.fillRow(from, outcomes.holed);
    else values.copyRow(from, this.solve(from, outcomes), this.graphFrom(from).root);
  }

  /** Readies a shot from a hex, so that its aim nodes can be solved one by one. Gives the table that takes their values. */
  begin(from: i32, outcomes: OutcomeValues): Table {
    const spins = this.routesFrom(from).exposedSpins;
    const landings = outcomes.landings[this.graphFrom(from).drift];
    this.out.copyRow(0, outcomes.outs, from);
    this.nodes.copyRow(FLUFFED, outcomes.rests, from);
    for (let at = 0; at < spins.length; at++) this.solveSpin(landings, spins[at]);
    return this.nodes;
  }

  /** Solves the aim node at `position` for the shot that was begun last. */
  solveAimNode(from: i32, outcomes: OutcomeValues, position: i32): void {
    const graph = this.graphFrom(from);
    this.solveAim(graph, this.routesFrom(from), position, outcomes.landings[graph.drift]);
  }

  /** Returns the value of each node of the graph for a shot from a hex. It holds until another shot is begun. */
  solve(from: i32, outcomes: OutcomeValues): Table {
    const nodes = this.begin(from, outcomes);
    const graph = this.graphFrom(from);
    const routes = this.routesFrom(from);
    const landings = outcomes.landings[graph.drift];
    for (let position = 0, count = graph.aimNodes.length; position < count; position++)
      this.solveAim(graph, routes, position, landings);
    const stride = nodes.stride;
    for (let level: usize = 0; level < stride; level += LEVEL) {
      const first = nodes.addressOf(0) + level;
      for (let index = 0, count = graph.steps.length; index < count; index++) {
        const step = graph.steps[index];
        const into = first + <usize>step.node * stride;
        if (!step.isRoll) bestChoice(step.next, first, stride, into);
        else if (level === 0) meanOfRoll(step.next, step.chances, first, stride, into);
        else meanWithRerolls(step.next, step.chances, first, stride, into);
      }
    }
    graph.choice.noteChoices(nodes, outcomes.declared, from * this.columns);
    return nodes;
  }

  /** Returns the index of the best club and shape among the graph's choices. */
  @inline declaration(from: i32, outcomes: OutcomeValues, column: i32): i32 {
    if (outcomes.declared[from * this.columns] === 0) this.solve(from, outcomes);
    return outcomes.declared[from * this.columns + column] - 1;
  }

  private solveSpin(landings: Table, hex: i32): void {
    const options = changetype<usize>(this.spinOptions) + hex * SPIN_OPTIONS * sizeof<u16>();
    const end = options + SPIN_OPTIONS * sizeof<u16>();
    this.solveClear(options, options, end, landings, this.drifts[0], landings.addressOf(this.grid.spins + hex));
  }

  @inline private solveClear(
    list: usize,
    exposed: usize,
    end: usize,
    landings: Table,
    drift: Drift,
    into: usize,
  ): void {
    const stride = landings.stride;
    for (let level: usize = 0; level < stride; level += LEVEL) {
      const out = this.out.addressOf(0) + level;
      bestClear(list, exposed, end, landings.addressOf(0) + level, stride, drift.risks.addressOf(0), out, into + level);
    }
  }

  @inline private solveAim(graph: ShotGraph, routes: Routes, position: i32, landings: Table): void {
    const drift = this.drifts[graph.drift];
    const into = this.nodes.addressOf(graph.aimNodes[position]);
    const risky = routes.start(position, Kind.Risky);
    const end = routes.end(position, Kind.Risky);
    const safe = routes.addressOf(routes.start(position, Kind.Safe));
    const exposed = routes.addressOf(routes.start(position, Kind.Exposed));
    this.solveClear(safe, exposed, routes.addressOf(risky), landings, drift, into);
    if (risky === end) return;
    const values = landings.addressOf(0);
    const risks = drift.risks.addressOf(0);
    const out = this.out.addressOf(0);
    if (this.columns === WINDS && !graph.isPutt) {
      bestOverTrees(routes.addressOf(risky), routes.addressOf(end), values, risks, out, this.passChance, into);
      return;
    }
    for (let at = risky; at < end; at += RISKY_LENGTH) {
      const first = this.stopChance(routes.entries[at + 1]);
      const second = this.stopChance(routes.entries[at + 2]);
      lowerToRoute(routes.addressOf(at), first, second, values, landings.stride, risks, out, into);
    }
  }
}
