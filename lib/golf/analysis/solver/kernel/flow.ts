/** Sends probability forward along the best play. Its tables mirror the solver's, and hold chances where those hold values. */

import { Habit } from './casual-player';
import { Drift } from './drift';
import { firstOf, NONE, secondOf, targetOf } from './flight';
import { Stakes } from './outcome-values';
import { FLUFFED, Step } from './shot-graph';
import { Shot } from './shot-query';
import { Solver } from './solver';
import { Table, WINDS } from './table';

export class Flow {
  /** By target, the balls that have come down and are yet to spin and drift. */
  private readonly landed: Table;
  /** By hex and drop, where the balls in bounds have ended. */
  private readonly ends: Table;
  /** By the hex where the shot began, the balls that went out of bounds. */
  private readonly outs: Table;
  private readonly nodes: Table;
  private readonly shot: Shot;

  constructor(private readonly solver: Solver) {
    this.landed = new Table(solver.lattice.targets, solver.lanes);
    this.ends = new Table(solver.lattice.out, solver.lanes);
    this.outs = new Table(solver.lattice.hexes, solver.lanes);
    this.nodes = new Table(solver.nodeCount, solver.lanes);
    this.shot = new Shot(solver);
  }

  /** Plays the balls on the green, or all others, at their best for some stakes. Those no likelier than `negligible` are dropped. */
  playBest(lying: Table, putts: bool, stakes: Stakes, negligible: f64): void {
    let drift: Drift | null = null;
    for (let hex = 0; hex < lying.rows; hex++) {
      if (!this.takesShot(lying, hex, putts, negligible)) continue;
      this.playBestFrom(hex, stakes, lying);
      drift = this.shot.drift;
    }
    if (drift) this.drift(drift);
  }

  /** The same for a player of habit, who has no focus. */
  playHabit(lying: Table, putts: bool, habit: Habit): void {
    let drift: Drift | null = null;
    for (let hex = 0; hex < lying.rows; hex++) {
      if (!this.takesShot(lying, hex, putts, 0)) continue;
      const spread = habit.spreadFrom(hex);
      drift = this.solver.driftFrom(hex);
      this.ends.addWinds(hex, lying, hex, spread.fluffed);
      for (let at = 0, count = spread.targets.length; at < count; at++) {
        const target = spread.targets[at];
        const wind = spread.winds[at];
        const chance = lying.get(hex, wind) * spread.chances[at];
        this.landed.add(target, wind, chance);
        if (drift.isExposed(target)) this.outs.add(hex, wind, chance * drift.risks.get(target, wind));
      }
    }
    if (drift) this.drift(drift);
  }

  /** It holes a gimme on the way. */
  private takesShot(lying: Table, hex: i32, putts: bool, negligible: f64): bool {
    const lattice = this.solver.lattice;
    if (!lattice.isDry(hex) || this.solver.planFrom(hex).isPutt !== putts) return false;
    if (!lattice.isGimme(hex)) return lying.rowTotal(hex) > negligible;
    for (let lane = 0; lane < lying.lanes; lane++) this.ends.add(lattice.cup, lane, lying.get(hex, lane));
    return false;
  }

  private playBestFrom(from: i32, stakes: Stakes, lying: Table): void {
    const nodes = this.nodes;
    const shot = this.shot;
    const plan = this.solver.planFrom(from);
    const values = shot.turnTo(from, stakes).begin();
    nodes.clear();
    nodes.copyRow(plan.root, lying, from);
    for (let index = plan.steps.length - 1; index >= 0; index--) this.follow(plan.steps[index], values);
    for (let lane = 0; lane < nodes.lanes; lane++) this.ends.add(from, lane, nodes.get(FLUFFED, lane));
    for (let place = 0; place < plan.slots.length; place++) {
      const slot = plan.slots[place];
      if (nodes.isEmpty(slot)) continue;
      if (nodes.lanes === WINDS) this.solver.solveSlot(from, stakes, place);
      for (let lane = 0; lane < nodes.lanes; lane++) {
        if (nodes.get(slot, lane) === 0) continue;
        const route = shot.bestRoute(place, lane, values.get(slot, lane));
        this.fly(targetOf(route), firstOf(route), secondOf(route), lane, nodes.get(slot, lane));
      }
    }
  }

  /** The chance that a ball played since the last `settle` was holed in a wind. */
  holedIn(wind: i32): f64 {
    let chance = 0.0;
    for (let lane = wind; lane < this.ends.lanes; lane += WINDS) chance += this.ends.get(this.solver.lattice.cup, lane);
    return chance;
  }

  /** Adds all balls played since the last call, but for those holed, to the tables of how they ended. */
  settle(rests: Table, drops: Table, outs: Table): void {
    const lattice = this.solver.lattice;
    this.ends.fillRow(lattice.cup, 0);
    for (let hex = 0; hex < lattice.hexes; hex++) {
      for (let lane = 0; lane < rests.lanes; lane++) {
        rests.add(hex, lane, this.ends.get(hex, lane));
        drops.add(hex, lane, this.ends.get(lattice.drops + hex, lane));
        outs.add(hex, lane, this.outs.get(hex, lane));
      }
    }
    this.ends.clear();
    this.outs.clear();
  }

  /** The chance that a ball played since the last `settle` went into water or out of bounds. */
  lost(): f64 {
    const lattice = this.solver.lattice;
    let chance = 0.0;
    for (let hex = 0; hex < lattice.hexes; hex++)
      chance += this.ends.rowTotal(lattice.drops + hex) + this.outs.rowTotal(hex);
    return chance;
  }

  @inline private follow(step: Step, values: Table): void {
    const nodes = this.nodes;
    if (nodes.isEmpty(step.node)) return;
    if (step.isRoll) {
      if (nodes.lanes > WINDS) this.followRerolls(step, values);
      for (let at = 0; at < step.next.length; at++) nodes.addWinds(step.next[at], nodes, step.node, step.chances[at]);
      return;
    }
    for (let lane = 0; lane < nodes.lanes; lane++) {
      const choice = this.solver.declaration(this.shot.from, this.shot.stakes, lane);
      nodes.add(step.next[choice], lane, nodes.get(step.node, lane));
    }
  }

  /** The balls of a roll that have focus left. */
  private followRerolls(step: Step, values: Table): void {
    const nodes = this.nodes;
    for (let lane = nodes.lanes - 1; lane >= WINDS; lane--) {
      const chance = nodes.get(step.node, lane);
      if (chance === 0) continue;
      const again = values.get(step.node, lane - WINDS);
      for (let at = 0; at < step.next.length; at++) {
        if (values.get(step.next[at], lane) > again) nodes.add(step.node, lane - WINDS, chance * step.chances[at]);
        else nodes.add(step.next[at], lane, chance * step.chances[at]);
      }
    }
  }

  private fly(target: i32, first: i32, second: i32, lane: i32, arriving: f64): void {
    if (first === NONE) {
      this.land(target, lane, arriving);
      return;
    }
    const shot = this.shot;
    const stops = this.solver.stopChance(first);
    for (let each = lane, chance = arriving; chance > 0; each -= WINDS) {
      const again = each >= WINDS ? shot.routeValue(target, first, second, each - WINDS) : Infinity;
      const keepsStop = shot.landedValue(first, each) <= again;
      const keepsOnward = shot.routeValue(target, second, NONE, each) <= again;
      if (keepsStop) this.land(first, each, chance * stops);
      if (keepsOnward) this.fly(target, second, NONE, each, chance * (1 - stops));
      chance *= (keepsStop ? 0 : stops) + (keepsOnward ? 0 : 1 - stops);
    }
  }

  @inline private land(aimed: i32, lane: i32, chance: f64): void {
    const shot = this.shot;
    const target = shot.dependsOnStart(aimed) ? shot.spun(aimed, lane) : aimed;
    const drift = shot.drift;
    if (drift.isExposed(target)) this.outs.add(shot.from, lane, chance * drift.risks.get(target, lane % WINDS));
    this.landed.add(target, lane, chance);
  }

  /** Many shots land on the same hex, so spin, wind and hill are followed once for them all. */
  private drift(drift: Drift): void {
    const lattice = this.solver.lattice;
    const landed = this.landed;
    for (let target = lattice.targets - 1; target >= 0; target--) {
      if (target === lattice.out || landed.isEmpty(target)) continue;
      for (let lane = 0; lane < landed.lanes; lane++) {
        const chance = landed.get(target, lane);
        if (chance === 0) continue;
        if (target >= lattice.spins) landed.add(this.shot.spun(target, lane), lane, chance);
        else drift.carry(target, lane, chance, this.ends);
      }
    }
    landed.clear();
  }
}
