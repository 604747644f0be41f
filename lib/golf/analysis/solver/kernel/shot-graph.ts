/** This is the kernel's copy of a `ShotGraph`, which `../shot-graph.ts` explains. */

import { Table } from './table';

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

  /** For a choice, this writes into each column 1 more than the index in `next` of the first node that has its value. */
  noteChoices(values: Table, into: StaticArray<u8>, start: i32): void {
    for (let column = 0, columns = values.columns; column < columns; column++) {
      const best = values.get(this.node, column);
      let at = 0;
      while (values.get(this.next[at], column) !== best) at++;
      into[start + column] = <u8>(at + 1);
    }
  }
}

export class ShotGraph {
  readonly aimNodes: i32[] = [];
  readonly steps: GraphStep[] = [];
  /** The only step that is a choice is that of club and shape. */
  choice!: GraphStep;

  constructor(
    readonly root: i32,
    readonly longest: i32,
    readonly bendsFrom: i32,
    readonly isPutt: bool,
    readonly clearsTrees: bool,
    /** The index of the solver's drift that follows the shot. */
    readonly drift: i32,
  ) {}
}
