/** These functions pick many hexes at once. */

import { boxAround, inPolygon, type Point } from '../../core/geometry/plane';
import { flood, line } from '../../core/hex/figures';
import { contains, hexesIn } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { blockUnder, centerOf } from '../../core/hex/positions';
import { anchorsOf, hasShortGrass, type Owner, type Sheet, terrainAt, tileAt } from '../course/course';

/** Returns the joined hexes that count as the same terrain. */
export function sameTerrainAround(sheet: Sheet, start: Hex): Set<Hex> {
  const terrain = terrainAt(sheet, start);
  return flood(start, (hex) => contains(sheet, hex) && terrainAt(sheet, hex) === terrain);
}

export const hexesInPolygon = (sheet: Sheet, polygon: readonly Point[]): Hex[] =>
  hexesIn(blockUnder(boxAround(polygon), sheet)).filter((hex) => inPolygon(polygon, centerOf(hex)));

/** Returns a hole's area with its tees and cup. Without an area, the short grass along its line of play stands in. */
export function hexesOfOwner(sheet: Sheet, owner: Owner): Set<Hex> {
  const landmarks = anchorsOf(sheet, owner);
  const area = hexesIn(sheet).filter((hex) => tileAt(sheet, hex)?.area === owner);
  const hexes = new Set([...landmarks, ...area]);
  if (area.length > 0 || landmarks.length === 0) return hexes;
  const isGrass = (hex: Hex): boolean => hasShortGrass(sheet, hex);
  const grass = new Set<Hex>();
  for (const start of line(landmarks[0], landmarks[landmarks.length - 1])) {
    if (!grass.has(start)) for (const hex of flood(start, isGrass)) grass.add(hex);
  }
  return new Set([...hexes, ...grass]);
}
