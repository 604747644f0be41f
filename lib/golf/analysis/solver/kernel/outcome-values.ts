import { Table } from './table';

/** What each end of a shot is worth; less is better. The tables are by the hex from which the next shot is played. */
export class OutcomeValues {
  /** By drift and then target, for a ball that has just landed, leaving out the times it goes out of bounds. */
  readonly landings: Table[] = [];

  /** By hex and lane, 1 more than the place of the best club and shape among the choices; 0 until that shot is solved. */
  declared!: StaticArray<u8>;

  constructor(
    /** Counts the stakes of a solver. */
    readonly serial: i32,
    readonly rests: Table,
    readonly drops: Table,
    /** Never negative. */
    readonly outs: Table,
    readonly holed: f64,
  ) {}
}
