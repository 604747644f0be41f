/** The kernel's copy of a `Plan`, which `../plan.ts` explains. */

import { Table } from './table';

/** The node of a fluffed shot. */
export const FLUFFED: i32 = 0;

export function distanceOf(slot: i32): i32 {
  return slot >> 2;
}

export function isBent(slot: i32): bool {
  return (slot & 2) !== 0;
}

export function maySpin(slot: i32): bool {
  return (slot & 1) !== 0;
}

export class Step {
  readonly next: i32[] = [];

  constructor(
    readonly node: i32,
    /** Empty for a choice. */
    readonly chances: f64[],
  ) {}

  @inline get isRoll(): bool {
    return this.chances.length > 0;
  }

  /** For a choice, the place in `next` of the first node that has its value. */
  bestChoice(values: Table, lane: i32): i32 {
    let at = 0;
    while (values.get(this.next[at], lane) !== values.get(this.node, lane)) at++;
    return at;
  }
}

export class Plan {
  readonly slots: i32[] = [];
  readonly steps: Step[] = [];

  constructor(
    readonly root: i32,
    readonly longest: i32,
    readonly bendsFrom: i32,
    readonly isPutt: bool,
    readonly clearsTrees: bool,
    /** Which of the solver's drifts follows the shot. */
    readonly drift: i32,
  ) {}
}
