/** Keeps track of which page each hole, and the range, is played on. */
import { type Block, blockAround, contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { unlessSame, withFields } from '../../core/lists';
import { nearest } from '../../core/numbers';
import {
  anchorsOf,
  type DrivingRange,
  type Hole,
  type Owner,
  ownersOf,
  type PageFrame,
  type Sheet,
} from '../course/course';
import { namedPageOf, pageIndexOf } from '../course/pages';

export function withPageIndex<Played extends Hole | DrivingRange>(played: Played, page: number | undefined): Played {
  if (played.page === page) return played;
  const { page: _before, ...rest } = played;
  return (page === undefined ? rest : { ...rest, page }) as Played;
}

/** Gives each hole and the range the page that `choose` returns, or none of its own. */
export function choosePages(land: Sheet, choose: (owner: Owner) => number | undefined): Sheet {
  const holes = land.holes.map((hole, index) => withPageIndex(hole, choose(index)));
  const range = land.range && withPageIndex(land.range, choose('range'));
  return withFields(land, { holes: unlessSame(land.holes, holes), range });
}

export const playOnPage = (land: Sheet, owner: Owner, page: number): Sheet =>
  choosePages(land, (each) => (each === owner ? page : namedPageOf(land, each)));

export const ownersOnPage = (land: Sheet, index: number): Owner[] =>
  ownersOf(land).filter((owner) => pageIndexOf(land, owner) === index);

/** Returns the indexes of the pages that hold all of an owner's tees, its cup and its zones. */
export function pagesHolding(land: Sheet, owner: Owner): number[] {
  const { pages = [] } = land;
  const anchors = anchorsOf(land, owner);
  return [...pages.keys()].filter((index) => anchors.every((hex) => contains(pages[index], hex)));
}

/** Counts the hexes between some hexes and the nearest edge of a frame. */
function roomAround(hexes: readonly Hex[], frame: Block): number {
  const { col, row, cols, rows } = blockAround(hexes);
  const [left, top] = [col - frame.col, row - frame.row];
  return Math.min(left, top, frame.cols - cols - left, frame.rows - rows - top);
}

/** Returns the page that gives an owner the most room, or null if none holds it. */
export function roomiestPageFor(land: Sheet, owner: Owner): number | null {
  const { pages = [] } = land;
  const anchors = anchorsOf(land, owner);
  return nearest(pagesHolding(land, owner), (index) => -roomAround(anchors, pages[index]));
}

/** Moves whatever has left its page to one that holds it, if any does. It is the same sheet if nothing has to move. */
export function withPagesFollowed(land: Sheet): Sheet {
  return choosePages(land, (owner) => {
    const isOnItsPage = pagesHolding(land, owner).includes(pageIndexOf(land, owner));
    return (isOnItsPage ? null : roomiestPageFor(land, owner)) ?? namedPageOf(land, owner);
  });
}

/** A file may leave a hole's page open. Naming it keeps the hole there while other holes and the frames change. */
export const withPagesNamed = (land: Sheet): Sheet =>
  land.pages
    ? choosePages(land, (owner) => (anchorsOf(land, owner).length > 0 ? pageIndexOf(land, owner) : undefined))
    : land;

/** Replaces a sheet's frames, one for one. Null takes a frame away, and leaves its holes without a page of their own. */
export function withFrames({ pages: _before, ...land }: Sheet, frames: readonly (PageFrame | null)[]): Sheet {
  const kept = [...frames.keys()].filter((index) => frames[index] !== null);
  const pages = frames.filter((frame) => frame !== null);
  return choosePages(pages.length > 0 ? { ...land, pages } : land, (owner) => {
    const index = kept.indexOf(namedPageOf(land, owner) ?? -1);
    return index < 0 ? undefined : index;
  });
}
