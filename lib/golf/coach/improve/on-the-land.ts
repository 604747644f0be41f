/** The coach works on a hole's page. This carries its work back to the sheet that the page was cut from. */
import { hexesIn } from '../../../core/hex/grid';
import { type Hex, neighbors } from '../../../core/hex/hex';
import type { HoleToSolve } from '../../analysis/hole-analysis';
import { anchorsOf, type Hole, ownersOf, type Sheet, terrainAt } from '../../course/course';
import { lockedGroundOf, lockedHexesOf } from '../../course/locks';
import { pageOfOwner } from '../../course/pages';
import { updateHole } from '../../edit/holes';
import { withPagesNamed } from '../../edit/page-choice';
import { changedHexes, restoreTiles, sameGround } from '../../edit/paint';
import { ownGroundOf } from '../own-ground';

export const onItsPage = (hole: HoleToSolve): HoleToSolve => ({
  ...hole,
  sheet: pageOfOwner(hole.sheet, hole.holeIndex),
});

/** Returns a hole's sheet with the ground, and the hole itself, as an edited copy of its page has them. */
export function withPageEdited({ sheet: land, holeIndex }: HoleToSolve, page: Sheet): Sheet {
  const before = pageOfOwner(land, holeIndex).holes[holeIndex];
  const changes = Object.entries(page.holes[holeIndex]).filter(([name, value]) => before[name as keyof Hole] !== value);
  return updateHole(restoreTiles(withPagesNamed(land), hexesIn(page), page), holeIndex, Object.fromEntries(changes));
}

/** Returns a test for the hole's own ground on its page. Where pages overlap, it leaves out what other pages' holes stand on. */
export function editableGroundOf(hole: HoleToSolve): (hex: Hex) => boolean {
  const { sheet: land, holeIndex } = hole;
  const page = pageOfOwner(land, holeIndex);
  const elsewhere = ownersOf(land).filter((owner) => pageOfOwner(land, owner) !== page);
  const taken = new Set(elsewhere.flatMap((owner) => anchorsOf(land, owner)));
  const isOwn = ownGroundOf(onItsPage(hole));
  return (hex) => isOwn(hex) && !taken.has(hex);
}

/** Tells whether an edit has left all that is locked as it was. A new pond must not run into a locked one either. */
export function keepsLocks(before: Sheet, after: Sheet): boolean {
  const [locked, ground] = [lockedHexesOf(before), lockedGroundOf(before)];
  const isJoined = (hex: Hex): boolean => {
    const terrain = terrainAt(after, hex);
    const isNew = terrain !== terrainAt(before, hex) && terrain !== 'rough';
    return isNew && neighbors(hex).some((next) => locked.has(next) && terrainAt(before, next) === terrain);
  };
  return !changedHexes(before, after, sameGround).some((hex) => ground.has(hex) || isJoined(hex));
}
