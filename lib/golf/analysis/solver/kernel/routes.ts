/**
 * Routes are the distinct results of aiming from a hex. They depend on neither strokes, focus nor wind, so they are
 * listed once. Each kind of route has one list for all aim nodes, as the end of a short loop costs more than its body.
 * A list is made of groups, and a group is an aim node followed by a fixed number of its routes.
 */

import { Flight, flightOf, NONE } from './flight';

export const ENTRY: usize = sizeof<u16>();

/** No ball goes out of bounds from a safe target, and one may from an exposed target. Such a route is only its target. */
export const SAFE_IN_GROUP: usize = 4;
export const EXPOSED_IN_GROUP: usize = 2;
/** A risky route is a target, and the hexes of up to two obstacles on the way to it. */
export const RISKY_IN_GROUP: usize = 2;
export const RISKY_ROUTE: usize = 3 * ENTRY;

export const SAFE_GROUP: usize = ENTRY + SAFE_IN_GROUP * ENTRY;
export const EXPOSED_GROUP: usize = ENTRY + EXPOSED_IN_GROUP * ENTRY;
export const RISKY_GROUP: usize = ENTRY + RISKY_IN_GROUP * RISKY_ROUTE;

/** Each list is given by its address, and ends where the next one starts. */
export class Routes {
  constructor(
    readonly safe: usize,
    readonly exposed: usize,
    readonly risky: usize,
    readonly end: usize,
    /** These are the hexes whose spin targets the routes use, and whose value depends on where the shot began. */
    readonly exposedSpins: StaticArray<u16>,
  ) {}

  /** Returns the address after a group. Its first route is one entry in. */
  @inline endOf(group: usize): usize {
    return group + select(SAFE_GROUP, select(EXPOSED_GROUP, RISKY_GROUP, group < this.risky), group < this.exposed);
  }

  @inline after(route: usize): usize {
    return route + select(ENTRY, RISKY_ROUTE, route < this.risky);
  }

  @inline flightAt(route: usize): Flight {
    if (route < this.risky) return flightOf(load<u16>(route), NONE, NONE);
    return flightOf(load<u16>(route), load<u16>(route, ENTRY), load<u16>(route, 2 * ENTRY));
  }
}
