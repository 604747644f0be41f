/** Finds lines of play that share a sheet: each with room of its own, and each starting near the last one's end. */

import type { Random } from '../../core/dice/random';
import { anyHeading, rightOf } from '../../core/geometry/headings';
import { type Box, between, gap, inBox, inset, minus, type Point, plus, times } from '../../core/geometry/plane';
import { distance } from '../../core/hex/hex';
import { centerOf, hexUnder } from '../../core/hex/positions';
import { lowest, mean } from '../../core/numbers';
import { type Band, type Circle, distanceTo } from '../shaping/bands';

/** A request describes a line from tee to cup, before it has a place. */
export interface RouteRequest {
  /** The hexes from tee to cup, as the crow flies. */
  readonly length: number;
  /** Each bend lies so far along the straight way and so far aside, as shares of its length. */
  readonly bends: readonly (readonly [along: number, aside: number])[];
  /** The hexes that the hole needs on either side of its line, and around its end. */
  readonly room: number;
  readonly endRoom: number;
}

export interface Route {
  readonly line: readonly Point[];
  /** The ground that the hole needs. */
  readonly footprint: Band;
}

const TEE_ROOM = 2.3;
/** A marker could stand at these places beside its tee. */
const MARKER_OFFSETS = [
  { x: 0, y: 3 },
  { x: 0, y: -3 },
  { x: 3.9, y: 0 },
  { x: -3.9, y: 0 },
];
const MARKER_ROOM = 2.3;
const WALK = { least: 6.8, most: 10.5 };
/** A hazard may run off the sheet. */
const OVERHANG = 0.4;

const TRIES_PER_LINE = 200;
const ROUTINGS = 50;
const ENOUGH_ROUTINGS = 6;

const onHex = (point: Point): Point => centerOf(hexUnder(point));

const circleAt = ({ x, y }: Point, radius: number): Circle => ({ x, y, radius });

/** Lays a route from a tee in any direction, bent to either side. Returns null unless all of it `fits`. */
export function anyRoute(
  from: Point,
  wanted: RouteRequest,
  fits: (circle: Circle) => boolean,
  random: Random,
): Route | null {
  const { length, bends, room, endRoom } = wanted;
  const tee = onHex(from);
  if (!fits(circleAt(tee, TEE_ROOM))) return null;
  const heading = anyHeading(random);
  const far = hexUnder(plus(tee, times(heading, 100)));
  // The length is counted in hexes, as a ball flies: between two of the six directions, they take it less far.
  const cup = onHex(between(tee, centerOf(far), Math.round(length) / distance(hexUnder(tee), far)));
  if (!fits(circleAt(cup, endRoom))) return null;
  const aside = times(rightOf(minus(cup, tee)), random.pick([-1, 1]) * random.between(0.85, 1.15));
  const line = [tee, ...bends.map(([along, out]) => plus(between(tee, cup, along), times(aside, out))), cup];
  const footprint = line.slice(1).flatMap((to, index) => {
    const steps = Math.ceil(gap(line[index], to) / 2.5);
    return Array.from({ length: steps }, (_, step) => {
      const point = between(line[index], to, step / steps);
      return circleAt(point, Math.min(room, TEE_ROOM + 0.25 * gap(tee, point)));
    });
  });
  const markerSpace = MARKER_OFFSETS.map((offset) => circleAt(plus(tee, offset), MARKER_ROOM)).find(
    (circle) => gap(circle, footprint[1]) > MARKER_ROOM + 2 && fits(circle),
  );
  return markerSpace && footprint.every(fits)
    ? { line, footprint: [markerSpace, ...footprint, circleAt(cup, endRoom)] }
    : null;
}

export const routeHasRoom = (box: Box, circle: Circle): boolean => inBox(inset(box, circle.radius - OVERHANG), circle);

function oneRouting(box: Box, requests: readonly RouteRequest[], random: Random): Route[] | null {
  const routes: Route[] = [];
  for (const wanted of requests) {
    const lastCup = routes.at(-1)?.line.at(-1);
    const taken = routes.flatMap(({ footprint }) => footprint);
    const fits = (circle: Circle): boolean =>
      routeHasRoom(box, circle) && taken.every((other) => gap(circle, other) >= circle.radius + other.radius);
    let found: Route | null = null;
    for (let tries = 0; tries < TRIES_PER_LINE && !found; tries++) {
      const tee = lastCup
        ? plus(lastCup, times(anyHeading(random), random.between(WALK.least, WALK.most)))
        : { x: box.x + random.between(0, box.width), y: box.y + random.between(0, box.height) };
      found = anyRoute(tee, wanted, fits, random);
    }
    if (!found) return null;
    routes.push(found);
  }
  return routes;
}

/** Returns how much of the sheet lies far from all play. */
function emptiness(box: Box, routes: readonly Route[]): number {
  const shares = [0.08, 0.29, 0.5, 0.71, 0.92];
  const spots = shares.flatMap((x) => shares.map((y) => ({ x: box.x + x * box.width, y: box.y + y * box.height })));
  const footprints = routes.map(({ footprint }) => distanceTo(footprint));
  const gaps = spots.map((spot) => Math.max(0, Math.min(...footprints.map((gapTo) => gapTo(spot)))));
  return mean(gaps.map((each) => each * each));
}

/** Returns the routing that fills the box best, or null if none is found. */
export function route(box: Box, requests: readonly RouteRequest[], random: Random): Route[] | null {
  const found: Route[][] = [];
  for (let tries = 0; tries < ROUTINGS * requests.length && found.length < ENOUGH_ROUTINGS; tries++) {
    const routes = oneRouting(box, requests, random);
    if (routes) found.push(routes);
  }
  return found.length > 0 ? lowest(found, (routes) => emptiness(box, routes)) : null;
}

/** Returns how far the tee and the cup have moved between two routes, together. */
export const movedBy = ({ line: a }: Route, { line: b }: Route): number =>
  gap(a[0], b[0]) + gap(a[a.length - 1], b[b.length - 1]);
