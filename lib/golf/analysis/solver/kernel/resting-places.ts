import { firstOf, NONE, secondOf, targetOf } from './flight';
import { ENTRY } from './routes';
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
    for (let group = routes.safe; group < routes.end; group = routes.endOf(group)) {
      if (<i32>load<u16>(group) !== aimNode) continue;
      for (let at = group + ENTRY; at < routes.endOf(group); at = routes.after(at)) {
        const route = routes.flightAt(at);
        this.fly(targetOf(route), firstOf(route), secondOf(route));
      }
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
