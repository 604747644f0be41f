/**
 * These loops solve the steps of a graph. Each takes the six winds of one amount of focus as three vectors. The rolls
 * spell them out, so that they stay in registers. `nodes` is the address of those winds in the first node's row.
 */

import { LEVEL, PAIR } from './table';

function storeWinds(into: usize, a: v128, b: v128, c: v128): void {
  v128.store(into, a);
  v128.store(into, b, PAIR);
  v128.store(into, c, 2 * PAIR);
}

/** Writes the best of the nodes in `next`, and into the bytes at `chosen` 1 more than the index of the first that good. */
export function bestChoice(next: i32[], nodes: usize, stride: usize, into: usize, chosen: usize): void {
  for (let pair: usize = 0; pair < LEVEL; pair += PAIR) {
    let best = f64x2.splat(Infinity);
    let choice = i64x2.splat(0);
    for (let at = 0, count = next.length; at < count; at++) {
      const value = v128.load(nodes + <usize>next[at] * stride + pair);
      choice = v128.bitselect(i8x16.splat(<i8>(at + 1)), choice, f64x2.lt(value, best));
      best = f64x2.pmin(value, best);
    }
    v128.store(into + pair, best);
    v128.store8_lane(chosen + pair / sizeof<f64>(), choice, 0);
    v128.store8_lane(chosen + pair / sizeof<f64>() + 1, choice, 8);
  }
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
