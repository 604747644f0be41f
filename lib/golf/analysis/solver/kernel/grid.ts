import { dropOf, Flight, firstOf, flightOf, NONE, secondOf, withDrop, withObstacle, withTarget } from './flight';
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
  /** No ball on the hex is holed with fewer shots. A gimme needs 0. */
  readonly fewestShots: StaticArray<u8>;
  readonly cellOf: StaticArray<i32>;
  /** Each cell has its hex, or `OFF` where it is out of bounds, on the sheet or beyond it. */
  readonly hexAt: StaticArray<i16>;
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
    this.fewestShots = new StaticArray<u8>(hexes);
    this.cellOf = cellOf;
    this.hexAt = new StaticArray<i16>((cols + 2 * padding) * height).fill(<i16>OFF);
    this.steps = [-1, height - 1, height, 1, 1 - height, -height];
  }

  lay(hex: i32, terrain: Terrain, hill: i32): void {
    this.fewestShots[hex] = 1;
    this.terrains[hex] = <u8>terrain;
    this.hills[hex] = <i8>hill;
    if (hill !== OFF) this.hillCount++;
    if (terrain !== Terrain.Out) this.hexAt[this.cellOf[hex]] = <i16>hex;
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

  @inline isGimme(hex: i32): bool {
    return this.fewestShots[hex] === 0;
  }

  /** Returns how many hexes a cell is from the cup. */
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

  /** Returns the direction nearest to the way to the cup, or north if there is no cup. */
  towardCup(hex: i32): i32 {
    const cell = this.cellOf[hex];
    let best = 0;
    for (let way = 1; way < 6 && this.cup !== OFF; way++) {
      if (this.distanceOf(cell + this.steps[best]) > this.distanceOf(cell + this.steps[way])) best = way;
    }
    return best;
  }

  @inline canSpinAt(target: i32): bool {
    return target < this.hexes && this.terrainOf(target) <= Terrain.Fairway && target !== this.cup;
  }

  /** Returns the flight that comes down on the next hex. */
  @inline landing(flight: Flight, hex: i32): Flight {
    if (hex === OFF) return withTarget(flight, this.out);
    return withTarget(flight, this.terrainOf(hex) === Terrain.Water ? this.drops + dropOf(flight) : hex);
  }

  /** Returns the flight that goes on over the next hex. Only the first tree counts. */
  @inline passing(graph: ShotGraph, flight: Flight, hex: i32): Flight {
    if (hex === OFF) return flight;
    if (hex === this.cup) return graph.isPutt ? withObstacle(flight, hex) : flight;
    const terrain = this.terrainOf(hex);
    if (terrain < Terrain.Trees) return withDrop(flight, hex);
    if (terrain === Terrain.Water) return flight;
    const first = firstOf(flight);
    const clearsTrees = graph.clearsTrees || secondOf(flight) !== NONE || (first !== NONE && first !== this.cup);
    return withDrop(clearsTrees ? flight : withObstacle(flight, hex), hex);
  }

  /** Returns the flight that takes `leg` steps of one kind, and the rest of its distance in another. */
  flight(graph: ShotGraph, from: i32, first: i32, leg: i32, second: i32, distance: i32): Flight {
    let cell = this.cellOf[from] + first;
    let flight = flightOf(0, NONE, NONE, from);
    for (let flown = 1; flown < distance; flown++) {
      flight = this.passing(graph, flight, this.hexAt[cell]);
      cell += flown < leg ? first : second;
    }
    return withDrop(this.landing(flight, this.hexAt[cell]), 0);
  }

  /** Returns where spin in a direction takes a ball. It stays put if the next hex is not dry. */
  @inline spunTo(hex: i32, direction: i32): i32 {
    const next = <i32>this.hexAt[this.cellOf[hex] + this.steps[direction]];
    return next !== OFF && this.terrainOf(next) !== Terrain.Water ? next : hex;
  }
}
