export const WINDS: i32 = 6;

/** The six winds at one amount of focus take this many bytes, as three vectors of two numbers. */
export const LEVEL: usize = WINDS * sizeof<f64>();
export const PAIR: usize = sizeof<v128>();

/** A table has a row for each hex, target or node. Its columns are numbered `focus * WINDS + wind`. */
export class Table {
  private readonly cells: StaticArray<f64>;

  constructor(
    readonly rows: i32,
    readonly columns: i32,
  ) {
    this.cells = new StaticArray<f64>(rows * columns);
  }

  @inline get(row: i32, column: i32): f64 {
    return this.cells[row * this.columns + column];
  }

  @inline set(row: i32, column: i32, value: f64): void {
    this.cells[row * this.columns + column] = value;
  }

  @inline add(row: i32, column: i32, value: f64): void {
    this.cells[row * this.columns + column] += value;
  }

  /** Returns the number of bytes in a row. */
  @inline get stride(): usize {
    return <usize>this.columns * sizeof<f64>();
  }

  @inline addressOf(row: i32): usize {
    return changetype<usize>(this.cells) + <usize>row * this.stride;
  }

  /** Returns the address of a column in the first row. */
  @inline addressOfColumn(column: i32): usize {
    return changetype<usize>(this.cells) + <usize>column * sizeof<f64>();
  }

  fill(value: f64): void {
    this.cells.fill(value);
  }

  clear(): void {
    memory.fill(this.addressOf(0), 0, <usize>this.rows * this.stride);
  }

  copy(source: Table): void {
    memory.copy(this.addressOf(0), source.addressOf(0), <usize>this.rows * this.stride);
  }

  @inline fillRow(row: i32, value: f64): void {
    const pair = f64x2.splat(value);
    for (let at = this.addressOf(row), end = at + this.stride; at < end; at += LEVEL) {
      v128.store(at, pair);
      v128.store(at, pair, PAIR);
      v128.store(at, pair, 2 * PAIR);
    }
  }

  @inline copyRow(row: i32, source: Table, sourceRow: i32): void {
    const into = this.addressOf(row);
    const from = source.addressOf(sourceRow);
    for (let at: usize = 0, end = this.stride; at < end; at += PAIR) v128.store(into + at, v128.load(from + at));
  }

  addToRow(row: i32, value: f64): void {
    for (let column = 0; column < this.columns; column++) this.add(row, column, value);
  }

  /** Adds a share of the winds without focus in another table's row. */
  @inline addWinds(row: i32, source: Table, sourceRow: i32, share: f64): void {
    const into = this.addressOf(row);
    const from = source.addressOf(sourceRow);
    for (let at: usize = 0; at < LEVEL; at += PAIR)
      v128.store(into + at, f64x2.add(v128.load(into + at), f64x2.mul(v128.load(from + at), f64x2.splat(share))));
  }

  @inline isEmpty(row: i32): bool {
    let any = f64x2.splat(0);
    for (let at = this.addressOf(row), end = at + this.stride; at < end; at += PAIR) any = v128.or(any, v128.load(at));
    return !v128.any_true(any);
  }

  rowTotal(row: i32): f64 {
    let total = 0.0;
    for (let column = 0; column < this.columns; column++) total += this.get(row, column);
    return total;
  }
}
