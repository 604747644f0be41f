import { blockAtA1, hexesIn, indexIn } from '../hex/grid';
import { DIRECTIONS, type Hex, step } from '../hex/hex';
import { hexName } from '../hex/names';

/** A layer has this value beyond the sheet's edge, and where it is not known yet. */
export const UNKNOWN = 31;

/** The hexes of a sheet by their indexes, row by row. One more index stands for all that is off the sheet. */
export class Lattice {
  readonly names: readonly string[];
  /** The neighbors are listed by hex, and then by direction. */
  readonly around: readonly (readonly number[])[];
  /** Hexes are coded column by column, so that those to the north, northwest and southwest always come earlier. */
  readonly order: readonly number[];

  constructor(
    readonly cols: number,
    rows: number,
  ) {
    const off = cols * rows;
    const block = blockAtA1({ cols, rows });
    const hexes = hexesIn(block);
    const indexOf = (hex: Hex): number => {
      const index = indexIn(block, hex);
      return index < 0 ? off : index;
    };
    this.names = hexes.map(hexName);
    this.around = [...hexes.map((hex) => DIRECTIONS.map((way) => indexOf(step(hex, way)))), DIRECTIONS.map(() => off)];
    this.order = hexes.map((_, index) => (index % rows) * cols + Math.floor(index / rows));
  }

  newLayer(): Uint8Array {
    return new Uint8Array(this.around.length).fill(UNKNOWN);
  }

  /** Returns the hex that some steps lead to. */
  after(at: number, steps: readonly number[]): number {
    return steps.reduce((from, way) => this.around[from][way], at);
  }
}
