/** Finds where a hazard would bite, by trying a small one on every part of the ground that the best play comes near. */

import { disc, isMiddleOfSeven } from '../../core/hex/figures';
import { hexesIn } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import type { HoleToSolve } from '../analysis/hole-analysis';
import { flowOf } from '../analysis/solver/flow';
import { HoleSolution } from '../analysis/solver/hole-solver';
import { type Field, fieldOf, lieAt } from '../course/field';
import type { Difficulty, HazardTerrain } from '../course/terrain';
import { paintTerrain } from '../edit/paint';
import { rulesOf } from '../rules/house-rules';
import { around, chanceOn } from './hex-chances';
import { limitedToCorridor, waypointsOf } from './waypoints';
import { inItsWindow } from './window';

export interface Bite {
  readonly hexes: readonly Hex[];
  /** The hazard would add about this many strokes there. */
  readonly cost: number;
}

const MOST_TRIED = 48;
/** A place is tried if balls rest near it this often in a round. */
const LEAST_TRAFFIC = 0.01;

export function bitesOf(onPage: HoleToSolve, difficulty: Difficulty, terrain: HazardTerrain): Bite[] {
  const hole = inItsWindow(onPage, difficulty);
  const rules = rulesOf(hole);
  const field = fieldOf(hole.sheet, hole.holeIndex, difficulty);
  const { rests, waypoints } = new HoleSolution(field, rules, 0).use((solution) => ({
    ...flowOf(solution, 0),
    waypoints: waypointsOf(solution),
  }));
  const meanOf = (each: Field): number =>
    new HoleSolution(limitedToCorridor(each, waypoints), rules, 0).use((solution) => solution.mean());
  const before = meanOf(field);
  const isFree = (hex: Hex): boolean =>
    (lieAt(field, hex) === 'fairway' || lieAt(field, hex) === 'rough') &&
    field.tees.every((tee) => distance(tee, hex) > 1);
  return hexesIn(field)
    .filter(isMiddleOfSeven)
    .map((middle) => ({ middle, traffic: chanceOn(field, rests, around(middle)) }))
    .filter(({ traffic }) => traffic >= LEAST_TRAFFIC)
    .sort((a, b) => b.traffic - a.traffic)
    .slice(0, MOST_TRIED)
    .map(({ middle }) => disc(middle, 1).filter(isFree))
    .filter((hexes) => hexes.length > 0)
    .map((hexes) => ({
      hexes,
      cost: meanOf(fieldOf(paintTerrain(hole.sheet, hexes, terrain), hole.holeIndex, difficulty)) - before,
    }));
}
