/** Remembers what a bot has asked, as its balls come back to the same hexes. A newer answer takes an older one's place. */

import { OutcomeValues } from './outcome-values';
import { ShotQuery } from './shot-query';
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
  /** Each entry is a question, with the aim that answers it in its lowest 16 bits. */
  private readonly aims: StaticArray<u64> = new StaticArray<u64>(1 << AIM_BITS);
  private readonly shot: ShotQuery;

  constructor(private readonly solver: Solver) {
    this.solved = new StaticArray<Solved | null>(MOST_NODE_BYTES / (solver.nodeCount * solver.columns * sizeof<f64>()));
    this.shot = new ShotQuery(solver);
  }

  nodesOf(from: i32, outcomes: OutcomeValues): Table {
    const key = this.keyOf(from, outcomes);
    const position = key % this.solved.length;
    if (this.solved[position] === null)
      this.solved[position] = new Solved(new Table(this.solver.nodeCount, this.solver.columns));
    const solved = this.solved[position] as Solved;
    if (solved.key !== key) solved.nodes.copy(this.solver.solve(from, outcomes));
    solved.key = key;
    return solved.nodes;
  }

  bestAim(from: i32, outcomes: OutcomeValues, aimNode: i32, column: i32): i32 {
    const solver = this.solver;
    const key = (<u64>(this.keyOf(from, outcomes) * solver.columns + column) * solver.nodeCount + aimNode) << 16;
    // This is Fibonacci hashing.
    const position = <i32>((<u32>(key >> 16) * 0x9e3779b9) >> (32 - AIM_BITS));
    if ((this.aims[position] ^ key) >> 16 !== 0) {
      this.shot.turnTo(from, outcomes).findBestRoutes();
      const route = this.shot.bestRoute(solver.graphFrom(from).aimNodes.indexOf(aimNode), column);
      this.aims[position] = key | this.shot.aimFor(route, aimNode);
    }
    return <u16>this.aims[position];
  }

  private keyOf(from: i32, outcomes: OutcomeValues): i32 {
    return outcomes.serial * this.solver.grid.hexes + from;
  }
}
