import { type Block, hexesIn, indexIn } from '../../core/hex/grid';
import type { Direction, Hex } from '../../core/hex/hex';
import { type Owner, type Sheet, teesOf, tileAt } from './course';
import { pageOfOwner } from './pages';
import { type Difficulty, isShortGrass, type Terrain, terrainOf } from './terrain';

/** The lie that a ball has on a hex. Null means out of bounds, whether the hex is painted so or is off the page. */
export type HexLie = Exclude<Terrain, 'out'> | null;

/** A page as the rules see it while one hole, or the range, is played at one difficulty. */
export interface Field extends Block {
  /** The lies of all hexes, row by row. */
  readonly lies: readonly HexLie[];
  readonly hills: readonly (Direction | null)[];
  readonly tees: readonly Hex[];
  /** The range has no cup. */
  readonly cup: Hex | null;
}

const cupOf = (sheet: Sheet, owner: Owner): Hex | null =>
  owner === 'range' ? null : (sheet.holes[owner]?.cup ?? null);

/** Returns the lie that one hex has for a hole or the range. */
export const lieFor = (sheet: Sheet, owner: Owner, difficulty: Difficulty, hex: Hex): HexLie =>
  lieOf(pageOfOwner(sheet, owner), owner, difficulty, hex, teesOf(sheet, owner).includes(hex));

function lieOf(sheet: Sheet, owner: Owner, difficulty: Difficulty, hex: Hex, isTee: boolean): HexLie {
  const tile = tileAt(sheet, hex);
  if (!tile) return null;
  if (hex === cupOf(sheet, owner)) return 'green';
  if (isTee) return 'fairway';
  const terrain = terrainOf(tile.wedges, difficulty);
  if (terrain === 'out') return null;
  const isForeign = tile.area !== null && tile.area !== owner;
  return isForeign && isShortGrass(terrain) ? 'rough' : terrain;
}

/** Spreading the block would give each field a hidden class of its own, and V8 would compile its readers anew. */
export const fieldIn = (
  { col, row, cols, rows }: Block,
  { lies, hills, tees, cup }: Omit<Field, keyof Block>,
): Field => ({
  col,
  row,
  cols,
  rows,
  lies,
  hills,
  tees,
  cup,
});

export function fieldOf(land: Sheet, owner: Owner, difficulty: Difficulty): Field {
  const sheet = pageOfOwner(land, owner);
  const tees = teesOf(sheet, owner);
  const teeSet = new Set(tees);
  const hexes = hexesIn(sheet);
  return fieldIn(sheet, {
    lies: hexes.map((hex) => lieOf(sheet, owner, difficulty, hex, teeSet.has(hex))),
    hills: hexes.map((hex) => tileAt(sheet, hex)?.hill ?? null),
    tees,
    cup: cupOf(sheet, owner),
  });
}

export function lieAt(field: Field, hex: Hex): HexLie {
  const index = indexIn(field, hex);
  return index < 0 ? null : field.lies[index];
}

/** Tells whether a ball can come to rest on a hex. */
export const isDry = (field: Field, hex: Hex): boolean => (lieAt(field, hex) ?? 'water') !== 'water';
