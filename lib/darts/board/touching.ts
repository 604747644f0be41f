/** Which areas a die's square footprint touches, exactly. Lines belong to the areas on both sides. */
import { probeAt } from '../../core/geometry/region';
import { type Area, type Board, type Landing, scoreOf } from './board';
import { type Face, facesOf, isShowing } from './faces';
import { type Gathered, gatherSectors, type PreparedRing, prepareRings } from './touched-sectors';

interface Prepared {
  readonly rings: readonly PreparedRing[];
  /** All that are not plain sectors. */
  readonly faces: readonly Face[];
}

const preparedBoards = new WeakMap<Board, Prepared>();

function prepare(board: Board): Prepared {
  const prepared = {
    rings: prepareRings(board),
    faces: facesOf(board).filter((face) => !face.bounds && isShowing(face)),
  };
  preparedBoards.set(board, prepared);
  return prepared;
}

/** Reused, as growing a list to hundreds of areas takes longer than finding them. */
const gathered: Gathered = { areas: [], found: 0, total: 0 };

/** The search ends early once the areas add up to more than `enough`. */
export function touchedAreas(board: Board, landing: Landing, enough = Infinity): Area[] {
  const { rings, faces } = preparedBoards.get(board) ?? prepare(board);
  gathered.found = 0;
  gathered.total = 0;
  gatherSectors(board, rings, landing, enough, gathered);
  if (faces.length > 0) {
    const probe = probeAt(landing, board.dieMm, landing.turnDeg);
    for (let index = 0; index < faces.length && gathered.total <= enough; index++) {
      const { area, region } = faces[index];
      if (!region.touches(probe)) continue;
      gathered.areas[gathered.found++] = area;
      gathered.total += scoreOf(board, area);
    }
  }
  return gathered.areas.slice(0, gathered.found);
}
