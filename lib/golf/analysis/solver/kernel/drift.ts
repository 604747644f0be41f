import { Ground, Lattice, OFF } from './grid';
import { Table, WINDS } from './table';

export const FACES: i32 = 6;

/** Where wind and hill take a ball from each hex, for each wind: a list of targets with their chances. */
export class Drift {
  /** The chance of going out of bounds, by target and wind. It is apart because what that costs depends on where the shot began. */
  readonly risks: Table;
  /** By target: whether it has any such risk, with or without spin. */
  private readonly exposed: StaticArray<bool>;
  /** The list of `hex` and `wind` runs from `starts[hex * WINDS + wind]` to the next start. */
  private readonly starts: StaticArray<i32>;
  private readonly ends: StaticArray<u16>;
  private readonly chances: StaticArray<f64>;
  private filled: i32 = 0;

  /** `speeds` has the chance of each speed of the wind, from 0. */
  constructor(
    private readonly lattice: Lattice,
    speeds: f64[],
  ) {
    this.risks = new Table(lattice.targets, WINDS);
    this.exposed = new StaticArray<bool>(lattice.targets);
    this.starts = new StaticArray<i32>(lattice.hexes * WINDS + 1);
    // Of one wind and speed, each hex gives one end, and a hill, which just one hex is blown onto, gives a face's worth.
    const room = (lattice.hexes + FACES * lattice.hillCount) * WINDS * speeds.length;
    this.ends = new StaticArray<u16>(room);
    this.chances = new StaticArray<f64>(room);
    this.risks.fillRow(lattice.out, 1);
    this.exposed[lattice.out] = true;
    for (let hex = 0; hex < lattice.hexes; hex++) {
      for (let wind = 0; wind < WINDS; wind++) this.list(hex, wind, speeds);
    }
    for (let hex = 0; hex < lattice.hexes; hex++) {
      if (!lattice.canSpinAt(hex)) continue;
      let isExposed = this.exposed[hex];
      for (let way = 0; way < 6; way++) isExposed = isExposed || this.exposed[lattice.spunTo(hex, way)];
      this.exposed[lattice.spins + hex] = isExposed;
    }
  }

  @inline isExposed(target: i32): bool {
    return this.exposed[target];
  }

  /** Fills in the value of landing on each hex and drop, given that of each end. Going out of bounds is left out. */
  valueLandings(ends: Table, landings: Table): void {
    const lattice = this.lattice;
    for (let hex = 0; hex < lattice.hexes; hex++) {
      if (!lattice.isDry(hex)) continue;
      landings.copyRow(lattice.drops + hex, ends, lattice.drops + hex);
      for (let wind = 0; wind < WINDS; wind++) {
        const start = this.starts[hex * WINDS + wind];
        const end = this.starts[hex * WINDS + wind + 1];
        for (let lane = wind; lane < ends.lanes; lane += WINDS) {
          let value = 0.0;
          for (let at = start; at < end; at++) value += this.chances[at] * ends.get(this.ends[at], lane);
          landings.set(hex, lane, value);
        }
      }
    }
  }

  /** The other way around: adds to `ends` where the balls in bounds end, of those that land on a hex or drop. */
  carry(target: i32, lane: i32, chance: f64, ends: Table): void {
    if (target >= this.lattice.drops) {
      ends.add(target, lane, chance);
      return;
    }
    const list = target * WINDS + (lane % WINDS);
    for (let at = this.starts[list]; at < this.starts[list + 1]; at++) {
      ends.add(this.ends[at], lane, chance * this.chances[at]);
    }
  }

  private list(hex: i32, wind: i32, speeds: f64[]): void {
    for (let speed = 0; speed < speeds.length && this.lattice.isDry(hex); speed++) {
      const blown = this.isMovable(hex) ? this.push(hex, wind, speed) : hex;
      const hill = this.isMovable(blown) ? <i32>this.lattice.hills[blown] : OFF;
      if (hill === OFF) this.add(hex, wind, blown, speeds[speed]);
      else
        for (let roll = 1; roll <= FACES; roll++)
          this.add(hex, wind, this.push(blown, hill, roll), speeds[speed] / FACES);
    }
    this.starts[hex * WINDS + wind + 1] = this.filled;
  }

  private add(hex: i32, wind: i32, end: i32, chance: f64): void {
    const last = this.filled - 1;
    if (end === this.lattice.out) {
      this.risks.add(hex, wind, chance);
      this.exposed[hex] = true;
    } else if (last >= this.starts[hex * WINDS + wind] && this.ends[last] === end) {
      this.chances[last] += chance;
    } else {
      this.ends[this.filled] = <u16>end;
      this.chances[this.filled++] = chance;
    }
  }

  @inline private isMovable(target: i32): bool {
    return target < this.lattice.hexes && this.lattice.isOpen(target) && target !== this.lattice.cup;
  }

  private push(from: i32, direction: i32, distance: i32): i32 {
    const lattice = this.lattice;
    let hex = from;
    let lastDry = from;
    for (let moved = 1; moved <= distance && lattice.isOpen(hex); moved++) {
      hex = lattice.hexAt[lattice.cellOf[from] + moved * lattice.steps[direction]];
      if (hex === OFF) return lattice.out;
      if (lattice.groundOf(hex) === Ground.Water) return lattice.drops + lastDry;
      if (hex !== lattice.cup) lastDry = hex;
    }
    return hex;
  }
}
