import {
  CUP,
  DROP_ZONE,
  Flight,
  Ground,
  minds,
  TREE,
  takeOff,
  WATER,
  withDrop,
  withObstacle,
  withTarget,
} from './flight';
import { ShotGraph } from './shot-graph';

/** Stands for no hex, no hill, and a place that is out of bounds. */
export const OFF: i32 = -1;

/** The terrains are in the order of `TERRAINS`. The first three are open ground. */
export enum Terrain {
  Green,
  Fairway,
  Rough,
  Sand,
  Trees,
  Water,
  Out,
}

function distancesFrom(cell: i32, width: i32, height: i32): StaticArray<u16> {
  const distances = new StaticArray<u16>(width * height);
  const top = -(cell % height);
  for (let at = 0, across = -(cell / height); at < width * height; across++)
    for (let down = top; down < top + height; down++)
      distances[at++] = <u16>((abs(across) + abs(down) + abs(across + down)) >> 1);
  return distances;
}

/**
 * Holds a field as flat arrays. A hex is its index, row by row; a *cell* is its place on a padded grid on which a step
 * is one addition. A *target* is anything that has a value once a ball gets there:
 *
 * | target | meaning |
 * | --- | --- |
 * | `hex` | the ball is on that hex |
 * | `drops + hex` | it went into water, and is dropped on that hex |
 * | `out` | it is out of bounds |
 * | `spins + hex` | it landed there and may spin |
 */
export class Grid {
  readonly hexes: i32;
  readonly drops: i32;
  readonly out: i32;
  readonly spins: i32;
  readonly targets: i32;
  readonly terrains: StaticArray<u8>;
  readonly hills: StaticArray<i8>;
  readonly gimmes: StaticArray<bool>;
  readonly cellOf: StaticArray<i32>;
  /** Each cell has its hex, or `OFF` where it is out of bounds, on the sheet or beyond it. */
  readonly hexAt: StaticArray<i16>;
  readonly ground: StaticArray<Ground>;
  /** Each cell has its distance from the cup, or 0 if there is none. */
  readonly fromCup: StaticArray<u16>;
  /** A step in each direction adds this much to a cell. */
  readonly steps: StaticArray<i32>;
  hillCount: i32 = 0;

  /** No walk from the sheet may be longer than `padding`. The first column sits half a hex lower if it is odd. */
  constructor(
    firstCol: i32,
    cols: i32,
    rows: i32,
    readonly cup: i32,
    padding: i32,
  ) {
    const hexes = cols * rows;
    const odd = firstCol & 1;
    const slant = (cols + odd) >> 1;
    const height = rows + slant + 2 * padding;
    const cellOf = new StaticArray<i32>(hexes);
    for (let hex = 0; hex < hexes; hex++) {
      const col = hex % cols;
      cellOf[hex] = (col + padding) * height + hex / cols - ((col + odd) >> 1) + slant + padding;
    }
    this.hexes = hexes;
    this.drops = hexes;
    this.out = 2 * hexes;
    this.spins = 2 * hexes + 1;
    this.targets = 3 * hexes + 1;
    this.terrains = new StaticArray<u8>(hexes);
    this.hills = new StaticArray<i8>(hexes);
    this.gimmes = new StaticArray<bool>(hexes);
    this.cellOf = cellOf;
    const cells = (cols + 2 * padding) * height;
    this.hexAt = new StaticArray<i16>(cells).fill(<i16>OFF);
    this.ground = new StaticArray<Ground>(cells).fill(2 * hexes);
    this.fromCup = cup === OFF ? new StaticArray<u16>(cells) : distancesFrom(cellOf[cup], cells / height, height);
    this.steps = [-1, height - 1, height, 1, 1 - height, -height];
  }

  lay(hex: i32, terrain: Terrain, hill: i32): void {
    this.terrains[hex] = <u8>terrain;
    this.hills[hex] = <i8>hill;
    if (hill !== OFF) this.hillCount++;
    if (terrain === Terrain.Out) return;
    const flags = hex === this.cup ? CUP : terrain === Terrain.Water ? WATER : DROP_ZONE;
    this.hexAt[this.cellOf[hex]] = <i16>hex;
    this.ground[this.cellOf[hex]] = hex | flags | (terrain === Terrain.Trees ? TREE : 0);
  }

  @inline terrainOf(hex: i32): Terrain {
    return this.terrains[hex];
  }

  @inline isOpen(hex: i32): bool {
    return this.terrainOf(hex) <= Terrain.Rough;
  }

  @inline isDry(hex: i32): bool {
    return this.terrainOf(hex) < Terrain.Water;
  }

  /** Returns the direction nearest to the way to the cup, or north if there is no cup. */
  towardCup(hex: i32): i32 {
    const cell = this.cellOf[hex];
    let best = 0;
    for (let way = 1; way < 6; way++)
      if (this.fromCup[cell + this.steps[best]] > this.fromCup[cell + this.steps[way]]) best = way;
    return best;
  }

  @inline canSpinAt(target: i32): bool {
    return target < this.hexes && this.terrainOf(target) <= Terrain.Fairway && target !== this.cup;
  }

  /** Returns the flight that comes down on the next ground. */
  @inline landing(flight: Flight, ground: Ground): Flight {
    return withTarget(flight, <u16>select(<u32>flight, ground, ground & WATER));
  }

  /** Returns the flight that goes on over the next ground. */
  @inline passing(flight: Flight, ground: Ground): Flight {
    const onward = select(withDrop(flight, this.drops + <u16>ground), flight, ground & DROP_ZONE);
    return minds(flight, ground) ? withObstacle(onward, ground) : onward;
  }

  /** Returns the flight that takes `leg` steps of one kind, and the rest of its distance in another. */
  flight(graph: ShotGraph, from: i32, first: i32, leg: i32, second: i32, distance: i32): Flight {
    let cell = this.cellOf[from] + first;
    let flight = takeOff(this.drops + from, graph.obstacles);
    for (let flown = 1; flown < distance; flown++) {
      flight = this.passing(flight, this.ground[cell]);
      cell += flown < leg ? first : second;
    }
    return this.landing(flight, this.ground[cell]);
  }

  /** Returns where spin in a direction takes a ball. It stays put if the next hex is not dry. */
  @inline spunTo(hex: i32, direction: i32): i32 {
    const next = <i32>this.hexAt[this.cellOf[hex] + this.steps[direction]];
    return next !== OFF && this.terrainOf(next) !== Terrain.Water ? next : hex;
  }
}
