import { Grid, OFF, Terrain } from './grid';
import { Table, WINDS } from './table';

const FACES: i32 = 6;

/** A target is exposed if a ball may go out of bounds from there. A hex also says that of its spin target. */
export const EXPOSED: u8 = 1;
export const CAN_SPIN: u8 = 2;
export const EXPOSED_SPIN: u8 = 4;

/** Lists where wind and hill take a ball from each hex in each wind, as targets with their chances. */
export class Drift {
  /** The chance of going out of bounds, by target and wind. It is apart because what that costs depends on where the shot began. */
  readonly risks: Table;
  /** Each target has its flags. */
  readonly traits: StaticArray<u8>;
  /** The list of `hex` and `wind` runs from `starts[hex * WINDS + wind]` to the next start. */
  private readonly starts: StaticArray<i32>;
  private readonly ends: StaticArray<u16>;
  private readonly chances: StaticArray<f64>;
  private filled: i32 = 0;

  /** `speeds` has the chance of each speed of the wind, from 0. */
  constructor(
    private readonly grid: Grid,
    speeds: f64[],
  ) {
    this.risks = new Table(grid.targets, WINDS);
    this.traits = new StaticArray<u8>(grid.targets);
    this.starts = new StaticArray<i32>(grid.hexes * WINDS + 1);
    // Of one wind and speed, each hex gives one end, and a hill, which just one hex is blown onto, gives a face's worth.
    const room = (grid.hexes + FACES * grid.hillCount) * WINDS * speeds.length;
    this.ends = new StaticArray<u16>(room);
    this.chances = new StaticArray<f64>(room);
    this.risks.fillRow(grid.out, 1);
    this.traits[grid.out] = EXPOSED;
    for (let hex = 0; hex < grid.hexes; hex++) {
      for (let wind = 0; wind < WINDS; wind++) this.list(hex, wind, speeds);
    }
    for (let hex = 0; hex < grid.hexes; hex++) {
      if (!grid.canSpinAt(hex)) continue;
      let isExposed = this.isExposed(hex);
      for (let way = 0; way < 6; way++) isExposed = isExposed || this.isExposed(grid.spunTo(hex, way));
      this.traits[hex] |= isExposed ? CAN_SPIN | EXPOSED_SPIN : CAN_SPIN;
      this.traits[grid.spins + hex] = isExposed ? EXPOSED : 0;
    }
  }

  @inline isExposed(target: i32): bool {
    return (this.traits[target] & EXPOSED) !== 0;
  }

  /** Fills in the value of landing on each hex and drop, given that of each end. Going out of bounds is left out. */
  valueLandings(ends: Table, landings: Table): void {
    const grid = this.grid;
    for (let hex = 0; hex < grid.hexes; hex++) {
      if (!grid.isDry(hex)) continue;
      landings.copyRow(grid.drops + hex, ends, grid.drops + hex);
      for (let wind = 0; wind < WINDS; wind++) {
        const start = this.starts[hex * WINDS + wind];
        const end = this.starts[hex * WINDS + wind + 1];
        for (let column = wind; column < ends.columns; column += WINDS) {
          let value = 0.0;
          for (let at = start; at < end; at++) value += this.chances[at] * ends.get(this.ends[at], column);
          landings.set(hex, column, value);
        }
      }
    }
  }

  /** Adds to `ends` where the balls that land on a hex or drop come to rest in bounds. */
  carry(target: i32, column: i32, chance: f64, ends: Table): void {
    if (target >= this.grid.drops) {
      ends.add(target, column, chance);
      return;
    }
    const list = target * WINDS + (column % WINDS);
    for (let at = this.starts[list]; at < this.starts[list + 1]; at++) {
      ends.add(this.ends[at], column, chance * this.chances[at]);
    }
  }

  private list(hex: i32, wind: i32, speeds: f64[]): void {
    for (let speed = 0; speed < speeds.length && this.grid.isDry(hex); speed++) {
      const blown = this.isMovable(hex) ? this.push(hex, wind, speed) : hex;
      const hill = this.isMovable(blown) ? <i32>this.grid.hills[blown] : OFF;
      if (hill === OFF) this.add(hex, wind, blown, speeds[speed]);
      else
        for (let roll = 1; roll <= FACES; roll++)
          this.add(hex, wind, this.push(blown, hill, roll), speeds[speed] / FACES);
    }
    this.starts[hex * WINDS + wind + 1] = this.filled;
  }

  private add(hex: i32, wind: i32, end: i32, chance: f64): void {
    const last = this.filled - 1;
    if (end === this.grid.out) {
      this.risks.add(hex, wind, chance);
      this.traits[hex] = EXPOSED;
    } else if (last >= this.starts[hex * WINDS + wind] && this.ends[last] === end) {
      this.chances[last] += chance;
    } else {
      this.ends[this.filled] = <u16>end;
      this.chances[this.filled++] = chance;
    }
  }

  @inline private isMovable(target: i32): bool {
    return target < this.grid.hexes && this.grid.isOpen(target) && target !== this.grid.cup;
  }

  private push(from: i32, direction: i32, distance: i32): i32 {
    const grid = this.grid;
    let hex = from;
    let lastDry = from;
    for (let moved = 1; moved <= distance && grid.isOpen(hex); moved++) {
      hex = grid.hexAt[grid.cellOf[from] + moved * grid.steps[direction]];
      if (hex === OFF) return grid.out;
      if (grid.terrainOf(hex) === Terrain.Water) return grid.drops + lastDry;
      if (hex !== grid.cup) lastDry = hex;
    }
    return hex;
  }
}
