/** Keeps areas and pages up to date after an edit. It changes only what the edit has outdated. */

import { disc } from '../../core/hex/figures';
import { isWholeOf } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { hasArea, hasShortGrass, type Owner, ownersOf, type Sheet, tileAt } from '../course/course';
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

/** Returns a sheet as an edit should leave it: with each hole on a page that holds it, and in an area that fits it. */
export const tidied = (before: Sheet, after: Sheet): Sheet =>
  withAreasAroundGrass(before, withMissingAreas(withPagesFollowed(after)));
