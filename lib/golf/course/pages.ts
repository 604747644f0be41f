/** A page is a plain sheet that is cut from the land, so that rules, solver, coach and print need to know no more of it. */
import { cached } from '../../core/cache';
import { overlaps } from '../../core/geometry/plane';
import { type Block, blockOf, contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { boxOfBlock } from '../../core/hex/positions';
import { unlessSame, withFields } from '../../core/lists';
import { lowest } from '../../core/numbers';
import {
  anchorsOf,
  type Course,
  DRAFT_HOLE,
  type DrivingRange,
  type Hole,
  type Owner,
  type PageFrame,
  type Sheet,
  teesAndCupOf,
} from './course';
import type { Decoration } from './decorations/decorations';
import { boxOfDecoration } from './decorations/lines';
import { lockedHexesOf } from './locks';

export const namedPageOf = (land: Sheet, owner: Owner): number | undefined =>
  (owner === 'range' ? land.range : land.holes[owner])?.page;

/** Returns the page that an owner names, or else the first of those that hold most of its tees, its cup and its zones. */
export function pageIndexOf(land: Sheet, owner: Owner): number {
  const { pages } = land;
  if (!pages) return 0;
  const named = namedPageOf(land, owner);
  if (named !== undefined) return named;
  const anchors = anchorsOf(land, owner);
  return lowest([...pages.keys()], (index) => anchors.filter((hex) => !contains(pages[index], hex)).length);
}

/** A hole of another page keeps its place in the list, so that the others keep their numbers and their areas. */
const ELSEWHERE: Hole = { ...DRAFT_HOLE, offPage: 'elsewhere' };

const onlyIn = (frame: Block, hexes: readonly Hex[]): Hex[] => hexes.filter((hex) => contains(frame, hex));

function cutHole(hole: Hole, frame: Block): Hole {
  const [cup, marker] = [hole.cup, hole.marker].map((hex) => (hex !== null && contains(frame, hex) ? hex : null));
  const isWhole = teesAndCupOf(hole).every((hex) => contains(frame, hex));
  return withFields(hole, isWhole ? { marker } : { tees: onlyIn(frame, hole.tees), cup, marker, offPage: 'partly' });
}

function cutRange(range: DrivingRange, frame: Block): DrivingRange {
  const within = (hexes: readonly Hex[]): readonly Hex[] => unlessSame(hexes, onlyIn(frame, hexes));
  const zones = range.zones.map((zone) => withFields(zone, { hexes: within(zone.hexes) }));
  return withFields(range, { tees: within(range.tees), zones: unlessSame(range.zones, zones) });
}

/** A path or a drawing runs on beyond the page, but the last letters of a label would only puzzle. */
const showsOn = (frame: Block, decoration: Decoration): boolean =>
  decoration.kind === 'label'
    ? contains(frame, decoration.hex)
    : overlaps(boxOfDecoration(decoration), boxOfBlock(frame));

/** Returns a part of a sheet as a plain sheet. Only the owners that are `isHere` are played on it. */
export function cutOut(land: Sheet, block: Block, isHere: (owner: Owner) => boolean = () => true): Sheet {
  const [left, top] = [block.col - land.col, block.row - land.row];
  return {
    name: land.name,
    ...blockOf(block),
    tiles: land.tiles.slice(top, top + block.rows).map((tiles) => tiles.slice(left, left + block.cols)),
    holes: land.holes.map((hole, owner) => (isHere(owner) ? cutHole(hole, block) : ELSEWHERE)),
    range: land.range && isHere('range') ? cutRange(land.range, block) : null,
    decorations: land.decorations?.filter((each) => showsOn(block, each)) ?? [],
    // A lock beyond the block may hold a patch that reaches into it.
    locked: onlyIn(block, [...lockedHexesOf(land)]),
    extras: land.extras,
  };
}

const cutPage = (land: Sheet, frame: PageFrame, index: number): Sheet => ({
  ...cutOut(land, frame, (owner) => pageIndexOf(land, owner) === index),
  name: frame.name,
  extras: frame.extras,
});

/** Returns `page`, but made of the earlier cut's objects wherever they hold the same. */
function sharingWith(earlier: Sheet, page: Sheet): Sheet {
  const rows = page.tiles.map((tiles, row) => unlessSame(earlier.tiles[row], tiles));
  return withFields(earlier, {
    ...page,
    tiles: unlessSame(earlier.tiles, rows),
    holes: unlessSame(earlier.holes, page.holes),
    decorations: unlessSame(earlier.decorations ?? [], page.decorations ?? []),
    locked: unlessSame(earlier.locked ?? [], page.locked ?? []),
  });
}

/** A page that an edit leaves alone stays the same object, so that nothing that is known about it is worked out again. */
const latestCuts = new WeakMap<PageFrame, Sheet>();

const cutPages = cached((land: Sheet): readonly Sheet[] =>
  (land.pages ?? []).map((frame, index) => {
    const [earlier, page] = [latestCuts.get(frame), cutPage(land, frame, index)];
    return earlier ? sharingWith(earlier, page) : page;
  }),
);

/** Returns the pages of a sheet. A sheet without frames is its own only page. */
export function pagesOf(land: Sheet): readonly Sheet[] {
  if (!land.pages) return [land];
  const pages = cutPages(land);
  for (const [index, frame] of land.pages.entries()) latestCuts.set(frame, pages[index]);
  return pages;
}

/** Returns the page that a hole or the range is played on. */
export const pageOfOwner = (land: Sheet, owner: Owner): Sheet => pagesOf(land)[pageIndexOf(land, owner)];

/** A page together with its place in the course. */
export interface CoursePage {
  readonly sheet: Sheet;
  readonly sheetIndex: number;
  readonly pageIndex: number;
}

export const pagesOfCourse = ({ sheets }: Course): CoursePage[] =>
  sheets.flatMap((land, sheetIndex) => pagesOf(land).map((sheet, pageIndex) => ({ sheet, sheetIndex, pageIndex })));

/** A landscape is a sheet with several pages. */
export const isLandscape = ({ pages = [] }: Sheet): boolean => pages.length > 1;

/** Only the tees and zones on the range's page count. */
export function hasPlayableRange(land: Sheet): boolean {
  const { range } = pageOfOwner(land, 'range');
  return range !== null && range.tees.length > 0 && range.zones.some((zone) => zone.hexes.length > 0);
}
