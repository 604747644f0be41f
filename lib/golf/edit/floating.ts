/** Floating ground has been lifted off a sheet or pasted onto one. It can be moved and turned without harm to what lies beneath. */

import { disc, mirror, mirrorDirection, rotate } from '../../core/hex/figures';
import { blockAround, contains } from '../../core/hex/grid';
import { DIRECTIONS, type Direction, type Hex, hexAt, shift, turn } from '../../core/hex/hex';
import { type Hole, hasShortGrass, type Owner, type Sheet, type Tile, teesAndCupOf, tileAt } from '../course/course';
import type { Decoration } from '../course/decorations/decorations';
import { isShortGrass } from '../course/terrain';
import {
  addDecorations,
  isWithin,
  mirroredDecoration,
  shifted,
  turnedDecoration,
  withoutDecorations,
} from './decorations';
import { keepHoles } from './holes';
import { movePieces } from './move-pieces';
import { withPageIndex } from './page-choice';
import { eraseGround, updateTiles } from './paint';

interface Cell {
  readonly source: Hex;
  readonly hex: Hex;
  /** Its area is null where the ground beneath keeps its own. */
  readonly tile: Tile;
}

export interface Floating {
  /** The sheet without the floating ground. Pieces that are carried along still stand at their source. */
  readonly base: Sheet;
  readonly cells: readonly Cell[];
  /** The decorations that lie wholly on the floating ground. */
  readonly decorations: readonly Decoration[];
  readonly pivot: Hex;
  readonly carriers: readonly Owner[];
  /** The holes, and the range, that lie wholly on the floating ground. If there are any, it gives way to the others. */
  readonly whole: readonly Owner[];
}

/** Returns the holes whose tees and cup all lie among the hexes. */
export const holesWithin = (sheet: Sheet, hexes: ReadonlySet<Hex>): number[] =>
  [...sheet.holes.keys()].filter((index) => {
    const landmarks = teesAndCupOf(sheet.holes[index]);
    return landmarks.length > 0 && landmarks.every((hex) => hexes.has(hex));
  });

function middleHex(hexes: Iterable<Hex>): Hex {
  const { col, row, cols, rows } = blockAround(hexes);
  return hexAt(col + (cols >> 1), row + (rows >> 1));
}

/** `areas` says which areas come along, and as whose. */
function cellsOf(sheet: Sheet, hexes: ReadonlySet<Hex>, areas: ReadonlyMap<Owner | null, Owner>): Cell[] {
  return [...hexes].flatMap((hex) => {
    const tile = tileAt(sheet, hex);
    return tile ? [{ source: hex, hex, tile: { ...tile, area: areas.get(tile.area) ?? null } }] : [];
  });
}

const decorationsWithin = ({ decorations = [] }: Sheet, hexes: ReadonlySet<Hex>): Decoration[] =>
  decorations.filter((each) => isWithin(each, hexes));

const bared = (sheet: Sheet, hexes: ReadonlySet<Hex>): Sheet =>
  withoutDecorations(eraseGround(sheet, hexes), (each) => isWithin(each, hexes));

export function lift(sheet: Sheet, hexes: ReadonlySet<Hex>): Floating {
  const hasRange = sheet.range?.tees.length && sheet.range.tees.every((tee) => hexes.has(tee));
  const whole: Owner[] = [...holesWithin(sheet, hexes), ...(hasRange ? ['range' as const] : [])];
  const base = updateTiles(bared(sheet, hexes), hexes, (tile) =>
    tile.area !== null && whole.includes(tile.area) ? { ...tile, area: null } : tile,
  );
  const cells = cellsOf(sheet, hexes, new Map(whole.map((owner) => [owner, owner])));
  return {
    base,
    cells,
    decorations: decorationsWithin(sheet, hexes),
    pivot: middleHex(hexes),
    carriers: [...sheet.holes.keys(), 'range'],
    whole,
  };
}

/** Floats part of one sheet over another. Holes that lie wholly in it come along as new ones, up to `mostHoles`. */
export function floatCopy(from: Sheet, hexes: ReadonlySet<Hex>, onto: Sheet, mostHoles: number): Floating {
  const copied = holesWithin(from, hexes).slice(0, mostHoles);
  const areas = new Map(copied.map((index, order) => [index, onto.holes.length + order]));
  const holes = copied.map((index): Hole => {
    const hole = withPageIndex(from.holes[index], undefined);
    return { ...hole, marker: hole.marker !== null && hexes.has(hole.marker) ? hole.marker : null };
  });
  return {
    base: { ...onto, holes: [...onto.holes, ...holes] },
    cells: cellsOf(from, hexes, areas),
    decorations: decorationsWithin(from, hexes),
    pivot: middleHex(hexes),
    carriers: [...areas.values()],
    whole: [...areas.values()],
  };
}

function reshape(
  floating: Floating,
  move: (hex: Hex, pivot: Hex) => Hex,
  redirect: (direction: Direction) => Direction,
  carry: (decoration: Decoration, pivot: Hex) => Decoration,
): Floating {
  const sourceWedges = DIRECTIONS.map((wedge) => DIRECTIONS.findIndex((source) => redirect(source) === wedge));
  const cells = floating.cells.map(({ source, hex, tile }) => ({
    source,
    hex: move(hex, floating.pivot),
    tile: {
      ...tile,
      wedges: sourceWedges.map((wedge) => tile.wedges[wedge]),
      hill: tile.hill === null ? null : redirect(tile.hill),
    },
  }));
  return { ...floating, cells, decorations: floating.decorations.map((each) => carry(each, floating.pivot)) };
}

/** Turns the ground by 60° clockwise. */
export const turnFloating = (floating: Floating): Floating =>
  reshape(floating, rotate, (direction) => turn(direction, 1), turnedDecoration);

export const mirrorFloating = (floating: Floating): Floating =>
  reshape(floating, mirror, mirrorDirection, mirroredDecoration);

export const moveFloating = (floating: Floating, from: Hex, to: Hex): Floating => ({
  ...floating,
  cells: floating.cells.map((cell) => ({ ...cell, hex: shift(cell.hex, from, to) })),
  decorations: floating.decorations.map((each) => shifted(each, from, to)),
  pivot: shift(floating.pivot, from, to),
});

export const hexesOfFloating = ({ cells, base }: Floating): Set<Hex> =>
  new Set(cells.map(({ hex }) => hex).filter((hex) => contains(base, hex)));

/** A ball that misses a fairway lands this near it, so the ground there is part of the hole. */
const VERGE = 2;

/** A hole that is laid over another leaves it its fairway and green, and puts only its own such grass beside them. */
function givesWay({ base, whole }: Floating, { hex, tile }: Cell): boolean {
  if (whole.length === 0) return false;
  const owner = tileAt(base, hex)?.area ?? null;
  if (owner === null || whole.includes(owner))
    return hasShortGrass(base, hex) && tile.wedges.every((wedge) => wedge === 'rough');
  const reach = tile.area === null || tile.wedges.some(isShortGrass) ? 0 : VERGE;
  return disc(hex, reach).some((near) => tileAt(base, near)?.area === owner && hasShortGrass(base, near));
}

/** Tells whether some of the floating fairway or green would be lost under that of another hole. */
export const losesGrass = (floating: Floating): boolean =>
  floating.cells.some((cell) => cell.tile.wedges.some(isShortGrass) && givesWay(floating, cell));

/** Returns the sheet with the floating ground set down where it now is. */
export function setDown(floating: Floating): Sheet {
  const { base, cells, decorations, carriers } = floating;
  const tiles = new Map(cells.filter((cell) => !givesWay(floating, cell)).map(({ hex, tile }) => [hex, tile]));
  const targets = new Map(cells.map(({ source, hex }) => [source, hex]));
  const ground = updateTiles(base, tiles.keys(), (beneath, hex) => {
    const tile = tiles.get(hex) as Tile;
    return { ...tile, area: tile.area ?? beneath.area };
  });
  return movePieces(addDecorations(ground, decorations), (hex, owner) =>
    carriers.includes(owner) ? (targets.get(hex) ?? hex) : hex,
  );
}

/** Erases the ground, and removes the holes and decorations that lie wholly in it. */
export function clearHexes(sheet: Sheet, hexes: ReadonlySet<Hex>): Sheet {
  const whole = holesWithin(sheet, hexes);
  const erased = bared(sheet, hexes);
  const others = [...sheet.holes.keys()].filter((index) => !whole.includes(index));
  return whole.length === 0 ? erased : keepHoles(erased, others);
}
