import { gapToLine, nearestLine } from '../../core/geometry/lines';
import type { Point } from '../../core/geometry/plane';
import { flood } from '../../core/hex/figures';
import { allHexes } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { lowest, sum } from '../../core/numbers';
import {
  anchorsOf,
  hasArea,
  hasPlayableRange,
  hasShortGrass,
  isPlayable,
  type Owner,
  ownersOf,
  type Sheet,
  type Tile,
  tileAt,
} from '../course/course';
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

/** Spreads the owners outward, a ring at a time, over the hexes that pass the test. */
function spread(owners: Map<Hex, Owner>, passable: (hex: Hex) => boolean): void {
  for (const [hex, owner] of owners) {
    for (const next of neighbors(hex)) if (!owners.has(next) && passable(next)) owners.set(next, owner);
  }
}

/**
 * Gives every hex to a hole or the range. Each takes the fairways and greens joined to its tees and
 * cup, then the loose ones nearest its line of play, and then the rest of the ground goes to whichever is nearest.
 */
export function assignAreas(sheet: Sheet): Sheet {
  const owners = new Map(
    ownersOf(sheet).flatMap((owner) => anchorsOf(sheet, owner).map((hex) => [hex, owner] as const)),
  );
  const isMown = (hex: Hex): boolean => hasShortGrass(sheet, hex);
  spread(owners, isMown);
  const linesOfPlay = linesOfPlayOn(sheet);
  for (const start of linesOfPlay.length > 0 ? allHexes(sheet) : []) {
    if (owners.has(start) || !isMown(start)) continue;
    const island = [...flood(start, isMown)];
    const owner = nearestOwner(linesOfPlay, island);
    for (const hex of island) owners.set(hex, owner);
  }
  spread(owners, (hex) => tileAt(sheet, hex) !== undefined);
  return updateTiles(sheet, allHexes(sheet), (tile, hex) => ({ ...tile, area: owners.get(hex) ?? null }));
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
  return updateTiles(sheet, allHexes(sheet), (tile, hex) => {
    const proposed = tileAt(assigned, hex) as Tile;
    return lacking.has(proposed.area) ? proposed : tile;
  });
}

/** Gives every hex to the owner of the nearest line. */
export const shareOutAreas = (sheet: Sheet, lines: readonly LineOfPlay[]): Sheet =>
  updateTiles(sheet, allHexes(sheet), (tile, hex) => ({ ...tile, area: nearestLine(lines, centerOf(hex)).owner }));
