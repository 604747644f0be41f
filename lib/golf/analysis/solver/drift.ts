import { difference, distinctRolls } from '../../../core/dice/odds';
import { type Lattice, OFF, ROUGH, WATER, WINDS } from './lattice';

const SPEED_CHANCES = distinctRolls(2, difference).map(({ chance }) => chance);

/** Where wind and hill take a ball from each hex, for each wind: a list of targets with their chances. */
export class Drift {
  /** The list of `hex` and `wind` runs from `starts[hex * WINDS + wind]` to the next start. */
  readonly starts: Int32Array;
  readonly ends: Uint16Array;
  readonly chances: Float64Array;
  /** The chance of going out of bounds, by target and wind. It is apart because what that costs depends on where the shot began. */
  readonly outChances: Float64Array;

  constructor(private readonly lattice: Lattice) {
    const { hexes, out, field } = lattice;
    const ends: number[] = [];
    const chances: number[] = [];
    this.starts = new Int32Array(hexes * WINDS + 1);
    this.outChances = new Float64Array(lattice.targets * WINDS).fill(1, out * WINDS, (out + 1) * WINDS);
    let list = 0;
    const add = (end: number, chance: number): void => {
      if (end === out) this.outChances[list] += chance;
      else if (ends.length > this.starts[list] && ends[ends.length - 1] === end) chances[chances.length - 1] += chance;
      else {
        ends.push(end);
        chances.push(chance);
      }
    };
    for (; list < hexes * WINDS; list++) {
      const hex = Math.floor(list / WINDS);
      for (let speed = 0; speed < SPEED_CHANCES.length; speed++) {
        const blown = this.isMovable(hex) ? this.push(hex, list % WINDS, speed) : hex;
        const hill = this.isMovable(blown) ? field.hills[blown] : null;
        if (hill === null) add(blown, SPEED_CHANCES[speed]);
        else for (let roll = 1; roll <= 6; roll++) add(this.push(blown, hill, roll), SPEED_CHANCES[speed] / 6);
      }
      this.starts[list + 1] = ends.length;
    }
    this.ends = Uint16Array.from(ends);
    this.chances = Float64Array.from(chances);
  }

  private isMovable(target: number): boolean {
    return target < this.lattice.hexes && this.lattice.kinds[target] <= ROUGH && target !== this.lattice.cup;
  }

  private push(from: number, direction: number, distance: number): number {
    const { hexAt, cellOf, steps, kinds, cup, drops, out } = this.lattice;
    let hex = from;
    let lastDry = from;
    for (let moved = 1; moved <= distance && kinds[hex] <= ROUGH; moved++) {
      hex = hexAt[cellOf[from] + moved * steps[direction]];
      if (hex === OFF) return out;
      if (kinds[hex] === WATER) return drops + lastDry;
      if (hex !== cup) lastDry = hex;
    }
    return hex;
  }
}
