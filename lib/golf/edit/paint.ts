import { hexesIn } from '../../core/hex/grid';
import { colOf, DIRECTIONS, type Direction, type Hex, hexAt, rowOf } from '../../core/hex/hex';
import { updateAt, withFields } from '../../core/lists';
import { type Course, type Owner, type Sheet, type Tile, tileAt } from '../course/course';
import { type Field, lieAt } from '../course/field';
import { type Difficulty, isOut, sameWedges, solid, type Terrain, terrainOf } from '../course/terrain';

export const updateSheet = (course: Course, index: number, change: (sheet: Sheet) => Sheet): Course =>
  withFields(course, { sheets: updateAt(course.sheets, index, change) });

export const sameGround = (a: Tile, b: Tile): boolean =>
  a === b || (a.hill === b.hill && a.isFaded === b.isFaded && sameWedges(a.wedges, b.wedges));

const sameTile = (a: Tile, b: Tile): boolean => a.area === b.area && sameGround(a, b);

/** Changes tiles, copying only the rows it touches. Hexes off the sheet are skipped. */
export function updateTiles(sheet: Sheet, hexes: Iterable<Hex>, change: (tile: Tile, hex: Hex) => Tile): Sheet {
  const rows = new Map<number, Tile[]>();
  for (const hex of hexes) {
    if (!tileAt(sheet, hex)) continue;
    const [col, row] = [colOf(hex) - sheet.col, rowOf(hex) - sheet.row];
    const tile = (rows.get(row) ?? sheet.tiles[row])[col];
    const changed = change(tile, hex);
    if (sameTile(tile, changed)) continue;
    const copy = rows.get(row) ?? [...sheet.tiles[row]];
    copy[col] = changed;
    rows.set(row, copy);
  }
  return rows.size === 0 ? sheet : { ...sheet, tiles: sheet.tiles.map((tiles, row) => rows.get(row) ?? tiles) };
}

/** Painting a whole hex also covers the pale grass of a neighbor. */
const covered = ({ hill, area }: Tile, terrain: Terrain): Tile => ({ wedges: solid(terrain), hill, area });

export const paintTerrain = (sheet: Sheet, hexes: Iterable<Hex>, terrain: Terrain): Sheet =>
  updateTiles(sheet, hexes, (tile) => covered(tile, terrain));

/** Repaints some wedges of a hex. Out of bounds takes a whole hex, and leaves rough where it gives way. */
export function withWedges(tile: Tile, terrain: Terrain, isPainted: (wedge: Direction) => boolean): Tile {
  if (!DIRECTIONS.some(isPainted)) return tile;
  if (DIRECTIONS.every(isPainted)) return covered(tile, terrain);
  const rest = terrain === 'out' ? solid('out') : isOut(tile.wedges) ? solid('rough') : tile.wedges;
  return { ...tile, wedges: DIRECTIONS.map((wedge) => (isPainted(wedge) ? terrain : rest[wedge])) };
}

export const paintWedge = (sheet: Sheet, hex: Hex, wedge: Direction, terrain: Terrain): Sheet =>
  updateTiles(sheet, [hex], (tile) => withWedges(tile, terrain, (each) => each === wedge));

export const paintHill = (sheet: Sheet, hexes: Iterable<Hex>, hill: Direction | null): Sheet =>
  updateTiles(sheet, hexes, (tile) => ({ ...tile, hill }));

export const paintArea = (sheet: Sheet, hexes: Iterable<Hex>, area: Owner | null): Sheet =>
  updateTiles(sheet, hexes, (tile) => ({ ...tile, area }));

/** Turns hexes back into flat rough. The area stays, as it says whose the ground is and not what is on it. */
export const eraseGround = (sheet: Sheet, hexes: Iterable<Hex>): Sheet =>
  updateTiles(sheet, hexes, (tile) => ({ ...covered(tile, 'rough'), hill: null }));

/** Undoes an edit on some hexes. */
export const restoreTiles = (sheet: Sheet, hexes: Iterable<Hex>, before: Sheet): Sheet =>
  updateTiles(sheet, hexes, (tile, hex) => tileAt(before, hex) ?? tile);

export const reassignAreas = (sheet: Sheet, reassign: (area: Owner) => Owner | null): Sheet =>
  updateTiles(sheet, hexesIn(sheet), (tile) => (tile.area === null ? tile : { ...tile, area: reassign(tile.area) }));

/** Returns the hexes whose tiles differ between two sheets of one size. Shared rows cost nothing. */
export function changedHexes(before: Sheet, after: Sheet, isSame = sameTile): Hex[] {
  return after.tiles.flatMap((tiles, row) =>
    tiles === before.tiles[row]
      ? []
      : tiles.flatMap((tile, col) =>
          isSame(tile, before.tiles[row][col]) ? [] : [hexAt(after.col + col, after.row + row)],
        ),
  );
}

/** Returns the sheet with every hex of a hole's page painted as what it counts as there, where another hole's fairway is rough. */
export const asPlayed = (sheet: Sheet, field: Field, difficulty: Difficulty): Sheet =>
  updateTiles(sheet, hexesIn(field), (tile, hex) => {
    const lie = lieAt(field, hex) ?? 'out';
    return lie === terrainOf(tile.wedges, difficulty) ? tile : { ...tile, wedges: solid(lie) };
  });
