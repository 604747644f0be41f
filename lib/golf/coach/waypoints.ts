import { line } from '../../core/hex/figures';
import { distance, type Hex } from '../../core/hex/hex';
import { openingOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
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
    if (
      waypoint === null ||
      distance(waypoint, cup) < APPROACH ||
      distance(waypoint, cup) >= distance(waypoints[waypoints.length - 1], cup)
    )
      break;
    waypoints.push(waypoint);
  }
  return [...waypoints, cup];
}

export const hexesThrough = (waypoints: readonly Hex[]): Hex[] =>
  waypoints.slice(1).flatMap((waypoint, at) => line(waypoints[at], waypoint));
