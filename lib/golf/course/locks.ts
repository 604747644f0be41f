/** A designer locks what the coach is to leave alone. A lock is one hex, and holds all that this hex is part of. */

import { cached } from '../../core/cache';
import { flood } from '../../core/hex/figures';
import { contains } from '../../core/hex/grid';
import { type Hex, neighbors } from '../../core/hex/hex';
import { hasShortGrass, type Sheet, terrainAt, tileAt } from './course';

/** Short grass around a tee that is no larger than this is its box. */
const LARGEST_TEE_BOX = 14;

/** Returns the box that a tee stands in, or no hexes if it stands on a fairway. */
export function teeBoxAt(sheet: Sheet, tee: Hex): Hex[] {
  const box = flood(tee, (hex) => hasShortGrass(sheet, hex));
  return box.size <= LARGEST_TEE_BOX ? [...box] : [];
}

/** Returns what a lock on a hex holds: a hole's tees, a slope in the rough, or else a patch, such as a green with its cup. */
export function heldByLock(sheet: Sheet, hex: Hex): Hex[] {
  const tees = sheet.holes.find((hole) => hole.tees.includes(hex))?.tees;
  if (tees) return [...new Set([...tees, ...tees.flatMap((tee) => teeBoxAt(sheet, tee))])];
  const terrain = terrainAt(sheet, hex);
  const isPart = (each: Hex): boolean =>
    contains(sheet, each) &&
    terrainAt(sheet, each) === terrain &&
    (terrain !== 'rough' || tileAt(sheet, each)?.hill !== null);
  return isPart(hex) ? [...flood(hex, isPart)] : [hex];
}

export const lockedHexesOf = cached((sheet: Sheet): ReadonlySet<Hex> => {
  const held = new Set<Hex>();
  for (const hex of sheet.locked ?? []) if (!held.has(hex)) for (const each of heldByLock(sheet, hex)) held.add(each);
  return held;
});

/** Adds to the locked hexes those that the edge of a locked patch runs through. */
export const lockedGroundOf = cached((sheet: Sheet): ReadonlySet<Hex> => {
  const fringeOf = (hex: Hex): Hex[] => {
    const terrain = terrainAt(sheet, hex);
    return terrain === 'rough' ? [] : neighbors(hex).filter((next) => tileAt(sheet, next)?.wedges.includes(terrain));
  };
  return new Set([...lockedHexesOf(sheet)].flatMap((hex) => [hex, ...fringeOf(hex)]));
});

/** A sheet without locks has no list either, as when it is read. Locks off the sheet are dropped. */
export function withLocks({ locked: _before, ...sheet }: Sheet, hexes: readonly Hex[]): Sheet {
  const locked = [...new Set(hexes)].filter((hex) => contains(sheet, hex));
  return locked.length > 0 ? { ...sheet, locked } : sheet;
}

/** Locks what a hex is part of, or unlocks it. */
export function toggleLock(sheet: Sheet, hex: Hex): Sheet {
  const { locked = [] } = sheet;
  const others = locked.filter((lock) => !heldByLock(sheet, lock).includes(hex));
  return withLocks(sheet, others.length < locked.length ? others : [...locked, hex]);
}
