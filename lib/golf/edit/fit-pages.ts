/** Frames all that is played on a sheet on as few pages as can be. */
import {
  type Block,
  blockAround,
  blockAroundAll,
  fitsIn,
  type GridSize,
  growBlock,
  holds,
  resizedBlock,
  sharedBlock,
  slideInto,
} from '../../core/hex/grid';
import { distance } from '../../core/hex/hex';
import { unlessSame, withFields } from '../../core/lists';
import { lowest } from '../../core/numbers';
import type { PaperName } from '../../core/print/paper';
import { anchorsOf, type Course, type Owner, ownersOf, type PageFrame, type Sheet, teesOf } from '../course/course';
import { pageIndexOf, pageOfOwner } from '../course/pages';
import { pageSizesFor } from '../course/sheet-for-paper';
import { rulesOf } from '../rules/house-rules';
import type { Rules } from '../rules/rulebook';
import { frameAt, framesOf } from './frames';
import { hexesInPlay, WIND_ROOM } from './hole-crop';
import { choosePages, withFrames } from './page-choice';

/** A hole gets as much room around its grass as the wind can use, or down to this much where that saves a page. */
const LEAST_ROOM = 2;

/** An owner, and the block that its page has to hold. */
export interface Need {
  readonly owner: Owner;
  readonly block: Block;
}

export interface FittedPage {
  readonly owners: readonly Owner[];
  readonly block: Block;
}

/** Lists the largest groups that share a page. Each is framed with its left and top edges on those of some of its needs. */
function groupsAmong(needs: readonly Need[], sizes: readonly GridSize[]): Need[][] {
  const frames = needs.flatMap(({ block: { col } }) =>
    needs.flatMap(({ block: { row } }) => sizes.map((size) => ({ ...size, col, row }))),
  );
  const groups = [
    ...frames.map((frame) => needs.filter(({ block }) => holds(frame, block))),
    ...needs.map((need) => [need]),
  ];
  const largest: Need[][] = [];
  for (const group of groups.sort((a, b) => b.length - a.length))
    if (!largest.some((other) => group.every((need) => other.includes(need)))) largest.push(group);
  return largest;
}

/** Returns the fewest groups that take in all the needs, or null if that is more than `most`. */
function fewestGroups(needs: readonly Need[], groups: readonly Need[][], most: number): Need[][] | null {
  if (needs.length === 0) return [];
  if (needs.length > most * groups[0].length) return null;
  const groupsWith = (need: Need): Need[][] => groups.filter((group) => group.includes(need));
  let best: Need[][] | null = null;
  // The need with the fewest choices keeps the search narrow.
  for (const group of groupsWith(lowest(needs, (need) => groupsWith(need).length))) {
    const left = needs.filter((need) => !group.includes(need));
    const rest: Need[][] | null = fewestGroups(left, groups, (best?.length ?? most + 1) - 2);
    if (rest) best = [needs.filter((need) => group.includes(need)), ...rest];
  }
  return best;
}

/** Gives a block a page with the paper's size, turned the way that leaves more room. One too large for that gets a larger page. */
function frameAround(block: Block, sizes: readonly GridSize[], land: Block): Block {
  const { cols, rows } = lowest(sizes, (size) => Math.max(block.cols / size.cols, block.rows / size.rows));
  return slideInto(resizedBlock(block, { cols: Math.max(cols, block.cols), rows: Math.max(rows, block.rows) }), land);
}

/** Returns as few pages as hold all the needs, in the order of their first owners. */
export function pagesAround(needs: readonly Need[], sizes: readonly GridSize[], land: Block): FittedPage[] {
  return (fewestGroups(needs, groupsAmong(needs, sizes), needs.length) as Need[][])
    .sort((a, b) => needs.indexOf(a[0]) - needs.indexOf(b[0]))
    .map((group) => ({
      owners: group.map(({ owner }) => owner),
      block: frameAround(blockAroundAll(group.map(({ block }) => block)), sizes, land),
    }));
}

/** A page's name goes to the new page that has the first of its holes. */
function withNames(before: Sheet, pages: readonly FittedPage[]): PageFrame[] {
  const unused = new Set(before.pages);
  return pages.map(({ owners, block }) => {
    const earlier = owners.flatMap((owner) => before.pages?.[pageIndexOf(before, owner)] ?? []);
    return { ...frameAt(block), ...earlier.find((frame) => unused.delete(frame)), ...block };
  });
}

/** A cup that is nearer than this to its page's edge loses too many balls there. */
const CUP_ROOM = 3;

function liesWell(land: Sheet, owner: Owner): boolean {
  const [page, tees] = [pageOfOwner(land, owner), teesOf(land, owner)];
  return anchorsOf(land, owner).every((hex) =>
    holds(page, growBlock(blockAround([hex]), tees.includes(hex) ? 0 : CUP_ROOM, land)),
  );
}

/** Grass within this many hexes of a tee is its box. */
const TEE_BOX = 2;

/** Returns the block that an owner needs for some room. No ball lands on a tee box, so that gets less. */
function roomFor(land: Sheet, owner: Owner, rules: Rules): (room: number) => Block {
  const tees = teesOf(land, owner);
  const landedOn = hexesInPlay(land, owner, rules).filter((hex) => tees.every((tee) => distance(tee, hex) > TEE_BOX));
  const [around, inPlay] = [blockAround(anchorsOf(land, owner)), blockAround(landedOn)];
  return (room) =>
    blockAroundAll([
      growBlock(around, room - 1, land),
      ...(landedOn.length > 0 ? [growBlock(inPlay, room, land)] : []),
    ]);
}

function fitPages(before: Sheet, sizes: readonly GridSize[], rules: Rules): Sheet {
  const land = withFrames(before, []);
  const owners = ownersOf(land).filter((owner) => anchorsOf(land, owner).length > 0);
  if (owners.length === 0) return before;
  const blocksFor = owners.map((owner) => roomFor(land, owner, rules));
  // A hole that lies well on its page can do with the room that it has there, so fitting adds no page to ones that fit.
  const least = owners.map((owner, index) =>
    sharedBlock(blocksFor[index](LEAST_ROOM), liesWell(before, owner) ? pageOfOwner(before, owner) : land),
  );
  const pagesWithRoom = (room: number): FittedPage[] => {
    const needs = owners.map((owner, index) => {
      const roomy = blocksFor[index](room);
      const isPossible = room > LEAST_ROOM && sizes.some((size) => fitsIn(roomy, size));
      return { owner, block: isPossible ? roomy : least[index] };
    });
    return pagesAround(needs, sizes, land);
  };
  const rooms = Array.from({ length: WIND_ROOM - LEAST_ROOM + 1 }, (_, less) => WIND_ROOM - less);
  const pages = lowest(rooms.map(pagesWithRoom), ({ length }) => length);
  const fitsAlready =
    framesOf(before).every((frame) => sizes.some((size) => fitsIn(frame, size))) &&
    owners.every((owner) => liesWell(before, owner));
  if (fitsAlready && framesOf(before).length <= pages.length) return before;
  return choosePages({ ...land, pages: withNames(before, pages) }, (owner) =>
    owners.includes(owner) ? pages.findIndex((page) => page.owners.includes(owner)) : undefined,
  );
}

/** Sheets whose pages fit the paper, and could not be fewer, are left as they are. */
export function fitCourse(course: Course, paper: PaperName): Course {
  const sizes = Object.values(pageSizesFor(paper));
  const sheets = course.sheets.map((sheet) => fitPages(sheet, sizes, rulesOf(course)));
  return withFields(course, { sheets: unlessSame(course.sheets, sheets) });
}
