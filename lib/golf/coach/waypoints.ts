import { disc, line } from '../../core/hex/figures';
import { indexIn } from '../../core/hex/grid';
import { distance, HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import { openingOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import type { Field } from '../course/field';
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
 * Puts all ground out of bounds that lies far from the straight way and from the line through `waypoints`. A large
 * sheet then solves about as fast as a small one. The result is good for sifting, but not exact.
 */
export function limitedToCorridor(field: Field, waypoints: readonly Hex[], margin = MARGIN): Field {
  const around = disc(HEX_ZERO, margin);
  const isInside = new Uint8Array(field.lies.length);
  for (const hex of new Set([...hexesThrough(waypoints), ...line(field.tees[0], field.cup as Hex)])) {
    for (const near of around) isInside[indexIn(field, shift(near, HEX_ZERO, hex))] = 1;
  }
  const tees = field.tees.filter((tee) => isInside[indexIn(field, tee)]);
  return { ...field, tees, lies: field.lies.map((lie, at) => (isInside[at] ? lie : null)) };
}
