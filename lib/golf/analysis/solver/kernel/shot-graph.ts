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

  /** For a choice, writes for each lane 1 more than the place in `next` of the first node that has its value. */
  noteChoices(values: Table, into: StaticArray<u8>, start: i32): void {
    for (let lane = 0, lanes = values.lanes; lane < lanes; lane++) {
      const best = values.get(this.node, lane);
      let at = 0;
      while (values.get(this.next[at], lane) !== best) at++;
      into[start + lane] = <u8>(at + 1);
    }
  }
}

export class Plan {
  readonly slots: i32[] = [];
  readonly steps: Step[] = [];
  /** The one step that is a choice: that of club and shape. */
  choice!: Step;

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
