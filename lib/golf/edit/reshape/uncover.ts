/** A file does not say what lies under a fairway or a bunker, so this guesses it from what lies around. */

import { DIRECTIONS, HEX_ZERO, step, turn } from '../../../core/hex/hex';
import { hexesOfWedges, patchesOfWedges, type Wedge, wedgeOf, wedgesBeside } from '../../../core/hex/wedges';
import { lowest } from '../../../core/numbers';
import type { Sheet } from '../../course/course';
import { byTerrain, TERRAINS, type Terrain } from '../../course/terrain';
import { updateTiles } from '../paint';
import { terrainOfWedge } from '../paint-shapes';

/** Adding one of these to a wedge gives the same wedge of a hex nearby, in one of twelve directions. */
const LOOKS = DIRECTIONS.flatMap((way) => [step(HEX_ZERO, way), step(step(HEX_ZERO, way), turn(way, 1))]).map((hex) =>
  wedgeOf(hex, 0),
);

/** Water has to lie on most sides to win, so that a shore stays where it is. Grass wins early, so that no dent is left in it. */
const WEIGHTS: Record<Terrain, number> = {
  green: 2.3,
  fairway: 2.5,
  rough: 2.1,
  sand: 1.2,
  trees: 1,
  water: 0.9,
  out: 0,
};

const SMOOTHING_ROUNDS = 3;

/** Returns the terrain that each wedge sees first in one direction, beyond all of them. */
function seenToward(look: Wedge, sorted: readonly Wedge[], around: (wedge: Wedge) => Terrain): Map<Wedge, Terrain> {
  const seen = new Map<Wedge, Terrain>();
  for (const wedge of look > 0 ? sorted.toReversed() : sorted) {
    const next = (wedge + look) as Wedge;
    seen.set(wedge, seen.get(next) ?? around(next));
  }
  return seen;
}

/** A guessed patch of fewer wedges than this, which joins nothing of its kind, takes the terrain beside it. */
const LARGEST_CRUMB = 24;

function sweepCrumbs(filled: Map<Wedge, Terrain>, around: (wedge: Wedge) => Terrain): void {
  for (const terrain of TERRAINS) {
    for (const patch of patchesOfWedges(filled.keys(), (wedge) => filled.get(wedge) === terrain)) {
      const rim = patch.flatMap(wedgesBeside).filter((wedge) => filled.get(wedge) !== terrain);
      const beside: Terrain[] = rim.map((wedge) => filled.get(wedge) ?? around(wedge)).filter((each) => each !== 'out');
      if (patch.length > LARGEST_CRUMB || beside.length === 0 || beside.includes(terrain)) continue;
      for (const wedge of patch) filled.set(wedge, beside[0]);
    }
  }
}

/** Fills some wedges from their surroundings. Terrains in `never` count as rough there. */
export function uncover(sheet: Sheet, wedges: Iterable<Wedge>, never: readonly Terrain[] = []): Sheet {
  const around = (wedge: Wedge): Terrain => {
    const terrain = terrainOfWedge(sheet, wedge) ?? 'out';
    return never.includes(terrain) ? 'rough' : terrain;
  };
  const sorted = [...wedges].sort((a, b) => a - b);
  const views = LOOKS.map((look) => seenToward(look, sorted, around));
  const likeliest = (wedge: Wedge): Terrain => {
    const votes = byTerrain((terrain): number => Number(terrain === 'rough') / 10);
    for (const view of views) votes[view.get(wedge) as Terrain] += WEIGHTS[view.get(wedge) as Terrain];
    return lowest(TERRAINS, (terrain) => -votes[terrain]);
  };
  const filled = new Map(sorted.map((wedge) => [wedge, likeliest(wedge)]));
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    for (const wedge of sorted) {
      const [a, b, c] = wedgesBeside(wedge).map((next) => filled.get(next) ?? around(next));
      const agreed = a === b || a === c ? a : b === c ? b : 'out';
      if (agreed !== 'out') filled.set(wedge, agreed);
    }
  }
  sweepCrumbs(filled, around);
  return updateTiles(sheet, hexesOfWedges(sorted), (tile, hex) => ({
    ...tile,
    wedges: DIRECTIONS.map((side) => filled.get(wedgeOf(hex, side)) ?? tile.wedges[side]),
  }));
}
