import { NONE } from './flight';
import { Kind, RISKY_LENGTH } from './routes';
import { Solver } from './solver';
import { Table, WINDS } from './table';

/** Finds where balls can come to rest at all, whatever the aim and the wind. */
export class RestingPlaces {
  private readonly landed: StaticArray<bool>;
  private readonly ends: Table;

  constructor(private readonly solver: Solver) {
    this.landed = new StaticArray<bool>(solver.grid.targets);
    this.ends = new Table(solver.grid.out, WINDS);
  }

  /** Follows every route of one of the aim nodes of a full shot. */
  aimEveryWay(from: i32, aimNode: i32): void {
    const routes = this.solver.routesFrom(from);
    const entries = routes.entries;
    const position = this.solver.graphFrom(from).aimNodes.indexOf(aimNode);
    const risky = routes.start(position, Kind.Risky);
    for (let at = routes.start(position, Kind.Safe); at < risky; at++) this.land(entries[at]);
    for (let at = risky; at < routes.end(position, Kind.Risky); at += RISKY_LENGTH) {
      this.fly(entries[at], entries[at + 1], entries[at + 2]);
    }
  }

  has(hex: i32): bool {
    return this.ends.rowTotal(hex) > 0;
  }

  private fly(target: i32, first: i32, second: i32): void {
    const stops = first === NONE ? 1.0 : this.solver.stopChance(first);
    if (stops > 0) this.land(first === NONE ? target : first);
    if (stops < 1) this.fly(target, second, NONE);
  }

  private land(target: i32): void {
    const grid = this.solver.grid;
    if (this.landed[target] || target === grid.out) return;
    this.landed[target] = true;
    if (target < grid.spins) {
      for (let wind = 0; wind < WINDS; wind++) this.solver.drifts[0].carry(target, wind, 1, this.ends);
      return;
    }
    this.land(target - grid.spins);
    for (let way = 0; way < 6; way++) this.land(grid.spunTo(target - grid.spins, way));
  }
}
