import { CAN_SPIN, Drift, EXPOSED, EXPOSED_SPIN } from './drift';
import { Flight, firstOf, NONE, targetOf } from './flight';
import { FlightTable } from './flight-table';
import { Grid } from './grid';
import { append, NODE_SHIFT, RouteDraft } from './route-draft';
import { ENTRY, EXPOSED_IN_GROUP, RISKY_IN_GROUP, RISKY_ROUTE, Routes, SAFE_IN_GROUP } from './routes';
import { maySpin, ShotGraph } from './shot-graph';

/** Sorts the flights from a hex into its routes. */
export class RouteFinder {
  private readonly flights: FlightTable;
  private readonly safe: RouteDraft;
  private readonly exposed: RouteDraft;
  private readonly risky: RouteDraft;
  private readonly exposedSpins: u16[] = [];
  /** Each drop, and out of bounds, has the clear flight and the risky one that last led there, stamped with their list. */
  private readonly seen: StaticArray<u64>;
  private stamp: u64 = 0;
  /** Each hex has 1 more than the hex whose routes last noted it as an exposed spin. */
  private readonly spunFrom: StaticArray<i32>;

  constructor(
    private readonly grid: Grid,
    longest: i32,
  ) {
    const room = 12 * (longest + 1) * (longest + 1);
    this.flights = new FlightTable(grid, longest);
    this.safe = new RouteDraft(room, SAFE_IN_GROUP, ENTRY);
    this.exposed = new RouteDraft(room, EXPOSED_IN_GROUP, ENTRY);
    this.risky = new RouteDraft(room, RISKY_IN_GROUP, RISKY_ROUTE);
    this.seen = new StaticArray<u64>(2 * (grid.hexes + 1));
    this.spunFrom = new StaticArray<i32>(grid.hexes);
  }

  find(from: i32, graph: ShotGraph, drift: Drift): Routes {
    this.flights.fill(from, graph);
    for (let at = 0; at < graph.aimNodes.length; at++) {
      const aimNode = graph.aimNodes[at];
      if (at === graph.flightSlots.length) graph.flightSlots.push(this.flights.slotsOf(aimNode, graph.bendsFrom));
      this.list(from, aimNode, graph.flightSlots[at], drift);
    }
    return this.packed();
  }

  /** Adds an aim node's routes to the drafts, without repeats. */
  private list(from: i32, aimNode: i32, slots: StaticArray<usize>, drift: Drift): void {
    const traits = drift.traits;
    const drops = this.grid.drops;
    const spinning = maySpin(aimNode) ? CAN_SPIN : 0;
    const node = (<u64>aimNode) << NODE_SHIFT;
    let safe = this.safe.end;
    let exposed = this.exposed.end;
    let risky = this.risky.end;
    this.stamp++;
    for (let at = 0, count = slots.length; at < count; at += 2) {
      const flight = load<Flight>(slots[at]);
      if (flight === load<Flight>(slots[at + 1])) continue;
      const target = targetOf(flight);
      let flags = traits[target];
      let route = flight | node;
      if (flags & spinning) {
        if (flags & EXPOSED_SPIN) this.noteSpin(from, target);
        route += this.grid.spins;
        // The value of a spin has its risk in it already.
        flags = 0;
      } else if (target >= drops && !this.isFirstTo(flight)) continue;
      if (firstOf(flight) !== NONE) risky = append(risky, route);
      else if (flags & EXPOSED) exposed = append(exposed, route);
      else safe = append(safe, route);
    }
    this.safe.closeAt(safe);
    this.exposed.closeAt(exposed);
    this.risky.closeAt(risky);
  }

  /** Flights to many places end on the same drop, or out of bounds. */
  @inline private isFirstTo(flight: Flight): bool {
    const slot = (targetOf(flight) - this.grid.drops) * 2 + <i32>(firstOf(flight) !== NONE);
    const mark = (this.stamp << 32) | (flight >> 16);
    const isFirst = this.seen[slot] !== mark;
    this.seen[slot] = mark;
    return isFirst;
  }

  @inline private noteSpin(from: i32, hex: i32): void {
    if (this.spunFrom[hex] === from + 1) return;
    this.spunFrom[hex] = from + 1;
    this.exposedSpins.push(<u16>hex);
  }

  private packed(): Routes {
    const safe = heap.alloc(this.safe.bytes + this.exposed.bytes + this.risky.bytes + sizeof<Flight>());
    const exposed = this.safe.packInto(safe);
    const risky = this.exposed.packInto(exposed);
    const routes = new Routes(
      safe,
      exposed,
      risky,
      this.risky.packInto(risky),
      StaticArray.fromArray(this.exposedSpins),
    );
    this.exposedSpins.length = 0;
    return routes;
  }
}
