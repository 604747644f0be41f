/** This is the kernel's copy of a `ShotGraph`, which `../shot-graph.ts` explains. */

import { CUP, Ground, TREE } from './flight';

/** The node of a fluffed shot. */
export const FLUFFED: i32 = 0;

export function distanceOf(aimNode: i32): i32 {
  return aimNode >> 2;
}

export function isBent(aimNode: i32): bool {
  return (aimNode & 2) !== 0;
}

export function maySpin(aimNode: i32): bool {
  return (aimNode & 1) !== 0;
}

export class GraphStep {
  readonly next: i32[] = [];

  constructor(
    readonly node: i32,
    /** A choice has no chances. */
    readonly chances: f64[],
  ) {}

  @inline get isRoll(): bool {
    return this.chances.length > 0;
  }
}

export class ShotGraph {
  readonly aimNodes: i32[] = [];
  /** Each aim node has the addresses of its flights in the route finder's table, once that has needed them. */
  readonly flightSlots: StaticArray<usize>[] = [];
  readonly steps: GraphStep[] = [];

  constructor(
    readonly root: i32,
    readonly longest: i32,
    readonly bendsFrom: i32,
    readonly isPutt: bool,
    readonly clearsTrees: bool,
    /** The index of the solver's drift that follows the shot. */
    readonly drift: i32,
  ) {}

  @inline get obstacles(): Ground {
    return (this.isPutt ? CUP : 0) | (this.clearsTrees ? 0 : TREE);
  }
}
