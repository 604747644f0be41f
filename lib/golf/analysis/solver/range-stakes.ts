import { indexIn } from '../../../core/hex/grid';
import type { Zone } from '../../course/course';
import type { ShotSolver, Stakes } from './shot-solver';

/** One ball on the range is worth minus the points it scores. Even a zone of no points counts a little, toward the bonus. */
export function rangeStakes(solver: ShotSolver, zones: readonly Pick<Zone, 'hexes' | 'points'>[]): Stakes {
  const { lanes, lattice } = solver;
  const ends = new Float64Array(lattice.out * lanes);
  for (const { hexes, points } of zones) {
    for (const hex of hexes) {
      for (let lane = 0; lane < lanes; lane++)
        ends[indexIn(lattice.field, hex) * lanes + lane] -= Math.max(points, 0.5);
    }
  }
  return solver.stakesFor(ends, new Float64Array(lattice.hexes * lanes));
}
