/** Tells what belongs to a hole from the land that it lies in. */

import { gapToLine, lengthOfLine } from '../../../core/geometry/lines';
import { disc, line, patchesOf } from '../../../core/hex/figures';
import { type Hex, neighbors } from '../../../core/hex/hex';
import { centerOf } from '../../../core/hex/positions';
import {
  hexesOfWedges,
  hexOfWedge,
  patchesOfWedges,
  type Wedge,
  wedgesBeside,
  wedgesOfHex,
} from '../../../core/hex/wedges';
import { type Sheet, teesAndCupOf, tileAt } from '../../course/course';
import type { Terrain } from '../../course/terrain';
import { ownersOfGrass } from '../areas';
import { terrainOfWedge } from '../paint-shapes';

export interface Patch {
  readonly terrain: Terrain;
  readonly wedges: readonly Wedge[];
}

/** Grass that is farther than this from the straight line, and than half its length, is a stray and no way to the cup. */
const STRAY = 6;

/** A bunker or a hill lies mostly within this many hexes of its hole's grass or line. */
const REACH = 3;

/** A larger stretch of sand or hills, in hexes, is part of the land. */
const LARGEST = 70;

/** Sand that lies along water or the sheet's edge is a beach, unless it has fewer hexes than this. */
const SMALLEST_BEACH = 16;

/** A pond or a tree is the hole's only if the hole lies around this much of its rim. */
const ENCLOSED = 0.6;

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

/** Returns the patches of some terrains that have a wedge in one of the hexes. */
export const patchesAt = (
  sheet: Sheet,
  hexes: readonly Hex[],
  terrains: readonly Terrain[],
  isOpen: (hex: Hex) => boolean,
): Patch[] =>
  terrains.flatMap((terrain) =>
    patchesOfWedges(
      hexes.flatMap(wedgesOfHex),
      (wedge) => terrainOfWedge(sheet, wedge) === terrain && isOpen(hexOfWedge(wedge)),
    ).map((wedges) => ({ terrain, wedges })),
  );

/** Returns a test for the hexes that hold no grass, tee, cup or zone of anyone but this hole. */
export const notAnothers =
  (sheet: Sheet, index: number) =>
  (hex: Hex): boolean =>
    (ownersOfGrass(sheet).get(hex) ?? index) === index;

const straightLineOf = (sheet: Sheet, index: number): [Hex, Hex] => {
  const pieces = teesAndCupOf(sheet.holes[index]);
  return [pieces[0], pieces[pieces.length - 1]];
};

export function grassOf(sheet: Sheet, index: number): Hex[] {
  const owners = ownersOfGrass(sheet);
  const direct = straightLineOf(sheet, index).map(centerOf);
  const reach = Math.max(STRAY, lengthOfLine(direct) / 2);
  const pieces = teesAndCupOf(sheet.holes[index]);
  return patchesOf(owners.keys(), (hex) => owners.get(hex) === index)
    .filter((patch) => patch.some((hex) => pieces.includes(hex) || gapToLine(direct, centerOf(hex)) <= reach))
    .flat();
}

/** Returns the hexes near a hole that are no nearer to another hole's grass. */
function surroundingsOf(sheet: Sheet, index: number, grass: readonly Hex[]): Set<Hex> {
  const owners = ownersOfGrass(sheet);
  const near = new Set([...grass, ...line(...straightLineOf(sheet, index))].flatMap((hex) => disc(hex, REACH)));
  const nearestOwner = (hex: Hex): unknown => owners.get(disc(hex, REACH).find((each) => owners.has(each)) ?? hex);
  return new Set([...near].filter((hex) => (nearestOwner(hex) ?? index) === index));
}

export interface Hazards {
  readonly patches: readonly Patch[];
  readonly hills: readonly (readonly Hex[])[];
}

/** Returns the bunkers and hills around a hole's grass, and the ponds and trees within it. */
export function hazardsOf(sheet: Sheet, index: number, grass: readonly Hex[]): Hazards {
  const isOpen = notAnothers(sheet, index);
  const near = surroundingsOf(sheet, index, grass);
  const isOwn = (hexes: readonly Hex[]): boolean =>
    hexes.length <= LARGEST && shareOf(hexes, (hex) => near.has(hex)) > 0.5;
  const rimOf = ({ terrain, wedges }: Patch): Wedge[] =>
    wedges.flatMap(wedgesBeside).filter((wedge) => terrainOfWedge(sheet, wedge) !== terrain);
  const isBeach = (patch: Patch): boolean =>
    hexesOfWedges(patch.wedges).length >= SMALLEST_BEACH &&
    shareOf(rimOf(patch), (wedge) => (terrainOfWedge(sheet, wedge) ?? 'water') === 'water') > 1 - ENCLOSED;
  const bunkers = patchesAt(sheet, [...near], ['sand'], isOpen).filter(
    (patch) => isOwn(hexesOfWedges(patch.wedges)) && !isBeach(patch),
  );
  const hole = new Set(
    [...patchesAt(sheet, grass, ['fairway', 'green'], isOpen), ...bunkers].flatMap(({ wedges }) => wedges),
  );
  const enclosed = patchesAt(sheet, [...grass, ...grass.flatMap(neighbors)], ['trees', 'water'], isOpen).filter(
    (patch) => isOwn(hexesOfWedges(patch.wedges)) && shareOf(rimOf(patch), (wedge) => hole.has(wedge)) > ENCLOSED,
  );
  const hills = patchesOf(near, (hex) => isOpen(hex) && (tileAt(sheet, hex)?.hill ?? null) !== null).filter(isOwn);
  return { patches: [...bunkers, ...enclosed], hills };
}
