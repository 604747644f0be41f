/** Plays out the two ways of a hole, to tell how each fares. */

import type { Hex } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import { flowOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { busiest } from './hex-chances';
import type { NamedWay, TwoWays, WayToZone } from './two-ways';

export interface Way extends NamedWay {
  /** The tee, where the shots up to the choice mostly end, and the cup. */
  readonly waypoints: readonly Hex[];
  readonly mean: number;
  readonly byWind: readonly number[];
  readonly scores: readonly number[];
}

export interface Choice extends Pick<TwoWays, 'stroke' | 'freedom' | 'strength'> {
  /** The left or the short way comes first. */
  readonly ways: readonly Way[];
}

function wayOf({ field }: HoleSolution, { name, leads, strategy, opening, zone, spot }: WayToZone): Way {
  const { mean, scores } = flowOf(strategy, 0);
  const inZone = new Set(zone);
  const before = opening.lies.slice(0, -1).flatMap((lies) => busiest(field, lies) ?? []);
  const landing = busiest(field, opening.lies[opening.lies.length - 1], (hex) => inZone.has(hex)) ?? spot;
  const waypoints = [strategy.bestTee(0, 0), ...before, landing, field.cup as Hex];
  return { name, leads, waypoints, mean, byWind: opening.byWind, scores };
}

export const choiceOf = (solution: HoleSolution, { ways, ...rest }: TwoWays): Choice => ({
  ...rest,
  ways: ways.map((way) => wayOf(solution, way)),
});

/** Returns where a way is meant to get to. */
export const goalOf = ({ waypoints }: Way): Hex => waypoints[waypoints.length - 2];

/** Returns the chance of one under par, or better. */
export const birdieChance = ({ scores }: Pick<Way, 'scores'>, par: number): number => sum(scores.slice(0, par));

/** Returns the chance of two over par, or worse. */
export const disasterChance = ({ scores }: Pick<Way, 'scores'>, par: number): number => sum(scores.slice(par + 2));

/** A player would not notice if two chances of a disaster were nearer than this. */
const EVEN_RISK = 0.03;

export interface Risks {
  /** This way ends in a disaster less often, if only by a hair. */
  readonly safe: Way;
  readonly bold: Way;
  readonly isEven: boolean;
}

export function risksOf({ ways }: Choice, par: number): Risks {
  const [safe, bold] = ways.toSorted((a, b) => disasterChance(a, par) - disasterChance(b, par));
  return { safe, bold, isEven: disasterChance(bold, par) - disasterChance(safe, par) < EVEN_RISK };
}
