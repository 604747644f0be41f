/** What a bot has asked before, as its balls come back to the same hexes. A newer answer takes an older one's place. */

import { Stakes } from './outcome-values';
import { Shot } from './shot-query';
import { Solver } from './solver';
import { Table } from './table';

const MOST_NODE_BYTES: i32 = 32 << 20;
const AIM_BITS: i32 = 18;

class Solved {
  key: i32 = -1;

  constructor(readonly nodes: Table) {}
}

export class Memo {
  private readonly solved: StaticArray<Solved | null>;
  /** The question, with the aim in its lowest 16 bits. */
  private readonly aims: StaticArray<u64> = new StaticArray<u64>(1 << AIM_BITS);
  private readonly shot: Shot;

  constructor(private readonly solver: Solver) {
    this.solved = new StaticArray<Solved | null>(MOST_NODE_BYTES / (solver.nodeCount * solver.lanes * sizeof<f64>()));
    this.shot = new Shot(solver);
  }

  nodesOf(from: i32, stakes: Stakes): Table {
    const key = this.keyOf(from, stakes);
    const place = key % this.solved.length;
    if (this.solved[place] === null)
      this.solved[place] = new Solved(new Table(this.solver.nodeCount, this.solver.lanes));
    const solved = this.solved[place] as Solved;
    if (solved.key !== key) solved.nodes.copy(this.solver.solve(from, stakes));
    solved.key = key;
    return solved.nodes;
  }

  bestAim(from: i32, stakes: Stakes, slot: i32, lane: i32): i32 {
    const solver = this.solver;
    const key = (<u64>(this.keyOf(from, stakes) * solver.lanes + lane) * solver.nodeCount + slot) << 16;
    // Fibonacci hashing.
    const place = <i32>((<u32>(key >> 16) * 0x9e3779b9) >> (32 - AIM_BITS));
    if ((this.aims[place] ^ key) >> 16 !== 0) {
      const route = this.shot
        .turnTo(from, stakes)
        .bestRoute(solver.planFrom(from).slots.indexOf(slot), lane, -Infinity);
      this.aims[place] = key | this.shot.aimFor(route, slot);
    }
    return <u16>this.aims[place];
  }

  private keyOf(from: i32, stakes: Stakes): i32 {
    return stakes.serial * this.solver.lattice.hexes + from;
  }
}
