/**
 * The best play of one shot, for all six winds and every amount of focus side by side. A *lane* is one
 * such pair, numbered `focus * WINDS + wind`, and every table holds all lanes of an entry in a row.
 */
import type { Field } from '../../course/field';
import { passChance } from '../../rules/checks';
import { isPutt, LIES, rulesFrom } from '../../rules/lies';
import type { Rules } from '../../rules/rulebook';
import { Drift } from './drift';
import { Lattice, WINDS } from './lattice';
import { FLUFFED, longestShot, type Plans, plansFor } from './plan';
import { NONE, RouteFinder, type Routes } from './routes';

/** What each end of a shot is worth; less is better. */
export interface Stakes {
  /** By target, for a ball at rest or dropped. */
  readonly ends: Float64Array;
  /** By the hex where the shot began, for a ball that goes out of bounds. */
  readonly outs: Float64Array;
  /** By drift and then target, for a ball that has just landed, leaving out the times it goes out of bounds. */
  readonly landings: readonly Float64Array[];
}

export class ShotSolver {
  readonly plans: Plans;
  readonly lattice: Lattice;
  /** That of full shots, and then that of putts if they get another wind. */
  readonly drifts: readonly Drift[];
  readonly lanes: number;
  /** The value of each node of the plan, as of the last `solve`. */
  readonly nodes: Float64Array;
  /** By hex; empty where a ball cannot spin. */
  readonly spinOptions: readonly (readonly number[])[];
  /** `spinOptions` in the form of route lists. */
  private readonly spinLists: readonly Uint16Array[];
  private readonly finder: RouteFinder;
  private readonly routes: (Routes | undefined)[];
  private readonly passChance: number;
  /** For the shot being solved: the chances of going out of bounds by target and wind, and its value by lane. */
  private risks: Float64Array;
  private readonly out: Float64Array;

  constructor(
    field: Field,
    rules: Rules,
    readonly mostFocus: number,
  ) {
    const plans = plansFor(rules);
    const lattice = new Lattice(field, longestShot(plans));
    const winds = new Set([rulesFrom(rules, 'fairway').wind, rulesFrom(rules, 'green').wind]);
    this.plans = plans;
    this.lattice = lattice;
    this.drifts = [...winds].map((wind) => new Drift(lattice, wind));
    this.passChance = passChance(rules);
    this.lanes = (mostFocus + 1) * WINDS;
    this.nodes = new Float64Array(Math.max(...LIES.map((lie) => plans[lie].nodeCount)) * this.lanes);
    this.risks = this.drifts[0].outChances;
    this.out = new Float64Array(this.lanes);
    this.spinOptions = field.lies.map((_, hex) => (lattice.canSpinAt(hex) ? lattice.spinOptions(hex) : []));
    this.spinLists = this.spinOptions.map((options) => Uint16Array.from(options));
    const mayBlowOut = (hex: number): boolean =>
      this.risks.subarray(hex * WINDS, (hex + 1) * WINDS).some((chance) => chance > 0);
    this.finder = new RouteFinder(
      lattice,
      plans,
      Uint8Array.from(this.spinOptions, (options) => Number(options.some(mayBlowOut))),
    );
    this.routes = Array(lattice.hexes).fill(undefined);
  }

  routesFrom(hex: number): Routes {
    this.routes[hex] ??= this.finder.find(hex);
    return this.routes[hex];
  }

  /** Which of the drifts follows a shot from a hex. */
  driftIndexFrom(hex: number): number {
    return isPutt(this.lattice.field.lies[hex]) ? this.drifts.length - 1 : 0;
  }

  /** `ends` has a row for every hex and then for every drop, and `outs` one for every hex. */
  stakesFor(ends: Float64Array, outs: Float64Array): Stakes {
    const { lattice, drifts } = this;
    const landings = drifts.map((drift) => drift.landingsBefore(ends, this.lanes));
    this.risks = drifts[0].outChances;
    // Right for all but the exposed hexes, which `solve` sets afresh for each shot. Putts never spin.
    for (let hex = 0; hex < lattice.hexes; hex++) if (lattice.canSpinAt(hex)) this.solveSpin(landings[0], hex);
    return { ends, outs, landings };
  }

  /** Fills `nodes` for a shot from a hex, and returns where the values of the whole shot start in it. */
  solve(from: number, stakes: Stakes): number {
    const { lanes, nodes } = this;
    const { plan, lists, exposedSpins } = this.routesFrom(from);
    const drift = this.driftIndexFrom(from);
    const landings = stakes.landings[drift];
    this.risks = this.drifts[drift].outChances;
    for (let lane = 0; lane < lanes; lane++) {
      this.out[lane] = stakes.outs[from * lanes + lane];
      nodes[FLUFFED * lanes + lane] = stakes.ends[from * lanes + lane];
    }
    for (let at = 0; at < exposedSpins.length; at++) this.solveSpin(landings, exposedSpins[at]);
    let at = 0;
    for (const slot of plan.slots) {
      const clearEnd = at + 2 + lists[at];
      const riskyEnd = clearEnd + 3 * lists[at + 1];
      for (let level = 0; level < lanes; level += WINDS)
        this.bestClear(landings, lists, at + 2, clearEnd, level, nodes, slot * lanes);
      this.bestRisky(landings, lists, clearEnd, riskyEnd, slot * lanes);
      if (lanes > WINDS) this.bestRiskyWithFocus(landings, lists, clearEnd, riskyEnd, slot * lanes);
      at = riskyEnd;
    }
    for (const { node, next, chances } of plan.steps) {
      if (chances) this.solveRoll(node, next, chances);
      else this.solveChoice(node, next);
    }
    return plan.root * lanes;
  }

  /** The value of a shot from a hex that has just landed on a target. */
  landingValue({ landings, outs }: Stakes, from: number, target: number, lane: number): number {
    const drift = this.driftIndexFrom(from);
    return (
      landings[drift][target * this.lanes + lane] +
      this.drifts[drift].outChances[target * WINDS + (lane % WINDS)] * outs[from * this.lanes + lane]
    );
  }

  private solveSpin(landings: Float64Array, hex: number): void {
    const { lanes } = this;
    const options = this.spinLists[hex];
    const into = (this.lattice.spins + hex) * lanes;
    for (let level = 0; level < lanes; level += WINDS)
      this.bestClear(landings, options, 0, options.length, level, landings, into);
  }

  /**
   * Writes the best of some targets into a table. This is the hottest loop: the winds are spelled out
   * so that their running minimums stay in registers.
   */
  private bestClear(
    landings: Float64Array,
    lists: Uint16Array,
    start: number,
    end: number,
    level: number,
    table: Float64Array,
    into: number,
  ): void {
    const { lanes, risks, out } = this;
    const out0 = out[level];
    const out1 = out[level + 1];
    const out2 = out[level + 2];
    const out3 = out[level + 3];
    const out4 = out[level + 4];
    const out5 = out[level + 5];
    let best0 = Infinity;
    let best1 = Infinity;
    let best2 = Infinity;
    let best3 = Infinity;
    let best4 = Infinity;
    let best5 = Infinity;
    for (let at = start; at < end; at++) {
      const row = lists[at] * lanes + level;
      const risk = lists[at] * WINDS;
      const value0 = landings[row] + risks[risk] * out0;
      const value1 = landings[row + 1] + risks[risk + 1] * out1;
      const value2 = landings[row + 2] + risks[risk + 2] * out2;
      const value3 = landings[row + 3] + risks[risk + 3] * out3;
      const value4 = landings[row + 4] + risks[risk + 4] * out4;
      const value5 = landings[row + 5] + risks[risk + 5] * out5;
      if (value0 < best0) best0 = value0;
      if (value1 < best1) best1 = value1;
      if (value2 < best2) best2 = value2;
      if (value3 < best3) best3 = value3;
      if (value4 < best4) best4 = value4;
      if (value5 < best5) best5 = value5;
    }
    const node = into + level;
    table[node] = best0;
    table[node + 1] = best1;
    table[node + 2] = best2;
    table[node + 3] = best3;
    table[node + 4] = best4;
    table[node + 5] = best5;
  }

  /** Routes with obstacles, without focus: a check is then a plain weighted mean. */
  private bestRisky(landings: Float64Array, lists: Uint16Array, start: number, end: number, into: number): void {
    const { lanes, nodes, risks, out } = this;
    const out0 = out[0];
    const out1 = out[1];
    const out2 = out[2];
    const out3 = out[3];
    const out4 = out[4];
    const out5 = out[5];
    for (let at = start; at < end; at += 3) {
      if (lists[at + 2] !== NONE) {
        this.bestChained(landings, lists, at, into, WINDS);
        continue;
      }
      const row = lists[at] * lanes;
      const risk = lists[at] * WINDS;
      const stop = lists[at + 1] * lanes;
      const stops = this.stopChance(lists[at + 1]);
      const flies = 1 - stops;
      const value0 = stops * landings[stop] + flies * (landings[row] + risks[risk] * out0);
      const value1 = stops * landings[stop + 1] + flies * (landings[row + 1] + risks[risk + 1] * out1);
      const value2 = stops * landings[stop + 2] + flies * (landings[row + 2] + risks[risk + 2] * out2);
      const value3 = stops * landings[stop + 3] + flies * (landings[row + 3] + risks[risk + 3] * out3);
      const value4 = stops * landings[stop + 4] + flies * (landings[row + 4] + risks[risk + 4] * out4);
      const value5 = stops * landings[stop + 5] + flies * (landings[row + 5] + risks[risk + 5] * out5);
      if (value0 < nodes[into]) nodes[into] = value0;
      if (value1 < nodes[into + 1]) nodes[into + 1] = value1;
      if (value2 < nodes[into + 2]) nodes[into + 2] = value2;
      if (value3 < nodes[into + 3]) nodes[into + 3] = value3;
      if (value4 < nodes[into + 4]) nodes[into + 4] = value4;
      if (value5 < nodes[into + 5]) nodes[into + 5] = value5;
    }
  }

  /**
   * Routes with obstacles, with focus. A check can do no better than its better outcome, which rules
   * out most routes before their values are worked out.
   */
  private bestRiskyWithFocus(
    landings: Float64Array,
    lists: Uint16Array,
    start: number,
    end: number,
    into: number,
  ): void {
    const { lanes, nodes } = this;
    for (let at = start; at < end; at += 3) {
      const row = lists[at] * lanes;
      const stop = lists[at + 1] * lanes;
      let mayWin = lists[at + 2] !== NONE;
      for (let lane = lanes - 1; lane >= WINDS && !mayWin; lane--) {
        mayWin = landings[row + lane] < nodes[into + lane] || landings[stop + lane] < nodes[into + lane];
      }
      if (mayWin) this.bestChained(landings, lists, at, into, lanes);
    }
  }

  /** One route in full. A check may be rolled again, so its value depends on that with a point of focus less. */
  private bestChained(landings: Float64Array, lists: Uint16Array, at: number, into: number, lanesToDo: number): void {
    const { lanes, nodes } = this;
    const target = lists[at];
    const first = lists[at + 1];
    const second = lists[at + 2];
    const firstStops = this.stopChance(first);
    for (let wind = 0; wind < WINDS; wind++) {
      const risk = this.risks[target * WINDS + wind];
      let atFirst = Infinity;
      let atSecond = Infinity;
      for (let lane = wind; lane < lanesToDo; lane += WINDS) {
        let onward = landings[target * lanes + lane] + risk * this.out[lane];
        if (second !== NONE) {
          atSecond = checkValue(this.stopChance(second), landings[second * lanes + lane], onward, atSecond);
          onward = atSecond;
        }
        atFirst = checkValue(firstStops, landings[first * lanes + lane], onward, atFirst);
        if (atFirst < nodes[into + lane]) nodes[into + lane] = atFirst;
      }
    }
  }

  /** The chance that the check at an obstacle stops the ball. */
  stopChance(obstacle: number): number {
    return obstacle === this.lattice.cup ? this.passChance : 1 - this.passChance;
  }

  private solveChoice(node: number, next: Int32Array): void {
    const { lanes, nodes } = this;
    for (let lane = 0; lane < lanes; lane++) {
      let best = Infinity;
      for (let at = 0; at < next.length; at++) best = Math.min(best, nodes[next[at] * lanes + lane]);
      nodes[node * lanes + lane] = best;
    }
  }

  private solveRoll(node: number, next: Int32Array, chances: Float64Array): void {
    const { lanes, nodes } = this;
    const into = node * lanes;
    for (let lane = 0; lane < WINDS; lane++) {
      let value = 0;
      for (let at = 0; at < next.length; at++) value += chances[at] * nodes[next[at] * lanes + lane];
      nodes[into + lane] = value;
    }
    // With focus, each outcome is kept only if it beats rolling again with a point less.
    for (let lane = WINDS; lane < lanes; lane++) {
      const again = nodes[into + lane - WINDS];
      let value = 0;
      for (let at = 0; at < next.length; at++) {
        const kept = nodes[next[at] * lanes + lane];
        value += chances[at] * (kept < again ? kept : again);
      }
      nodes[into + lane] = value;
    }
  }
}

/** The value of a check, where `again` is that of rolling it once more with a point of focus less. */
export const checkValue = (stopChance: number, stopped: number, onward: number, again: number): number =>
  stopChance * (stopped < again ? stopped : again) + (1 - stopChance) * (onward < again ? onward : again);
