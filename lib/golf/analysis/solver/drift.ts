import { FACES } from '../../../core/dice/odds';
import type { WindStrength } from '../../rules/rulebook';
import { speedChances } from '../../rules/wind';
import { type Lattice, OFF, ROUGH, WATER, WINDS } from './lattice';

/** Where wind and hill take a ball from each hex, for each wind: a list of targets with their chances. */
export class Drift {
  /** The list of `hex` and `wind` runs from `starts[hex * WINDS + wind]` to the next start. */
  private readonly starts: Int32Array;
  private readonly ends: Uint16Array;
  private readonly chances: Float64Array;
  /** The chance of going out of bounds, by target and wind. It is apart because what that costs depends on where the shot began. */
  readonly outChances: Float64Array;

  constructor(
    private readonly lattice: Lattice,
    wind: WindStrength,
  ) {
    const speeds = speedChances(wind);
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
      for (const { value: speed, chance } of speeds) {
        const blown = this.isMovable(hex) ? this.push(hex, list % WINDS, speed) : hex;
        const hill = this.isMovable(blown) ? field.hills[blown] : null;
        if (hill === null) add(blown, chance);
        else for (const roll of FACES) add(this.push(blown, hill, roll), chance / FACES.length);
      }
      this.starts[list + 1] = ends.length;
    }
    this.ends = Uint16Array.from(ends);
    this.chances = Float64Array.from(chances);
  }

  /** By target and lane, the value of landing there, given that of each end. Going out of bounds is left out. */
  landingsBefore(ends: Float64Array, lanes: number): Float64Array {
    const { lattice, starts, chances } = this;
    const landings = new Float64Array(lattice.targets * lanes);
    landings.set(ends.subarray(lattice.drops * lanes), lattice.drops * lanes);
    for (let hex = 0; hex < lattice.hexes; hex++) {
      for (let lane = 0; lane < lanes; lane++) {
        const list = hex * WINDS + (lane % WINDS);
        let value = 0;
        for (let at = starts[list]; at < starts[list + 1]; at++)
          value += chances[at] * ends[this.ends[at] * lanes + lane];
        landings[hex * lanes + lane] = value;
      }
    }
    return landings;
  }

  /** The other way around: adds the chances of where landed balls end to `ends`. */
  carry(landed: Float64Array, ends: Float64Array, lanes: number): void {
    const { lattice, starts, chances } = this;
    for (let index = 0; index < landed.length; index++) {
      const chance = landed[index];
      if (chance === 0) continue;
      const [target, lane] = [Math.floor(index / lanes), index % lanes];
      const list = target * WINDS + (lane % WINDS);
      if (target >= lattice.drops) ends[index] += chance;
      else
        for (let at = starts[list]; at < starts[list + 1]; at++)
          ends[this.ends[at] * lanes + lane] += chance * chances[at];
    }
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
