/** The best play of one shot, for all six winds and every amount of focus side by side. */
import { Drift, FACES } from './drift';
import { Ground, Lattice, OFF } from './grid';
import { Stakes } from './outcome-values';
import { Kind, RISKY_LENGTH, RouteFinder, Routes } from './routes';
import { FLUFFED, Plan } from './shot-graph';
import { LEVEL, Table, WINDS } from './table';
import { bestChoice, bestClear, bestOverTrees, lowerToRoute, meanOfRoll, meanWithRerolls } from './vector-loops';

/** A hex and its six neighbors. */
export const SPIN_OPTIONS: i32 = 7;

export class Solver {
  /** That of full shots, and then that of putts if they get another wind. */
  readonly drifts: Drift[] = [];
  /** By the ground that a shot is played from. */
  readonly plans: StaticArray<Plan> = new StaticArray<Plan>(Ground.Water);
  /** The value of each node of the plan, for the shot that was solved last. */
  private readonly nodes: Table;
  /** What going out of bounds is worth in that shot. */
  private readonly out: Table;
  private readonly ends: Table;
  private readonly finder: RouteFinder;
  private readonly routes: StaticArray<Routes | null>;
  /** By hex, where spin can leave a ball that landed there. */
  readonly spinOptions: StaticArray<u16>;

  constructor(
    readonly lattice: Lattice,
    readonly lanes: i32,
    readonly nodeCount: i32,
    readonly longest: i32,
    private readonly passChance: f64,
  ) {
    this.nodes = new Table(nodeCount, lanes);
    this.out = new Table(1, lanes);
    this.ends = new Table(lattice.out, lanes);
    this.finder = new RouteFinder(lattice, longest);
    this.routes = new StaticArray<Routes | null>(lattice.hexes);
    this.spinOptions = new StaticArray<u16>(lattice.hexes * SPIN_OPTIONS);
    for (let hex = 0; hex < lattice.hexes; hex++) {
      this.spinOptions[hex * SPIN_OPTIONS] = <u16>hex;
      for (let way = 0; way < 6; way++) this.spinOptions[hex * SPIN_OPTIONS + 1 + way] = <u16>lattice.spunTo(hex, way);
    }
  }

  @inline planFrom(hex: i32): Plan {
    return this.plans[this.lattice.groundOf(hex)];
  }

  @inline driftFrom(hex: i32): Drift {
    return this.drifts[this.planFrom(hex).drift];
  }

  /** Notes a lower bound on the shots from each hex to the cup. With fewer left, a ball is picked up whatever is played. */
  boundShots(spinAndWind: i32): void {
    const lattice = this.lattice;
    if (lattice.cup === OFF) return;
    let lastRoll = 0;
    for (let hex = 0; hex < lattice.hexes; hex++)
      if (<i32>lattice.hills[hex] !== OFF && FACES >= lattice.distanceOf(lattice.cellOf[hex])) lastRoll = FACES;
    const farthest = this.longest + spinAndWind + FACES;
    for (let hex = 0; hex < lattice.hexes; hex++) {
      if (!lattice.isDry(hex)) continue;
      const left = lattice.distanceOf(lattice.cellOf[hex]) - this.planFrom(hex).longest - spinAndWind;
      if (left > lastRoll) lattice.fewestShots[hex] = <u8>(1 + max(1, (left - FACES + farthest - 1) / farthest));
    }
  }

  routesFrom(hex: i32): Routes {
    if (this.routes[hex] === null) this.routes[hex] = this.finder.find(hex, this.planFrom(hex), this.driftFrom(hex));
    return this.routes[hex] as Routes;
  }

  /** The chance that the check at an obstacle stops the ball. */
  @inline stopChance(obstacle: i32): f64 {
    return obstacle === this.lattice.cup ? this.passChance : 1 - this.passChance;
  }

  /** Works out the landings of new stakes. */
  prepare(stakes: Stakes): void {
    const lattice = this.lattice;
    stakes.declared = new StaticArray<u8>(lattice.hexes * this.lanes);
    for (let hex = 0; hex < lattice.hexes; hex++) {
      if (!lattice.isDry(hex)) continue;
      this.ends.copyRow(hex, stakes.rests, hex);
      this.ends.copyRow(lattice.drops + hex, stakes.drops, hex);
      if (hex === lattice.cup) this.ends.fillRow(hex, stakes.holed);
    }
    for (let drift = 0; drift < this.drifts.length; drift++) {
      stakes.landings.push(new Table(lattice.targets, this.lanes));
      this.drifts[drift].valueLandings(this.ends, stakes.landings[drift]);
    }
    // Right for all but the exposed hexes, which `solve` sets afresh for each shot. Putts never spin.
    for (let hex = 0; hex < lattice.hexes; hex++) if (lattice.canSpinAt(hex)) this.solveSpin(stakes.landings[0], hex);
  }

  /** Writes the value of every hex from which a ball can be holed with the shots that are left. */
  solveAll(values: Table, stakes: Stakes, shotsLeft: i32): void {
    const lattice = this.lattice;
    for (let hex = 0; hex < lattice.hexes; hex++) {
      if (lattice.isDry(hex) && <i32>lattice.fewestShots[hex] <= shotsLeft) this.solveInto(values, hex, stakes);
    }
  }

  solveInto(values: Table, from: i32, stakes: Stakes): void {
    if (this.lattice.isGimme(from)) values.fillRow(from, stakes.holed);
    else values.copyRow(from, this.solve(from, stakes), this.planFrom(from).root);
  }

  /** Readies a shot from a hex, so that its slots can be solved one by one. Gives the table that takes their values. */
  begin(from: i32, stakes: Stakes): Table {
    const spins = this.routesFrom(from).exposedSpins;
    const landings = stakes.landings[this.planFrom(from).drift];
    this.out.copyRow(0, stakes.outs, from);
    this.nodes.copyRow(FLUFFED, stakes.rests, from);
    for (let at = 0; at < spins.length; at++) this.solveSpin(landings, spins[at]);
    return this.nodes;
  }

  /** For the shot that was begun last. `place` counts the plan's slots. */
  solveSlot(from: i32, stakes: Stakes, place: i32): void {
    const plan = this.planFrom(from);
    this.solveAim(plan, this.routesFrom(from), place, stakes.landings[plan.drift]);
  }

  /** The value of each node of the plan for a shot from a hex. It holds until another shot is begun. */
  solve(from: i32, stakes: Stakes): Table {
    const nodes = this.begin(from, stakes);
    const plan = this.planFrom(from);
    const routes = this.routesFrom(from);
    const landings = stakes.landings[plan.drift];
    for (let place = 0, count = plan.slots.length; place < count; place++) this.solveAim(plan, routes, place, landings);
    const stride = nodes.stride;
    for (let level: usize = 0; level < stride; level += LEVEL) {
      const first = nodes.addressOf(0) + level;
      for (let index = 0, count = plan.steps.length; index < count; index++) {
        const step = plan.steps[index];
        const into = first + <usize>step.node * stride;
        if (!step.isRoll) bestChoice(step.next, first, stride, into);
        else if (level === 0) meanOfRoll(step.next, step.chances, first, stride, into);
        else meanWithRerolls(step.next, step.chances, first, stride, into);
      }
    }
    plan.choice.noteChoices(nodes, stakes.declared, from * this.lanes);
    return nodes;
  }

  /** The place of the best club and shape among the plan's choices. */
  @inline declaration(from: i32, stakes: Stakes, lane: i32): i32 {
    if (stakes.declared[from * this.lanes] === 0) this.solve(from, stakes);
    return stakes.declared[from * this.lanes + lane] - 1;
  }

  private solveSpin(landings: Table, hex: i32): void {
    const options = changetype<usize>(this.spinOptions) + hex * SPIN_OPTIONS * sizeof<u16>();
    const end = options + SPIN_OPTIONS * sizeof<u16>();
    this.solveClear(options, options, end, landings, this.drifts[0], landings.addressOf(this.lattice.spins + hex));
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

  @inline private solveAim(plan: Plan, routes: Routes, place: i32, landings: Table): void {
    const drift = this.drifts[plan.drift];
    const into = this.nodes.addressOf(plan.slots[place]);
    const risky = routes.start(place, Kind.Risky);
    const end = routes.end(place, Kind.Risky);
    const safe = routes.addressOf(routes.start(place, Kind.Safe));
    const exposed = routes.addressOf(routes.start(place, Kind.Exposed));
    this.solveClear(safe, exposed, routes.addressOf(risky), landings, drift, into);
    if (risky === end) return;
    const values = landings.addressOf(0);
    const risks = drift.risks.addressOf(0);
    const out = this.out.addressOf(0);
    if (this.lanes === WINDS && !plan.isPutt) {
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
