/** Lists the parts of a hole that a designer may want the coach to leave alone. */

import { disc, line, patchesOf } from '../../core/hex/figures';
import { contains } from '../../core/hex/grid';
import { distance, type Hex } from '../../core/hex/hex';
import { hexName } from '../../core/hex/names';
import { lowest } from '../../core/numbers';
import { capitalize } from '../../core/words';
import type { HoleToSolve } from '../analysis/hole-analysis';
import { terrainAt } from '../course/course';
import { heldByLock } from '../course/locks';
import { HAZARDS } from '../course/terrain';
import { HAZARD_NAMES } from './hazards';
import { ownGroundOf } from './own-ground';

export interface Lockable {
  readonly name: string;
  /** A lock on this hex holds the part. */
  readonly hex: Hex;
}

/** A patch is listed if it comes this near the straight way, in hexes. */
const NEAR_PLAY = 7;
const MOST_PATCHES = 12;

/** The tees and the green come first, and then the patches from the tee onward. The hole must have a tee and a cup. */
export function lockablesOf(hole: HoleToSolve): Lockable[] {
  const { sheet, holeIndex } = hole;
  const [{ tees }, cup, isOwn] = [sheet.holes[holeIndex], sheet.holes[holeIndex].cup as Hex, ownGroundOf(hole)];
  const [way, teeBox] = [line(tees[0], cup), heldByLock(sheet, tees[0])];
  const offWay = (hex: Hex): number => Math.min(...way.map((each) => distance(each, hex)));
  const near = new Set(way.flatMap((hex) => disc(hex, NEAR_PLAY)).filter((hex) => contains(sheet, hex) && isOwn(hex)));
  const patches = (['fairway', ...HAZARDS] as const).flatMap((terrain) =>
    patchesOf([...near], (hex) => terrainAt(sheet, hex) === terrain).flatMap((patch) => {
      const hexes = patch.filter((hex) => near.has(hex) && !teeBox.includes(hex));
      if (hexes.length === 0) return [];
      const hex = lowest(hexes, offWay);
      return { hex, name: `${capitalize(terrain === 'fairway' ? terrain : HAZARD_NAMES[terrain])} at ${hexName(hex)}` };
    }),
  );
  return [
    { name: tees.length > 1 ? 'Tees' : 'Tee', hex: tees[0] },
    { name: 'Green and cup', hex: cup },
    ...patches
      .sort((a, b) => offWay(a.hex) - offWay(b.hex))
      .slice(0, MOST_PATCHES)
      .sort((a, b) => distance(a.hex, tees[0]) - distance(b.hex, tees[0])),
  ];
}
