import { disc, line } from '../../core/hex/figures';
import { blockAround, growBlock, hexCountOf, hexesIn, indexIn } from '../../core/hex/grid';
import { distance, HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { openingOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { type Field, fieldIn } from '../course/field';
import { busiest } from './hex-chances';

/** A shot that ends nearer the cup than this is part of the approach. */
const APPROACH = 7;
const MOST_WAYPOINTS = 3;

/** Returns the tee, where the best play's shots on the way mostly end, and the cup. */
export function waypointsOf(solution: HoleSolution): Hex[] {
  const { field, rules } = solution;
  const cup = field.cup as Hex;
  const waypoints = [solution.bestTee(0, 0)];
  for (const lies of openingOf(solution, solution, Math.min(MOST_WAYPOINTS, rules.strokeLimit - 1)).lies) {
    const waypoint = busiest(field, lies);
    if (waypoint === null) break;
    const away = distance(waypoint, cup);
    if (away < APPROACH || away >= distance(waypoints[waypoints.length - 1], cup)) break;
    waypoints.push(waypoint);
  }
  return [...waypoints, cup];
}

const hexesThrough = (waypoints: readonly Hex[]): Hex[] =>
  waypoints.slice(1).flatMap((waypoint, at) => line(waypoints[at], waypoint));

/** The margin leaves room to aim upwind of the line, and to be blown off it. */
const MARGIN = 9;

/**
 * Cuts a field down to the ground near the straight way and the line through `waypoints`, with all else out of bounds.
 * The result is good for sifting, but not exact.
 */
export function limitedToCorridor(field: Field, waypoints: readonly Hex[], margin = MARGIN): Field {
  const around = disc(HEX_ZERO, margin);
  const way = new Set([...hexesThrough(waypoints), ...line(field.tees[0], field.cup as Hex)]);
  const block = growBlock(blockAround(way), margin, field);
  const isInside = new Uint8Array(hexCountOf(block));
  for (const hex of way) for (const near of around) isInside[indexIn(block, shift(near, HEX_ZERO, hex))] = 1;
  const places = hexesIn(block).map((hex) => indexIn(field, hex));
  return fieldIn(block, {
    cup: field.cup,
    tees: field.tees.filter((tee) => isInside[indexIn(block, tee)]),
    lies: places.map((place, at) => (isInside[at] ? field.lies[place] : null)),
    hills: places.map((place) => field.hills[place]),
  });
}
