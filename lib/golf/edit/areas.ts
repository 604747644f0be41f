import { cached } from '../../core/cache';
import { gapToLine, nearestLine } from '../../core/geometry/lines';
import type { Point } from '../../core/geometry/plane';
import { flood } from '../../core/hex/figures';
import { contains, hexesIn } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { lowest, sum } from '../../core/numbers';
import {
  anchorsOf,
  hasArea,
  hasShortGrass,
  isPlayable,
  type Owner,
  ownersOf,
  type Sheet,
  type Tile,
  tileAt,
} from '../course/course';
import { hasPlayableRange, pageOfOwner } from '../course/pages';
import { updateTiles } from './paint';

export interface LineOfPlay {
  readonly owner: Owner;
  readonly line: readonly Point[];
}

/** Each line runs straight from the first tee to the cup or the last zone, as far as those are there. */
export const linesOfPlayOn = (sheet: Sheet): LineOfPlay[] =>
  ownersOf(sheet).flatMap((owner) => {
    const anchors = anchorsOf(sheet, owner);
    return anchors.length === 0 ? [] : { owner, line: [anchors[0], anchors[anchors.length - 1]].map(centerOf) };
  });

/** Returns the owner of the line that a patch lies nearest to, on the whole. */
export const nearestOwner = (lines: readonly LineOfPlay[], patch: readonly Hex[]): Owner =>
  lowest(lines, ({ line }) => sum(patch.map((hex) => gapToLine(line, centerOf(hex))))).owner;

type Owners = Map<Hex, Owner>;

/** Spreads the owners outward, a ring at a time, over the hexes that pass the test. */
export function spread(owners: Owners, passable: (hex: Hex, owner: Owner) => boolean): Owners {
  for (const [hex, owner] of owners) {
    for (const next of neighbors(hex)) if (!owners.has(next) && passable(next, owner)) owners.set(next, owner);
  }
  return owners;
}

export function pageTestFor(sheet: Sheet): (hex: Hex, owner: Owner) => boolean {
  const pages = new Map(ownersOf(sheet).map((owner) => [owner, pageOfOwner(sheet, owner)]));
  return (hex, owner) => contains(pages.get(owner) ?? sheet, hex);
}

export const ownersOfAnchors = (sheet: Sheet): Owners =>
  new Map(ownersOf(sheet).flatMap((owner) => anchorsOf(sheet, owner).map((hex) => [hex, owner] as const)));

/** Adds to some owners the fairways and greens that are joined to theirs, and then the loose ones nearest their line of play. */
function withGrass(sheet: Sheet, owners: Owners): Owners {
  const isOnPage = pageTestFor(sheet);
  spread(owners, (hex, owner) => hasShortGrass(sheet, hex) && isOnPage(hex, owner));
  const linesOfPlay = linesOfPlayOn(sheet);
  const isLoose = (hex: Hex): boolean => !owners.has(hex) && hasShortGrass(sheet, hex);
  for (const start of hexesIn(sheet)) {
    const near = isLoose(start) ? linesOfPlay.filter(({ owner }) => isOnPage(start, owner)) : [];
    if (near.length === 0) continue;
    const island = [...flood(start, (hex) => isLoose(hex) && near.some(({ owner }) => isOnPage(hex, owner)))];
    const owner = nearestOwner(near, island);
    for (const hex of island) if (isOnPage(hex, owner)) owners.set(hex, owner);
  }
  return owners;
}

/** Says whose each tee, cup, zone, fairway and green is. Grass goes by its area, or else as `assignAreas` would share it out. */
export const ownersOfGrass = cached((sheet: Sheet): ReadonlyMap<Hex, Owner> => {
  const owners: Owners = new Map();
  for (const hex of hexesIn(sheet)) {
    const { area } = tileAt(sheet, hex) as Tile;
    if (area !== null && hasShortGrass(sheet, hex)) owners.set(hex, area);
  }
  return withGrass(sheet, new Map([...owners, ...ownersOfAnchors(sheet)]));
});

/** Gives every hex to a hole or the range whose page it is on: first the fairways and greens, and the rest by which is nearest. */
export function assignAreas(painted: Sheet): Sheet {
  const { paintedAreas, ...unmarked } = painted;
  const sheet = paintedAreas ? unmarked : painted;
  const owners = spread(withGrass(sheet, ownersOfAnchors(sheet)), pageTestFor(sheet));
  return updateTiles(sheet, hexesIn(sheet), (tile, hex) => ({ ...tile, area: owners.get(hex) ?? null }));
}

/**
 * Without areas, every green on a sheet counts as the player's own. So where a sheet is shared, each finished hole
 * that has no area gets the one that `assignAreas` would give it, and so does a range. It is the same sheet if none lacks one.
 */
export function withMissingAreas(sheet: Sheet): Sheet {
  const placed = ownersOf(sheet).filter((owner) =>
    owner === 'range' ? hasPlayableRange(sheet) : isPlayable(sheet.holes[owner]),
  );
  const lacking = new Set<Owner | null>(placed.filter((owner) => !hasArea(sheet, owner)));
  if (placed.length < 2 || lacking.size === 0) return sheet;
  const assigned = assignAreas(sheet);
  const shared = updateTiles(sheet, hexesIn(sheet), (tile, hex) => {
    const proposed = tileAt(assigned, hex) as Tile;
    return lacking.has(proposed.area) ? proposed : tile;
  });
  // A new area may have taken all that another hole had.
  return shared === sheet ? sheet : withMissingAreas(shared);
}

/** Gives every hex to the owner of the nearest line. */
export const shareOutAreas = (sheet: Sheet, lines: readonly LineOfPlay[]): Sheet =>
  updateTiles(sheet, hexesIn(sheet), (tile, hex) => ({ ...tile, area: nearestLine(lines, centerOf(hex)).owner }));
