/**
 * Each of these hot loops takes the six winds of one amount of focus as three vectors, spelled out so that they stay in
 * registers. Arguments are addresses: `list` to `end` of a list of routes, the others of the winds in a table's first
 * row.
 */

import { NONE } from './flight';
import { RISKY_LENGTH } from './routes';
import { LEVEL, PAIR } from './table';

const ENTRY: usize = sizeof<u16>();

function weighted(chance: v128, value: v128, otherChance: v128, other: v128): v128 {
  return f64x2.add(f64x2.mul(chance, value), f64x2.mul(otherChance, other));
}

/** Returns the value of a landing, with what it risks by going out of bounds. */
function exposedValue(landing: usize, risk: usize, out: v128): v128 {
  return f64x2.add(v128.load(landing), f64x2.mul(v128.load(risk), out));
}

function storeWinds(into: usize, a: v128, b: v128, c: v128): void {
  v128.store(into, a);
  v128.store(into, b, PAIR);
  v128.store(into, c, 2 * PAIR);
}

/** Writes the best of the targets in a list of safe ones, and in that of exposed ones which starts at `exposed`. */
export function bestClear(
  list: usize,
  exposed: usize,
  end: usize,
  landings: usize,
  stride: usize,
  risks: usize,
  out: usize,
  into: usize,
): void {
  let a = f64x2.splat(Infinity);
  let b = a;
  let c = a;
  for (let at = list; at < exposed; at += ENTRY) {
    const row = landings + load<u16>(at) * stride;
    a = f64x2.pmin(v128.load(row), a);
    b = f64x2.pmin(v128.load(row, PAIR), b);
    c = f64x2.pmin(v128.load(row, 2 * PAIR), c);
  }
  const outA = v128.load(out);
  const outB = v128.load(out, PAIR);
  const outC = v128.load(out, 2 * PAIR);
  for (let at = exposed; at < end; at += ENTRY) {
    const row = landings + load<u16>(at) * stride;
    const risk = risks + load<u16>(at) * LEVEL;
    a = f64x2.pmin(exposedValue(row, risk, outA), a);
    b = f64x2.pmin(exposedValue(row + PAIR, risk + PAIR, outB), b);
    c = f64x2.pmin(exposedValue(row + 2 * PAIR, risk + 2 * PAIR, outC), c);
  }
  storeWinds(into, a, b, c);
}

/** Lowers `into` to the best of some routes with trees. It serves where there is no focus, as a check is then a plain weighted mean. */
export function bestOverTrees(
  list: usize,
  end: usize,
  landings: usize,
  risks: usize,
  out: usize,
  passChance: f64,
  into: usize,
): void {
  const flies = f64x2.splat(passChance);
  const stops = f64x2.splat(1 - passChance);
  const outA = v128.load(out);
  const outB = v128.load(out, PAIR);
  const outC = v128.load(out, 2 * PAIR);
  let a = v128.load(into);
  let b = v128.load(into, PAIR);
  let c = v128.load(into, 2 * PAIR);
  for (let at = list; at < end; at += <usize>RISKY_LENGTH * ENTRY) {
    const row = landings + load<u16>(at) * LEVEL;
    const risk = risks + load<u16>(at) * LEVEL;
    const tree = landings + load<u16>(at, ENTRY) * LEVEL;
    a = f64x2.pmin(weighted(stops, v128.load(tree), flies, exposedValue(row, risk, outA)), a);
    b = f64x2.pmin(weighted(stops, v128.load(tree, PAIR), flies, exposedValue(row + PAIR, risk + PAIR, outB)), b);
    c = f64x2.pmin(
      weighted(stops, v128.load(tree, 2 * PAIR), flies, exposedValue(row + 2 * PAIR, risk + 2 * PAIR, outC)),
      c,
    );
  }
  storeWinds(into, a, b, c);
}

/** Each outcome of a check is kept only if it beats `again`, the value of rolling once more with a point of focus less. */
function checked(stops: v128, stopped: v128, flies: v128, onward: v128, again: v128): v128 {
  return weighted(stops, f64x2.pmin(stopped, again), flies, f64x2.pmin(onward, again));
}

/** Lowers a whole row, at every amount of focus, to the value of one route with any obstacles. */
export function lowerToRoute(
  route: usize,
  firstStops: f64,
  secondStops: f64,
  landings: usize,
  stride: usize,
  risks: usize,
  out: usize,
  into: usize,
): void {
  const row = landings + load<u16>(route) * stride;
  const risk = risks + load<u16>(route) * LEVEL;
  const first = landings + load<u16>(route, ENTRY) * stride;
  const hasSecond = load<u16>(route, 2 * ENTRY) !== NONE;
  const second = landings + load<u16>(route, 2 * ENTRY) * stride;
  const stops = f64x2.splat(firstStops);
  const flies = f64x2.splat(1 - firstStops);
  for (let pair: usize = 0; pair < LEVEL; pair += PAIR) {
    let atFirst = f64x2.splat(Infinity);
    let atSecond = atFirst;
    for (let at = pair; at < stride; at += LEVEL) {
      let onward = exposedValue(row + at, risk + pair, v128.load(out + at));
      if (hasSecond) {
        atSecond = checked(
          f64x2.splat(secondStops),
          v128.load(second + at),
          f64x2.splat(1 - secondStops),
          onward,
          atSecond,
        );
        onward = atSecond;
      }
      atFirst = checked(stops, v128.load(first + at), flies, onward, atFirst);
      v128.store(into + at, f64x2.pmin(atFirst, v128.load(into + at)));
    }
  }
}

/** Writes the best of the nodes in `next`. */
export function bestChoice(next: i32[], nodes: usize, stride: usize, into: usize): void {
  let a = f64x2.splat(Infinity);
  let b = a;
  let c = a;
  for (let at = 0, count = next.length; at < count; at++) {
    const row = nodes + <usize>next[at] * stride;
    a = f64x2.pmin(v128.load(row), a);
    b = f64x2.pmin(v128.load(row, PAIR), b);
    c = f64x2.pmin(v128.load(row, 2 * PAIR), c);
  }
  storeWinds(into, a, b, c);
}

export function meanOfRoll(next: i32[], chances: f64[], nodes: usize, stride: usize, into: usize): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  for (let at = 0, count = next.length; at < count; at++) {
    const row = nodes + <usize>next[at] * stride;
    const chance = f64x2.splat(chances[at]);
    a = f64x2.add(a, f64x2.mul(chance, v128.load(row)));
    b = f64x2.add(b, f64x2.mul(chance, v128.load(row, PAIR)));
    c = f64x2.add(c, f64x2.mul(chance, v128.load(row, 2 * PAIR)));
  }
  storeWinds(into, a, b, c);
}

/** With focus, each outcome is kept only if it beats the same roll with a point less. */
export function meanWithRerolls(next: i32[], chances: f64[], nodes: usize, stride: usize, into: usize): void {
  const againA = v128.load(into - LEVEL);
  const againB = v128.load(into - LEVEL, PAIR);
  const againC = v128.load(into - LEVEL, 2 * PAIR);
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  for (let at = 0, count = next.length; at < count; at++) {
    const row = nodes + <usize>next[at] * stride;
    const chance = f64x2.splat(chances[at]);
    a = f64x2.add(a, f64x2.mul(chance, f64x2.pmin(v128.load(row), againA)));
    b = f64x2.add(b, f64x2.mul(chance, f64x2.pmin(v128.load(row, PAIR), againB)));
    c = f64x2.add(c, f64x2.mul(chance, f64x2.pmin(v128.load(row, 2 * PAIR), againC)));
  }
  storeWinds(into, a, b, c);
}
