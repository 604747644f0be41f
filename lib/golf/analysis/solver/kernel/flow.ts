/** Sends probability forward along the best play. Its tables mirror the solver's, and hold chances where those hold values. */

import { CasualPlayer } from './casual-player';
import { Drift } from './drift';
import { firstOf, NONE, secondOf, targetOf } from './flight';
import { OutcomeValues } from './outcome-values';
import { FLUFFED, GraphStep } from './shot-graph';
import { ShotQuery } from './shot-query';
import { Solver } from './solver';
import { Table, WINDS } from './table';

export class Flow {
  /** For each target, this holds the balls that have come down and are yet to spin and drift. */
  private readonly landed: Table;
  /** For each hex and drop, this holds the balls that ended there in bounds. */
  private readonly ends: Table;
  /** The balls that went out of bounds are counted on the hex where their shot began. */
  private readonly outs: Table;
  private readonly nodes: Table;
  private readonly shot: ShotQuery;

  constructor(private readonly solver: Solver) {
    this.landed = new Table(solver.grid.targets, solver.columns);
    this.ends = new Table(solver.grid.out, solver.columns);
    this.outs = new Table(solver.grid.hexes, solver.columns);
    this.nodes = new Table(solver.nodeCount, solver.columns);
    this.shot = new ShotQuery(solver);
  }

  /**
   * Plays the balls on the green, or all others, at their best for some outcome values. Those no likelier than
   * `negligible` are dropped.
   */
  playBest(lying: Table, putts: bool, outcomes: OutcomeValues, negligible: f64): void {
    let drift: Drift | null = null;
    for (let hex = 0; hex < lying.rows; hex++) {
      if (!this.takesShot(lying, hex, putts, negligible)) continue;
      this.playBestFrom(hex, outcomes, lying);
      drift = this.shot.drift;
    }
    if (drift) this.drift(drift);
  }

  /** Plays the same balls as the casual player, who has no focus. */
  playCasually(lying: Table, putts: bool, player: CasualPlayer, negligible: f64): void {
    let drift: Drift | null = null;
    for (let hex = 0; hex < lying.rows; hex++) {
      if (!this.takesShot(lying, hex, putts, negligible)) continue;
      const spread = player.spreadFrom(hex);
      const landed = this.landed;
      drift = this.solver.driftFrom(hex);
      this.ends.addWinds(hex, lying, hex, spread.fluffed);
      for (let wind = 0; wind < WINDS; wind++)
        this.outs.add(hex, wind, lying.get(hex, wind) * player.outs.get(hex, wind));
      for (
        let at = 0, landings = spread.landings, chances = spread.chances, count = landings.length;
        at < count;
        at++
      ) {
        const target = <u32>landings[at] / WINDS;
        const wind = landings[at] - target * WINDS;
        landed.add(target, wind, lying.get(hex, wind) * chances[at]);
      }
    }
    if (drift) this.drift(drift);
  }

  /** Tells whether a hex has balls to play. A gimme has none, as they are holed here. */
  private takesShot(lying: Table, hex: i32, putts: bool, negligible: f64): bool {
    const grid = this.solver.grid;
    if (!grid.isDry(hex) || this.solver.graphFrom(hex).isPutt !== putts) return false;
    if (!grid.gimmes[hex]) return lying.rowTotal(hex) > negligible;
    for (let column = 0; column < lying.columns; column++) this.ends.add(grid.cup, column, lying.get(hex, column));
    return false;
  }

  private playBestFrom(from: i32, outcomes: OutcomeValues, lying: Table): void {
    const nodes = this.nodes;
    const shot = this.shot;
    const graph = this.solver.graphFrom(from);
    // Only focus has rerolls, which are what needs the values of the nodes.
    const values = nodes.columns > WINDS ? this.solver.solve(from, outcomes) : nodes;
    shot.turnTo(from, outcomes).findBestRoutes();
    nodes.clear();
    nodes.copyRow(graph.root, lying, from);
    for (let index = graph.steps.length - 1; index >= 0; index--) this.follow(graph.steps[index], values);
    for (let column = 0; column < nodes.columns; column++) this.ends.add(from, column, nodes.get(FLUFFED, column));
    for (let position = 0; position < graph.aimNodes.length; position++) {
      const aimNode = graph.aimNodes[position];
      if (nodes.isEmpty(aimNode)) continue;
      for (let column = 0; column < nodes.columns; column++) {
        const chance = nodes.get(aimNode, column);
        if (chance === 0) continue;
        const route = shot.bestRoute(position, column);
        if (firstOf(route) === NONE) this.land(targetOf(route), column, chance);
        else this.fly(targetOf(route), firstOf(route), secondOf(route), column, chance);
      }
    }
  }

  /** Returns the chance that a ball played since the last `collect` was holed in a wind. */
  holedIn(wind: i32): f64 {
    let chance = 0.0;
    for (let column = wind; column < this.ends.columns; column += WINDS)
      chance += this.ends.get(this.solver.grid.cup, column);
    return chance;
  }

  /** Adds all balls played since the last call, but for those holed, to the tables of how they ended. */
  collect(rests: Table, drops: Table, outs: Table): void {
    const grid = this.solver.grid;
    this.ends.fillRow(grid.cup, 0);
    for (let hex = 0; hex < grid.hexes; hex++) {
      for (let column = 0; column < rests.columns; column++) {
        rests.add(hex, column, this.ends.get(hex, column));
        drops.add(hex, column, this.ends.get(grid.drops + hex, column));
        outs.add(hex, column, this.outs.get(hex, column));
      }
    }
    this.ends.clear();
    this.outs.clear();
  }

  /** Returns the chance that a ball played since the last `collect` went into water or out of bounds. */
  lost(): f64 {
    const grid = this.solver.grid;
    let chance = 0.0;
    for (let hex = 0; hex < grid.hexes; hex++) chance += this.ends.rowTotal(grid.drops + hex) + this.outs.rowTotal(hex);
    return chance;
  }

  @inline private follow(step: GraphStep, values: Table): void {
    const nodes = this.nodes;
    if (nodes.isEmpty(step.node)) return;
    if (step.isRoll) {
      if (nodes.columns > WINDS) this.followRerolls(step, values);
      for (let at = 0; at < step.next.length; at++) nodes.addWinds(step.next[at], nodes, step.node, step.chances[at]);
      return;
    }
    for (let column = 0; column < nodes.columns; column++) {
      const choice = this.solver.declaration(this.shot.from, this.shot.outcomes, column);
      nodes.add(step.next[choice], column, nodes.get(step.node, column));
    }
  }

  /** Follows the balls of a roll that have focus left. */
  private followRerolls(step: GraphStep, values: Table): void {
    const nodes = this.nodes;
    for (let column = nodes.columns - 1; column >= WINDS; column--) {
      const chance = nodes.get(step.node, column);
      if (chance === 0) continue;
      const again = values.get(step.node, column - WINDS);
      for (let at = 0; at < step.next.length; at++) {
        if (values.get(step.next[at], column) > again) nodes.add(step.node, column - WINDS, chance * step.chances[at]);
        else nodes.add(step.next[at], column, chance * step.chances[at]);
      }
    }
  }

  private fly(target: i32, first: i32, second: i32, column: i32, arriving: f64): void {
    if (first === NONE) {
      this.land(target, column, arriving);
      return;
    }
    const shot = this.shot;
    const stops = this.solver.stopChance(first);
    for (let each = column, chance = arriving; chance > 0; each -= WINDS) {
      const again = each >= WINDS ? shot.routeValue(target, first, second, each - WINDS) : Infinity;
      const keepsStop = shot.landedValue(first, each) <= again;
      const keepsOnward = shot.routeValue(target, second, NONE, each) <= again;
      if (keepsStop) this.land(first, each, chance * stops);
      if (keepsOnward) this.fly(target, second, NONE, each, chance * (1 - stops));
      chance *= (keepsStop ? 0 : stops) + (keepsOnward ? 0 : 1 - stops);
    }
  }

  @inline private land(aimed: i32, column: i32, chance: f64): void {
    const shot = this.shot;
    const target = shot.dependsOnStart(aimed) ? shot.spun(aimed, column) : aimed;
    const drift = shot.drift;
    if (drift.isExposed(target)) this.outs.add(shot.from, column, chance * drift.risks.get(target, column % WINDS));
    this.landed.add(target, column, chance);
  }

  /** Many shots land on the same hex, so spin, wind and hill are followed once for them all. */
  private drift(drift: Drift): void {
    const grid = this.solver.grid;
    const landed = this.landed;
    for (let target = grid.targets - 1; target >= 0; target--) {
      if (target === grid.out || landed.isEmpty(target)) continue;
      for (let column = 0; column < landed.columns; column++) {
        const chance = landed.get(target, column);
        if (chance === 0) continue;
        if (target >= grid.spins) landed.add(this.shot.spun(target, column), column, chance);
        else drift.carry(target, column, chance, this.ends);
      }
    }
    landed.clear();
  }
}
