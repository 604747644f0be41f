/**
 * These hot loops lower each aim node to the best of its routes. They take the six winds of one amount of focus as three
 * vectors, which are spelled out because a loop over them is much slower.
 */

import { NONE } from './flight';
import { ENTRY, EXPOSED_GROUP, RISKY_GROUP, RISKY_ROUTE, Routes, SAFE_GROUP } from './routes';
import { ShotGraph } from './shot-graph';
import { LEVEL, PAIR, Table } from './table';

const SECOND: usize = PAIR;
const THIRD: usize = 2 * PAIR;

/**
 * A tag is a value with the place of its route, in entries from the first, in its lowest bits. The least tag then names the best route, and the
 * first of those that are within about 1e-10 of each other.
 */
const PLACE_BITS: i64 = 0xffff;

export function placeOf(tag: f64): u16 {
  return <u16>(reinterpret<i64>(tag) & PLACE_BITS);
}

function lesser(a: v128, b: v128): v128 {
  return f64x2.pmin(a, b);
}

function weighted(chance: v128, value: v128, otherChance: v128, other: v128): v128 {
  return f64x2.add(f64x2.mul(chance, value), f64x2.mul(otherChance, other));
}

/** Returns the value of a landing, with what it risks by going out of bounds. */
function exposedValue(landing: usize, risk: usize, out: v128): v128 {
  return f64x2.add(v128.load(landing), f64x2.mul(v128.load(risk), out));
}

/** Each outcome of a check is kept only if it beats `again`, the value of rolling once more with a point of focus less. */
function checked(stopChance: f64, stopped: usize, onward: v128, again: v128): v128 {
  const stops = f64x2.splat(stopChance);
  return weighted(stops, lesser(v128.load(stopped), again), f64x2.splat(1 - stopChance), lesser(onward, again));
}

function lower(into: usize, value: v128): void {
  v128.store(into, lesser(value, v128.load(into)));
}

/** Returns the address of the row that an entry names. */
function rowOf(entry: usize, table: usize, stride: usize): usize {
  return table + <usize>load<u16>(entry) * stride;
}

export class AimSolver {
  /** These are the addresses of the tables of the shot in hand, by target. */
  private landings: usize = 0;
  private risks: usize = 0;
  /** The value of going out of bounds in that shot. */
  private readonly out: Table;

  constructor(
    columns: i32,
    private readonly cup: i32,
    private readonly passChance: f64,
  ) {
    this.out = new Table(1, columns);
  }

  /** Returns the chance that the check at an obstacle stops the ball. */
  @inline stopChance(obstacle: i32): f64 {
    return obstacle === this.cup ? this.passChance : 1 - this.passChance;
  }

  @inline turnTo(landings: Table, risks: Table, outs: Table, from: i32): void {
    this.landings = landings.addressOf(0);
    this.risks = risks.addressOf(0);
    this.out.copyRow(0, outs, from);
  }

  /** Writes the best of the targets in a list as the value of a spin target. */
  @inline solveSpin(list: usize, end: usize, spinTarget: i32): void {
    const stride = this.out.stride;
    const risks = this.risks;
    for (let level: usize = 0; level < stride; level += LEVEL) {
      const landings = this.landings + level;
      const out = this.out.addressOf(0) + level;
      const outA = v128.load(out);
      const outB = v128.load(out, SECOND);
      const outC = v128.load(out, THIRD);
      let a = f64x2.splat(Infinity);
      let b = a;
      let c = a;
      for (let at = list; at < end; at += ENTRY) {
        const row = rowOf(at, landings, stride);
        const risk = rowOf(at, risks, LEVEL);
        a = lesser(exposedValue(row, risk, outA), a);
        b = lesser(exposedValue(row + SECOND, risk + SECOND, outB), b);
        c = lesser(exposedValue(row + THIRD, risk + THIRD, outC), c);
      }
      const into = landings + <usize>spinTarget * stride;
      v128.store(into, a);
      v128.store(into, b, SECOND);
      v128.store(into, c, THIRD);
    }
  }

  /** Writes the value of each aim node. */
  solve(graph: ShotGraph, routes: Routes, nodes: Table): void {
    this.lowerAll(graph, routes, nodes, false);
  }

  /** Writes the tag of each aim node's best route. */
  tag(graph: ShotGraph, routes: Routes, nodes: Table): void {
    this.lowerAll(graph, routes, nodes, true);
  }

  @inline private lowerAll(graph: ShotGraph, routes: Routes, nodes: Table, tags: bool): void {
    const first = nodes.addressOf(0);
    const stride = nodes.stride;
    for (let at = 0, aimNodes = graph.aimNodes; at < aimNodes.length; at++) nodes.fillRow(aimNodes[at], Infinity);
    for (let level: usize = 0; level < stride; level += LEVEL) {
      this.lowerToSafe(routes, first, stride, level, tags);
      this.lowerToExposed(routes, first, stride, level, tags);
    }
    if (stride === LEVEL && !graph.isPutt) this.lowerToTrees(routes, first, tags);
    else this.lowerToRisky(routes, nodes, tags);
  }

  @inline private marked(value: v128, place: usize, tags: bool): v128 {
    if (!tags) return value;
    const rounded = v128.andnot(i64x2.add(value, i64x2.splat(PLACE_BITS / 2)), i64x2.splat(PLACE_BITS));
    return v128.or(rounded, i64x2.splat(place));
  }

  @inline private lowerToSafe(routes: Routes, nodes: usize, stride: usize, level: usize, tags: bool): void {
    const landings = this.landings + level;
    for (let start = routes.safe, group = start, end = routes.exposed; group < end; group += SAFE_GROUP) {
      const into = rowOf(group, nodes + level, stride);
      const place = (group - start) / ENTRY;
      const a = rowOf(group + ENTRY, landings, stride);
      const b = rowOf(group + 2 * ENTRY, landings, stride);
      const c = rowOf(group + 3 * ENTRY, landings, stride);
      const d = rowOf(group + 4 * ENTRY, landings, stride);
      lower(into, this.bestSafe(a, b, c, d, 0, place, tags));
      lower(into + SECOND, this.bestSafe(a, b, c, d, SECOND, place, tags));
      lower(into + THIRD, this.bestSafe(a, b, c, d, THIRD, place, tags));
    }
  }

  @inline private bestSafe(a: usize, b: usize, c: usize, d: usize, pair: usize, place: usize, tags: bool): v128 {
    return lesser(
      lesser(this.marked(v128.load(a + pair), place + 1, tags), this.marked(v128.load(b + pair), place + 2, tags)),
      lesser(this.marked(v128.load(c + pair), place + 3, tags), this.marked(v128.load(d + pair), place + 4, tags)),
    );
  }

  @inline private lowerToExposed(routes: Routes, nodes: usize, stride: usize, level: usize, tags: bool): void {
    const landings = this.landings + level;
    const risks = this.risks;
    const out = this.out.addressOf(0) + level;
    const outA = v128.load(out);
    const outB = v128.load(out, SECOND);
    const outC = v128.load(out, THIRD);
    for (let start = routes.safe, group = routes.exposed, end = routes.risky; group < end; group += EXPOSED_GROUP) {
      const into = rowOf(group, nodes + level, stride);
      const place = (group - start) / ENTRY;
      const a = rowOf(group + ENTRY, landings, stride);
      const b = rowOf(group + 2 * ENTRY, landings, stride);
      const riskA = rowOf(group + ENTRY, risks, LEVEL);
      const riskB = rowOf(group + 2 * ENTRY, risks, LEVEL);
      lower(into, this.bestExposed(a, riskA, b, riskB, 0, outA, place, tags));
      lower(into + SECOND, this.bestExposed(a, riskA, b, riskB, SECOND, outB, place, tags));
      lower(into + THIRD, this.bestExposed(a, riskA, b, riskB, THIRD, outC, place, tags));
    }
  }

  @inline private bestExposed(
    a: usize,
    riskA: usize,
    b: usize,
    riskB: usize,
    pair: usize,
    out: v128,
    place: usize,
    tags: bool,
  ): v128 {
    return lesser(
      this.marked(exposedValue(a + pair, riskA + pair, out), place + 1, tags),
      this.marked(exposedValue(b + pair, riskB + pair, out), place + 2, tags),
    );
  }

  /** This serves where there is no focus, as the check at a tree is then a plain weighted mean. */
  @inline private lowerToTrees(routes: Routes, nodes: usize, tags: bool): void {
    const landings = this.landings;
    const risks = this.risks;
    const flies = f64x2.splat(this.passChance);
    const stops = f64x2.splat(1 - this.passChance);
    const outA = v128.load(this.out.addressOf(0));
    const outB = v128.load(this.out.addressOf(0), SECOND);
    const outC = v128.load(this.out.addressOf(0), THIRD);
    for (let start = routes.safe, group = routes.risky, end = routes.end; group < end; group += RISKY_GROUP) {
      const into = rowOf(group, nodes, LEVEL);
      const rowA = rowOf(group + ENTRY, landings, LEVEL);
      const riskA = rowOf(group + ENTRY, risks, LEVEL);
      const treeA = rowOf(group + 2 * ENTRY, landings, LEVEL);
      const rowB = rowOf(group + RISKY_ROUTE + ENTRY, landings, LEVEL);
      const riskB = rowOf(group + RISKY_ROUTE + ENTRY, risks, LEVEL);
      const treeB = rowOf(group + RISKY_ROUTE + 2 * ENTRY, landings, LEVEL);
      const placeA = (group + ENTRY - start) / ENTRY;
      const placeB = placeA + RISKY_ROUTE / ENTRY;
      let a = weighted(stops, v128.load(treeA), flies, exposedValue(rowA, riskA, outA));
      let b = weighted(stops, v128.load(treeB), flies, exposedValue(rowB, riskB, outA));
      lower(into, lesser(this.marked(a, placeA, tags), this.marked(b, placeB, tags)));
      a = weighted(stops, v128.load(treeA + SECOND), flies, exposedValue(rowA + SECOND, riskA + SECOND, outB));
      b = weighted(stops, v128.load(treeB + SECOND), flies, exposedValue(rowB + SECOND, riskB + SECOND, outB));
      lower(into + SECOND, lesser(this.marked(a, placeA, tags), this.marked(b, placeB, tags)));
      a = weighted(stops, v128.load(treeA + THIRD), flies, exposedValue(rowA + THIRD, riskA + THIRD, outC));
      b = weighted(stops, v128.load(treeB + THIRD), flies, exposedValue(rowB + THIRD, riskB + THIRD, outC));
      lower(into + THIRD, lesser(this.marked(a, placeA, tags), this.marked(b, placeB, tags)));
    }
  }

  @inline private lowerToRisky(routes: Routes, nodes: Table, tags: bool): void {
    for (let group = routes.risky; group < routes.end; group += RISKY_GROUP) {
      const into = nodes.addressOf(load<u16>(group));
      for (let route = group + ENTRY; route < group + RISKY_GROUP; route += RISKY_ROUTE)
        this.lowerToRoute(route, into, nodes.stride, (route - routes.safe) / ENTRY, tags);
    }
  }

  /** Lowers a whole row, at every amount of focus, to the value of one route with any obstacles. */
  @inline private lowerToRoute(route: usize, into: usize, stride: usize, place: usize, tags: bool): void {
    const row = rowOf(route, this.landings, stride);
    const risk = rowOf(route, this.risks, LEVEL);
    const first = rowOf(route + ENTRY, this.landings, stride);
    const second = rowOf(route + 2 * ENTRY, this.landings, stride);
    const firstStops = this.stopChance(load<u16>(route, ENTRY));
    const secondObstacle = <i32>load<u16>(route, 2 * ENTRY);
    const out = this.out.addressOf(0);
    for (let pair: usize = 0; pair < LEVEL; pair += PAIR) {
      let atFirst = f64x2.splat(Infinity);
      let atSecond = atFirst;
      for (let at = pair; at < stride; at += LEVEL) {
        let onward = exposedValue(row + at, risk + pair, v128.load(out + at));
        if (secondObstacle !== NONE) {
          atSecond = checked(this.stopChance(secondObstacle), second + at, onward, atSecond);
          onward = atSecond;
        }
        atFirst = checked(firstStops, first + at, onward, atFirst);
        lower(into + at, this.marked(atFirst, place, tags));
      }
    }
  }
}
