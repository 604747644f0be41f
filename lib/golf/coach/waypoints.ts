import { distance, type Hex } from '../../core/hex/hex';
import { openingOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { busiest } from './hex-chances';

/** A stop nearer the cup than this is part of the approach. */
const APPROACH = 7;
const MOST_STOPS = 3;

/** The tee, where the best play's shots on the way mostly end, and the cup. */
export function stopsOf(solution: HoleSolution): Hex[] {
  const { field, rules } = solution;
  const cup = field.cup as Hex;
  const stops = [solution.bestTee(0, 0)];
  for (const lies of openingOf(solution, solution, Math.min(MOST_STOPS, rules.strokeLimit - 1)).lies) {
    const stop = busiest(field, lies);
    if (
      stop === null ||
      distance(stop, cup) < APPROACH ||
      distance(stop, cup) >= distance(stops[stops.length - 1], cup)
    )
      break;
    stops.push(stop);
  }
  return [...stops, cup];
}
