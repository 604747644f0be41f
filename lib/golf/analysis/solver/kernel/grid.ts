import { dropOf, firstOf, NONE, Path, pathOf, secondOf, withDrop, withObstacle, withTarget } from './flight';
import { Plan } from './shot-graph';

/** Stands for no hex, no hill, and a place that is out of bounds. */
export const OFF: i32 = -1;

/** What a hex counts as, in the order of `TERRAINS`. The first three are open ground. */
export enum Ground {
  Green,
  Fairway,
  Rough,
  Sand,
  Trees,
  Water,
  Out,
}

/**
 * A field as flat arrays. A hex is its index, row by row; a *cell* is its place on a padded grid on which a step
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
  readonly hexes: i32;
  readonly drops: i32;
  readonly out: i32;
  readonly spins: i32;
  readonly targets: i32;
  readonly grounds: StaticArray<u8>;
  readonly hills: StaticArray<i8>;
  /** No ball on the hex is holed with fewer shots; 0 for a gimme. */
  readonly fewestShots: StaticArray<u8>;
  readonly cellOf: StaticArray<i32>;
  /** By cell; `OFF` where it is out of bounds, on the sheet or beyond it. */
  readonly hexAt: StaticArray<i16>;
  /** By direction. */
  readonly steps: StaticArray<i32>;
  hillCount: i32 = 0;

  /** No walk from the sheet may be longer than `padding`. */
  constructor(
    cols: i32,
    rows: i32,
    readonly cup: i32,
    padding: i32,
  ) {
    const hexes = cols * rows;
    const slant = cols >> 1;
    const height = rows + slant + 2 * padding;
    const cellOf = new StaticArray<i32>(hexes);
    for (let hex = 0; hex < hexes; hex++) {
      const col = hex % cols;
      cellOf[hex] = (col + padding) * height + hex / cols - (col >> 1) + slant + padding;
    }
    this.hexes = hexes;
    this.drops = hexes;
    this.out = 2 * hexes;
    this.spins = 2 * hexes + 1;
    this.targets = 3 * hexes + 1;
    this.grounds = new StaticArray<u8>(hexes);
    this.hills = new StaticArray<i8>(hexes);
    this.fewestShots = new StaticArray<u8>(hexes);
    this.cellOf = cellOf;
    this.hexAt = new StaticArray<i16>((cols + 2 * padding) * height).fill(<i16>OFF);
    this.steps = [-1, height - 1, height, 1, 1 - height, -height];
  }

  lay(hex: i32, ground: Ground, hill: i32): void {
    this.fewestShots[hex] = 1;
    this.grounds[hex] = <u8>ground;
    this.hills[hex] = <i8>hill;
    if (hill !== OFF) this.hillCount++;
    if (ground !== Ground.Out) this.hexAt[this.cellOf[hex]] = <i16>hex;
  }

  @inline groundOf(hex: i32): Ground {
    return this.grounds[hex];
  }

  @inline isOpen(hex: i32): bool {
    return this.groundOf(hex) <= Ground.Rough;
  }

  @inline isDry(hex: i32): bool {
    return this.groundOf(hex) < Ground.Water;
  }

  @inline isGimme(hex: i32): bool {
    return this.fewestShots[hex] === 0;
  }

  /** How many hexes a cell is from the cup. */
  distanceOf(cell: i32): i32 {
    const across = this.acrossFromCup(cell);
    const down = this.downFromCup(cell);
    return (abs(across) + abs(down) + abs(across + down)) / 2;
  }

  @inline private acrossFromCup(cell: i32): i32 {
    return cell / this.steps[2] - this.cellOf[this.cup] / this.steps[2];
  }

  @inline private downFromCup(cell: i32): i32 {
    return (cell % this.steps[2]) - (this.cellOf[this.cup] % this.steps[2]);
  }

  /** The direction nearest to the way to the cup; north where there is none. */
  towardCup(hex: i32): i32 {
    const cell = this.cellOf[hex];
    let best = 0;
    for (let way = 1; way < 6 && this.cup !== OFF; way++) {
      if (this.distanceOf(cell + this.steps[best]) > this.distanceOf(cell + this.steps[way])) best = way;
    }
    return best;
  }

  @inline canSpinAt(target: i32): bool {
    return target < this.hexes && this.groundOf(target) <= Ground.Fairway && target !== this.cup;
  }

  /** The path that comes down on the next hex. */
  @inline landing(path: Path, hex: i32): Path {
    if (hex === OFF) return withTarget(path, this.out);
    return withTarget(path, this.groundOf(hex) === Ground.Water ? this.drops + dropOf(path) : hex);
  }

  /** The path that flies on over the next hex. Only the first tree counts. */
  @inline passing(plan: Plan, path: Path, hex: i32): Path {
    if (hex === OFF) return path;
    if (hex === this.cup) return plan.isPutt ? withObstacle(path, hex) : path;
    const ground = this.groundOf(hex);
    if (ground < Ground.Trees) return withDrop(path, hex);
    if (ground === Ground.Water) return path;
    const first = firstOf(path);
    const clearsTrees = plan.clearsTrees || secondOf(path) !== NONE || (first !== NONE && first !== this.cup);
    return withDrop(clearsTrees ? path : withObstacle(path, hex), hex);
  }

  /** The path of a flight that takes `leg` steps of one kind, and the rest of its distance in another. */
  flight(plan: Plan, from: i32, first: i32, leg: i32, second: i32, distance: i32): Path {
    let cell = this.cellOf[from] + first;
    let path = pathOf(0, NONE, NONE, from);
    for (let flown = 1; flown < distance; flown++) {
      path = this.passing(plan, path, this.hexAt[cell]);
      cell += flown < leg ? first : second;
    }
    return withDrop(this.landing(path, this.hexAt[cell]), 0);
  }

  /** Where spin in a direction takes a ball. It stays put if the next hex is not dry. */
  @inline spunTo(hex: i32, direction: i32): i32 {
    const next = <i32>this.hexAt[this.cellOf[hex] + this.steps[direction]];
    return next !== OFF && this.groundOf(next) !== Ground.Water ? next : hex;
  }
}
