import { Flight, takeOff } from './flight';
import { Grid } from './grid';
import { distanceOf, isBent, ShotGraph } from './shot-graph';

/** Directions count from the way to the cup. They fan out from there, so that ties go to the line that looks natural. */
export const FANNING_OUT: StaticArray<i32> = [0, 1, 5, 2, 4, 3];

const SLOT: usize = sizeof<Flight>();

/**
 * Holds every flight from one hex. Those of one distance end on a ring, the straight ones on its corners and the bent
 * ones on its sides. Each place on a ring has a slot for the flight that bends right, and one for that which bends left.
 */
export class FlightTable {
  private readonly slots: usize;

  constructor(
    private readonly grid: Grid,
    private readonly longest: i32,
  ) {
    this.slots = heap.alloc(<usize>(longest + 1) * this.ringBytes);
    store<Flight>(this.slots, 0);
  }

  /**
   * Returns the address of each of an aim node's flights, and after each that of the flight before it that leads to the
   * same place. If there is none, that is an empty slot.
   */
  slotsOf(aimNode: i32, shortestLeg: i32): StaticArray<usize> {
    const distance = distanceOf(aimNode);
    const slots: usize[] = [];
    for (let at = 0; at < 6; at++) {
      const side = FANNING_OUT[at];
      if (!isBent(aimNode)) this.addSlot(slots, this.slotOf(distance, side, 0));
      for (let leg = shortestLeg; leg < distance && isBent(aimNode); leg++) {
        this.addSlot(slots, this.slotOf(distance, side, distance - leg));
        this.addSlot(slots, this.slotOf(distance, (side + 5) % 6, leg) + SLOT);
      }
    }
    return StaticArray.fromArray(slots);
  }

  private addSlot(slots: usize[], slot: usize): void {
    const beside = slot ^ SLOT;
    slots.push(slot);
    slots.push(slots.includes(beside) ? beside : this.slotOf(0, 0, 0));
  }

  fill(from: i32, graph: ShotGraph): void {
    const ahead = this.grid.towardCup(from);
    for (let side = 0; side < 6; side++) this.walk(from, graph, side, (ahead + side) % 6);
  }

  @inline private get ringBytes(): usize {
    return <usize>(6 * this.longest * 2) * SLOT;
  }

  /** Returns the first slot of the place that lies so many hexes clockwise from the corner where a side starts. */
  @inline private slotOf(distance: i32, side: i32, aside: i32): usize {
    return this.slots + <usize>(((distance * 6 + side) * this.longest + aside) * 2) * SLOT;
  }

  /** Follows the first leg. All longer flights share the work done for the shorter ones. */
  private walk(from: i32, graph: ShotGraph, side: i32, direction: i32): void {
    const grid = this.grid;
    const toRight = grid.steps[(direction + 1) % 6];
    const toLeft = grid.steps[(direction + 5) % 6];
    const sideOnLeft = (side + 5) % 6;
    let cell = grid.cellOf[from];
    let flight = takeOff(grid.drops + from, graph.obstacles);
    for (let leg = 1; leg <= graph.longest; leg++) {
      cell += grid.steps[direction];
      store<Flight>(this.slotOf(leg, side, 0), grid.landing(flight, grid.ground[cell]));
      flight = grid.passing(flight, grid.ground[cell]);
      if (leg < graph.bendsFrom) continue;
      const rest = graph.longest - leg;
      this.walkBent(flight, cell, toRight, rest, this.slotOf(leg + 1, side, 1), this.ringBytes + 2 * SLOT);
      this.walkBent(flight, cell, toLeft, rest, this.slotOf(leg + 1, sideOnLeft, leg) + SLOT, this.ringBytes);
    }
  }

  @inline private walkBent(before: Flight, corner: i32, step: i32, steps: i32, first: usize, apart: usize): void {
    const grid = this.grid;
    const ground = grid.ground;
    for (let left = steps, cell = corner + step, flight = before, slot = first; left > 0; left--) {
      const below = ground[cell];
      store<Flight>(slot, grid.landing(flight, below));
      flight = grid.passing(flight, below);
      cell += step;
      slot += apart;
    }
  }
}
