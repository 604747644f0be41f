import { NONE } from './flight';
import { Kind, RISKY_LENGTH } from './routes';
import { Solver } from './solver';
import { Table, WINDS } from './table';

/** Where balls can come to rest at all, whatever the aim and the wind. */
export class Reach {
  private readonly landed: StaticArray<bool>;
  private readonly ends: Table;

  constructor(private readonly solver: Solver) {
    this.landed = new StaticArray<bool>(solver.lattice.targets);
    this.ends = new Table(solver.lattice.out, WINDS);
  }

  /** Follows every route of one of the slots of a full shot. */
  aimEveryWay(from: i32, slot: i32): void {
    const routes = this.solver.routesFrom(from);
    const entries = routes.entries;
    const place = this.solver.planFrom(from).slots.indexOf(slot);
    const risky = routes.start(place, Kind.Risky);
    for (let at = routes.start(place, Kind.Safe); at < risky; at++) this.land(entries[at]);
    for (let at = risky; at < routes.end(place, Kind.Risky); at += RISKY_LENGTH) {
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
    const lattice = this.solver.lattice;
    if (this.landed[target] || target === lattice.out) return;
    this.landed[target] = true;
    if (target < lattice.spins) {
      for (let wind = 0; wind < WINDS; wind++) this.solver.drifts[0].carry(target, wind, 1, this.ends);
      return;
    }
    this.land(target - lattice.spins);
    for (let way = 0; way < 6; way++) this.land(lattice.spunTo(target - lattice.spins, way));
  }
}
