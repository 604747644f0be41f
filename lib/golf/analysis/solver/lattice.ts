import { hexOfIndex, indexIn } from '../../../core/hex/grid';
import { axialRowOf, colOf } from '../../../core/hex/hex';
import type { Field } from '../../course/field';
import { isOpenGround, isShortGrass } from '../../course/terrain';

export const WINDS = 6;
export const OFF = -1;

/** What a hex does to a ball. The first three are open ground. */
const SHORT_GRASS = 0;
export const ROUGH = 1;
const SAND = 2;
export const TREES = 3;
export const WATER = 4;
const OUT = 5;

/**
 * A field as flat arrays. A hex is its index; a *cell* is its place on a padded grid on which a step
 * is one addition. A *target* is anything that has a value once a ball gets there:
 *
 * | target | meaning |
 * | --- | --- |
 * | `hex` | the ball is on that hex |
 * | `drops + hex` | it went into water, and is dropped on that hex |
 * | `out` | it is out of bounds |
 * | `spins + hex` | it landed there and may spin |
 */
export class Lattice {
  readonly hexes: number;
  readonly drops: number;
  readonly out: number;
  readonly spins: number;
  readonly targets: number;
  readonly cup: number;
  readonly kinds: Uint8Array;
  readonly cellOf: Int32Array;
  /** By cell; `OFF` where it is out of bounds, on the sheet or beyond it. */
  readonly hexAt: Int32Array;
  /** By direction. */
  readonly steps: readonly number[];

  /** No walk from the sheet may be longer than `padding`. */
  constructor(
    readonly field: Field,
    padding: number,
  ) {
    this.hexes = field.lies.length;
    this.drops = this.hexes;
    this.out = 2 * this.hexes;
    this.spins = this.out + 1;
    this.targets = this.spins + this.hexes;
    this.cup = field.cup === null ? OFF : indexIn(field, field.cup);
    this.kinds = Uint8Array.from(field.lies, (lie) => {
      if (isOpenGround(lie)) return isShortGrass(lie) ? SHORT_GRASS : ROUGH;
      if (lie === null) return OUT;
      return lie === 'sand' ? SAND : lie === 'trees' ? TREES : WATER;
    });

    const slant = field.cols >> 1;
    const height = field.rows + slant + 2 * padding;
    this.steps = [-1, height - 1, height, 1, 1 - height, -height];
    this.hexAt = new Int32Array((field.cols + 2 * padding) * height).fill(OFF);
    this.cellOf = Int32Array.from(field.lies, (_, index) => {
      const hex = hexOfIndex(field, index);
      const cell = (colOf(hex) + padding) * height + axialRowOf(hex) + slant + padding;
      if (this.kinds[index] !== OUT) this.hexAt[cell] = index;
      return cell;
    });
  }

  /** Where spin can leave a ball that landed on a hex: there, or on a dry neighbor. */
  spinOptions(hex: number): number[] {
    const around = this.steps.map((step) => this.hexAt[this.cellOf[hex] + step]);
    return [hex, ...around.filter((each) => each !== OFF && this.isDry(each))];
  }

  isDry(hex: number): boolean {
    return this.kinds[hex] < WATER;
  }

  canSpinAt(hex: number): boolean {
    return this.kinds[hex] === SHORT_GRASS && hex !== this.cup;
  }
}
