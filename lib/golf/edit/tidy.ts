/** Keeps areas, pages and locks up to date after an edit. It changes only what the edit has outdated. */

import { disc } from '../../core/hex/figures';
import { isWholeOf } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { unlessSame } from '../../core/lists';
import {
  hasArea,
  hasShortGrass,
  type Owner,
  ownersOf,
  type Sheet,
  teesAndCupOf,
  terrainAt,
  tileAt,
} from '../course/course';
import { heldByLock, withLocks } from '../course/locks';
import { ownersOfAnchors, ownersOfGrass, pageTestFor, spread, withMissingAreas } from './areas';
import { withPagesFollowed } from './page-choice';
import { changedHexes, updateTiles } from './paint';

/** A hole takes ground that is nobody's up to this far from its grass. */
const VERGE = 2;

const keepsItsAreas = (before: Sheet, after: Sheet): boolean =>
  Boolean(after.paintedAreas) || !isWholeOf(before, after);

/** Gives fresh fairway and green to the hole whose grass they join, since they would play as rough in another's area. */
export function withNewGrassJoined(before: Sheet, after: Sheet): Sheet {
  if (keepsItsAreas(before, after)) return after;
  const isFresh = (hex: Hex): boolean => hasShortGrass(after, hex) && !hasShortGrass(before, hex);
  const fresh = changedHexes(before, after).filter(isFresh);
  const joined = fresh.flatMap(neighbors).flatMap((hex): [Hex, Owner][] => {
    const area = tileAt(before, hex)?.area ?? null;
    return area !== null && hasShortGrass(before, hex) ? [[hex, area]] : [];
  });
  const owners = spread(new Map(joined), isFresh);
  return updateTiles(after, fresh, (tile, hex) => ({ ...tile, area: owners.get(hex) ?? tile.area }));
}

const nearestOwners = (sheet: Sheet): Map<Hex, Owner> => spread(new Map(ownersOfGrass(sheet)), pageTestFor(sheet));

/** Ground that has come to lie nearest to another hole's grass goes to that hole. */
function withAreasAroundGrass(before: Sheet, after: Sheet): Sheet {
  if (keepsItsAreas(before, after)) return after;
  const anchorsBefore = ownersOfAnchors(before);
  const moved = [
    ...changedHexes(before, after).filter((hex) => hasShortGrass(before, hex) !== hasShortGrass(after, hex)),
    ...[...ownersOfAnchors(after).keys()].filter((hex) => !anchorsBefore.has(hex)),
  ];
  const withAreas = new Set<Owner | undefined>(ownersOf(after).filter((owner) => hasArea(after, owner)));
  if (moved.length === 0 || withAreas.size === 0) return after;
  const [was, now, grass] = [nearestOwners(before), nearestOwners(after), ownersOfGrass(after)];
  const verges = new Set(moved.filter((hex) => grass.has(hex)).flatMap((hex) => disc(hex, VERGE)));
  return updateTiles(after, now.keys(), (tile, hex) => {
    const owner = now.get(hex) as Owner;
    const isOutdated = tile.area === null ? verges.has(hex) : owner !== was.get(hex);
    return isOutdated && withAreas.has(owner) && !hasShortGrass(after, hex) ? { ...tile, area: owner } : tile;
  });
}

/** Returns where a lock's tees, cup or patch are after an edit, or null if they are gone. */
function lockAfter(before: Sheet, after: Sheet, lock: Hex): Hex | null {
  const index = before.holes.findIndex((hole) => teesAndCupOf(hole).includes(lock));
  if (index >= 0)
    return (before.holes[index].cup === lock ? after.holes[index].cup : after.holes[index].tees[0]) ?? null;
  const terrain = terrainAt(before, lock);
  const remains = (hex: Hex): boolean => terrainAt(after, hex) === terrain;
  if (remains(lock)) return lock;
  const isNew = (hex: Hex): boolean => remains(hex) && terrainAt(before, hex) !== terrain;
  return heldByLock(before, lock).find(remains) ?? changedHexes(before, after).find(isNew) ?? null;
}

function withLocksFollowed(before: Sheet, after: Sheet): Sheet {
  const { locked } = before;
  if (!locked || locked !== after.locked || !isWholeOf(before, after) || before.holes.length !== after.holes.length)
    return after;
  const followed = unlessSame(
    locked,
    locked.flatMap((lock) => lockAfter(before, after, lock) ?? []),
  );
  return followed === locked ? after : withLocks(after, followed);
}

/**
 * Returns a sheet as an edit should leave it: with each hole on a page that holds it and in an area that fits it, and
 * with each lock on what it held.
 */
export const tidied = (before: Sheet, after: Sheet): Sheet =>
  withAreasAroundGrass(before, withMissingAreas(withPagesFollowed(withLocksFollowed(before, after))));
