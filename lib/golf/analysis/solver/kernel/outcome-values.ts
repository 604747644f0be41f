import { Table } from './table';

/** Says what each end of a shot is worth, and less is better. The tables are by the hex from which the next shot is played. */
export class OutcomeValues {
  /** Each drift has a table with the value of just having landed on each target. Going out of bounds is left out. */
  readonly landings: Table[] = [];

  /** Each hex and column has 1 more than the index of its best club and shape, or 0 until that shot is solved. */
  declared!: StaticArray<u8>;

  /** Each hex has the place of the best route for each aim node and column, once that has been asked for. */
  bestRoutes!: StaticArray<StaticArray<u16> | null>;

  constructor(
    /** Each set of outcome values in a solver has its own number. */
    readonly serial: i32,
    readonly rests: Table,
    readonly drops: Table,
    /** These values are never negative. */
    readonly outs: Table,
    readonly holed: f64,
  ) {}
}
