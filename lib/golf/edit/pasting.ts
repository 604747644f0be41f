/** Cuts a part of a sheet, and finds where and as what it is pasted. */

import { blockAround, contains } from '../../core/hex/grid';
import { HEX_ZERO, type Hex, hexAt } from '../../core/hex/hex';
import { anchorsOf, ownersOf, type Sheet, teesAndCupOf, tileAt } from '../course/course';
import { sameWedges } from '../course/terrain';
import type { Clip } from './clipboard';
import { clearHexes, type Floating, floatCopy, holesWithin, lift, moveFloating } from './floating';
import { movePieces } from './move-pieces';
import { withPageIndex } from './page-choice';
import { reassignAreas } from './paint';

const OFF_THE_SHEET = hexAt(-1, -1);

/** Takes the ground and all that a drag would carry: whole holes, and the tees, cups and zones of others. */
export const cutHexes = (sheet: Sheet, hexes: ReadonlySet<Hex>): Sheet =>
  movePieces(clearHexes(sheet, hexes), (hex) => (hexes.has(hex) ? OFF_THE_SHEET : hex));

const piecesOn = ({ cols, rows, holes, range }: Sheet): string =>
  JSON.stringify([cols, rows, holes.map(teesAndCupOf), range?.tees, range?.zones.map((zone) => zone.hexes)]);

/** Over the sheet that it was cut from, a clip is as good as lifted: holes keep their numbers, and pieces their holes. */
function floatHome({ sheet: from, hexes }: Clip, onto: Sheet): Floating {
  const whole = holesWithin(from, hexes);
  const stayed = [...from.holes.keys()].filter((index) => !whole.includes(index));
  const holes = from.holes.map((hole, index) => {
    const now = onto.holes[stayed.indexOf(index)];
    return now
      ? { ...now, tees: hole.tees, cup: hole.cup, marker: now.marker ?? hole.marker }
      : withPageIndex(hole, undefined);
  });
  const { range: before } = from;
  const range = onto.range &&
    before && {
      ...onto.range,
      tees: before.tees,
      zones: onto.range.zones.map((zone, index) => ({ ...zone, hexes: before.zones[index].hexes })),
    };
  const renumbered = reassignAreas(onto, (area) => (area === 'range' ? area : (stayed[area] ?? null)));
  return {
    ...lift(from, hexes),
    base: { ...renumbered, holes, range },
    carriers: ownersOf(from).filter((owner) => anchorsOf(from, owner).some((hex) => hexes.has(hex))),
  };
}

/** Floats a clip at the place that it came from, over a sheet that has room for `mostHoles` more. */
export function floatClip(clip: Clip, onto: Sheet, mostHoles: number): Floating {
  const { sheet, hexes } = clip;
  const isHome = holesWithin(sheet, hexes).length <= mostHoles && piecesOn(cutHexes(sheet, hexes)) === piecesOn(onto);
  return isHome ? floatHome(clip, onto) : floatCopy(sheet, hexes, onto, mostHoles);
}

/** Places a paste that has no pointer to follow. It stays in place, unless the same ground is there already and would hide it. */
export function floatAside(floating: Floating): Floating {
  const { base, pivot, cells } = floating;
  const { cols, rows } = blockAround(cells.map(({ hex }) => hex));
  const clear = [hexAt(cols + 1, 0), hexAt(-cols - 1, 0), hexAt(0, rows + 1), hexAt(0, -rows - 1)];
  const overlapping = [hexAt(2, 1), hexAt(-2, -1), hexAt(4, 2), hexAt(-4, -2)];
  const places = [HEX_ZERO, ...clear, ...overlapping].map((to) => moveFloating(floating, HEX_ZERO, to));
  const middle = moveFloating(floating, pivot, hexAt(base.cols >> 1, base.rows >> 1));
  const fits = (moved: Floating): boolean => moved.cells.every(({ hex }) => contains(base, hex));
  const shows = (moved: Floating): boolean =>
    contains(base, moved.pivot) &&
    moved.cells.some(({ hex, tile }) => !sameWedges(tile.wedges, tileAt(base, hex)?.wedges ?? tile.wedges));
  const visible = [...places, middle].filter(shows);
  return visible.find(fits) ?? visible[0] ?? (fits(floating) ? floating : middle);
}
