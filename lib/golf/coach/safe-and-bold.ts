/** Plays out the two ways of a hole, to tell which is the safe one and how each fares. */

import { hexesIn } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex } from '../../core/hex/hex';
import { sum } from '../../core/numbers';
import { flowOf } from '../analysis/solver/flow';
import type { HoleSolution } from '../analysis/solver/hole-solver';
import { lieAt } from '../course/field';
import { isOpenGround } from '../course/terrain';
import { busiest, chanceOn } from './hex-chances';
import type { TwoWays, WayToZone } from './two-ways';
import { hexesThrough } from './waypoints';

export interface Way {
  /** The tee, where the shots up to the choice mostly end, and the cup. */
  readonly waypoints: readonly Hex[];
  readonly mean: number;
  readonly byWind: readonly number[];
  readonly scores: readonly number[];
  /** How often in a round a ball ends in a hazard or out of bounds. */
  readonly trouble: number;
}

export interface SafeOrBold extends Pick<TwoWays, 'stroke' | 'freedom' | 'strength'> {
  readonly safe: Way;
  readonly bold: Way;
}

function wayOf({ field }: HoleSolution, { strategy, opening, zone, spot }: WayToZone): Way {
  const { mean, scores, rests, lost } = flowOf(strategy, 0);
  const inZone = new Set(zone);
  const before = opening.lies.slice(0, -1).flatMap((lies) => busiest(field, lies) ?? []);
  const landing = busiest(field, opening.lies[opening.lies.length - 1], (hex) => inZone.has(hex)) ?? spot;
  const hazards = hexesIn(field).filter((hex) => !isOpenGround(lieAt(field, hex)));
  return {
    waypoints: [strategy.bestTee(0, 0), ...before, landing, field.cup as Hex],
    mean,
    byWind: opening.byWind,
    scores,
    trouble: lost + chanceOn(field, rests, hazards),
  };
}

/** Each hex of hazard under a way's line makes it look as bold as this many more balls in trouble would. */
const DARING_OF_A_CARRY = 0.02;

/** The bolder way is the one that meets more trouble, and flies over more of it. */
export function choiceOf(solution: HoleSolution, { stroke, freedom, strength, ways }: TwoWays): SafeOrBold {
  const carried = ({ waypoints }: Way): number =>
    hexesThrough(waypoints).filter((hex) => !isOpenGround(lieAt(solution.field, hex))).length;
  const daring = (way: Way): number => way.trouble + DARING_OF_A_CARRY * carried(way);
  const [safe, bold] = ways.map((branch) => wayOf(solution, branch)).sort((a, b) => daring(a) - daring(b));
  return { stroke, freedom, strength, safe, bold };
}

/** Returns where a way is meant to get to. */
export const goalOf = ({ waypoints }: Way): Hex => waypoints[waypoints.length - 2];

/** Returns the chance of one under par, or better. */
export const birdieChance = ({ scores }: Pick<Way, 'scores'>, par: number): number => sum(scores.slice(0, par));

/** Returns the chance of two over par, or worse. */
export const disasterChance = ({ scores }: Pick<Way, 'scores'>, par: number): number => sum(scores.slice(par + 2));

/** Less than this, in strokes, is a toss-up. */
const CLEARLY_BETTER = 0.05;

/** Returns the winds in which one way is clearly better than another. */
export const windsFavoring = (way: Way, other: Way): Direction[] =>
  DIRECTIONS.filter((wind) => other.byWind[wind] - way.byWind[wind] >= CLEARLY_BETTER);
