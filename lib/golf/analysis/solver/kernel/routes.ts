/** Routes are the distinct results of aiming from a hex. They depend on neither strokes, focus nor wind, so they are listed once. */

import { Drift } from './drift';
import { Flight, firstOf, flightOf, NONE, secondOf, targetOf } from './flight';
import { Grid } from './grid';
import { distanceOf, isBent, maySpin, ShotGraph } from './shot-graph';

/** An aim node has a list of each kind, in this order. Each kind has a loop of its own, which does no more than it needs. */
export enum Kind {
  /** No ball goes out of bounds from such a target. */
  Safe,
  /** A ball may go out of bounds from such a target. */
  Exposed,
  /** Such an entry is a target and the hexes of up to two obstacles on the way to it. */
  Risky,
}

/** Directions fan out from the way to the cup. A search then ends early, and ties go to the line that looks natural. */
const FANNING_OUT: StaticArray<i32> = [0, 1, 5, 2, 4, 3];

const KINDS: i32 = 3;
export const RISKY_LENGTH: i32 = 3;

export class Routes {
  constructor(
    readonly entries: StaticArray<u16>,
    private readonly starts: StaticArray<u16>,
    /** The hexes whose spin targets these lists use, and whose value depends on where the shot began. */
    readonly exposedSpins: StaticArray<u16>,
  ) {}

  /** `position` counts the graph's aim nodes. */
  @inline start(position: i32, kind: Kind): i32 {
    return this.starts[position * KINDS + kind];
  }

  @inline end(position: i32, kind: Kind): i32 {
    return this.starts[position * KINDS + kind + 1];
  }

  @inline addressOf(entry: i32): usize {
    return changetype<usize>(this.entries) + <usize>entry * sizeof<u16>();
  }
}

/** A buffer is a list with room enough, which is used again and again. */
class Buffer {
  length: i32 = 0;
  private readonly items: StaticArray<u16>;

  constructor(room: i32) {
    this.items = new StaticArray<u16>(room);
  }

  @inline push(item: i32): void {
    this.items[this.length++] = <u16>item;
  }

  moveTo(other: Buffer): void {
    const from = this.items;
    const into = other.items;
    for (let at = 0, start = other.length, count = this.length; at < count; at++) into[start + at] = from[at];
    other.length += this.length;
    this.length = 0;
  }

  take(): StaticArray<u16> {
    const taken = this.items.slice<StaticArray<u16>>(0, this.length);
    this.length = 0;
    return taken;
  }
}

export class RouteFinder {
  /** One distance has flights in six directions, each with a bend to either side after any hex. */
  private readonly mostFlights: i32;
  /** The flights lie in a bucket for each distance, straight or bent. */
  private readonly flights: StaticArray<Flight>;
  private readonly filled: StaticArray<i32>;
  private readonly entries: Buffer;
  private readonly starts: Buffer;
  private readonly exposed: Buffer;
  private readonly risky: Buffer;
  private readonly exposedSpins: Buffer;
  /** Each target has the stamp of the list that last took it, and of the list and obstacle that it last lay behind. */
  private readonly seen: StaticArray<i32>;
  private readonly seenBehind: StaticArray<i64>;
  /** Each hex has 1 more than the hex whose routes last noted it as an exposed spin. */
  private readonly spunFrom: StaticArray<i32>;
  private stamp: i32 = 0;

  constructor(
    private readonly grid: Grid,
    longest: i32,
  ) {
    const buckets = 2 * (longest + 1);
    const mostFlights = 12 * longest;
    this.mostFlights = mostFlights;
    this.flights = new StaticArray<Flight>(buckets * mostFlights);
    this.filled = new StaticArray<i32>(buckets);
    this.entries = new Buffer(2 * buckets * mostFlights * RISKY_LENGTH);
    this.starts = new Buffer(2 * buckets * KINDS + 1);
    this.exposed = new Buffer(mostFlights);
    this.risky = new Buffer(mostFlights * RISKY_LENGTH);
    this.exposedSpins = new Buffer(grid.hexes);
    this.seen = new StaticArray<i32>(grid.targets);
    this.seenBehind = new StaticArray<i64>(grid.targets);
    this.spunFrom = new StaticArray<i32>(grid.hexes);
  }

  find(from: i32, graph: ShotGraph, drift: Drift): Routes {
    this.filled.fill(0);
    const ahead = this.grid.towardCup(from);
    for (let at = 0; at < 6; at++) this.walk(from, graph, (ahead + FANNING_OUT[at]) % 6);
    for (let position = 0; position < graph.aimNodes.length; position++)
      this.list(from, graph.aimNodes[position], drift);
    this.starts.push(this.entries.length);
    return new Routes(this.entries.take(), this.starts.take(), this.exposedSpins.take());
  }

  /** Follows the first leg. All longer flights share the work done for the shorter ones. */
  private walk(from: i32, graph: ShotGraph, direction: i32): void {
    const grid = this.grid;
    let cell = grid.cellOf[from];
    let flight = flightOf(0, NONE, NONE, from);
    for (let distance = 1; distance <= graph.longest; distance++) {
      cell += grid.steps[direction];
      this.keep(distance * 2, grid.landing(flight, grid.hexAt[cell]));
      flight = grid.passing(graph, flight, grid.hexAt[cell]);
      if (distance < graph.bendsFrom) continue;
      this.walkBent(graph, cell, grid.steps[(direction + 1) % 6], distance, flight);
      this.walkBent(graph, cell, grid.steps[(direction + 5) % 6], distance, flight);
    }
  }

  @inline private walkBent(graph: ShotGraph, start: i32, step: i32, flown: i32, before: Flight): void {
    const grid = this.grid;
    const hexAt = grid.hexAt;
    let cell = start;
    let flight = before;
    for (let distance = flown + 1, longest = graph.longest; distance <= longest; distance++) {
      cell += step;
      const hex = <i32>hexAt[cell];
      this.keep(distance * 2 + 1, grid.landing(flight, hex));
      flight = grid.passing(graph, flight, hex);
    }
  }

  @inline private keep(bucket: i32, flight: Flight): void {
    const filled = this.filled[bucket];
    this.flights[bucket * this.mostFlights + filled] = flight;
    this.filled[bucket] = filled + 1;
  }

  /** Appends an aim node's lists, without repeats. */
  private list(from: i32, aimNode: i32, drift: Drift): void {
    const grid = this.grid;
    const flights = this.flights;
    const seen = this.seen;
    const bucket = distanceOf(aimNode) * 2 + <i32>isBent(aimNode);
    const stamp = ++this.stamp;
    const end = bucket * this.mostFlights + this.filled[bucket];
    this.starts.push(this.entries.length);
    for (let at = bucket * this.mostFlights; at < end; at++) {
      const flight = flights[at];
      const isClear = firstOf(flight) === NONE;
      const target = targetOf(flight);
      if (isClear) {
        if (seen[target] === stamp) continue;
        seen[target] = stamp;
      }
      const spins = maySpin(aimNode) && grid.canSpinAt(target);
      const aimed = spins ? this.spinTarget(from, target, drift) : target;
      if (!isClear) this.addRisky(aimed, firstOf(flight), secondOf(flight));
      // The value of a spin has its risk in it already.
      else if (spins || !drift.isExposed(target)) this.entries.push(aimed);
      else this.exposed.push(aimed);
    }
    this.starts.push(this.entries.length);
    this.exposed.moveTo(this.entries);
    this.starts.push(this.entries.length);
    this.risky.moveTo(this.entries);
  }

  @inline private spinTarget(from: i32, hex: i32, drift: Drift): i32 {
    const target = this.grid.spins + hex;
    if (drift.isExposed(target) && this.spunFrom[hex] !== from + 1) {
      this.spunFrom[hex] = from + 1;
      this.exposedSpins.push(hex);
    }
    return target;
  }

  @inline private addRisky(target: i32, first: i32, second: i32): void {
    const behind = second === NONE ? <i64>this.stamp * NONE + first : 0;
    if (behind !== 0 && this.seenBehind[target] === behind) return;
    this.seenBehind[target] = behind;
    this.risky.push(target);
    this.risky.push(first);
    this.risky.push(second);
  }
}
