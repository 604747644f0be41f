/** Gives each slot a page. That comes before any tuning, since the edge of a page is out of bounds. */

import { LIMITS } from '../../../core/file/limits';
import { inset } from '../../../core/geometry/plane';
import { type Block, fitsIn, type GridSize, holds, isWholeOf, sharedBlock } from '../../../core/hex/grid';
import { COLUMN_PITCH } from '../../../core/hex/positions';
import { anchorsOf, type Owner, ownersOf, type PageFrame, type Sheet } from '../../course/course';
import { namedPageOf } from '../../course/pages';
import { pagesAround } from '../../edit/fit-pages';
import { frameAt, framesOf } from '../../edit/frames';
import { choosePages, withPagesNamed } from '../../edit/page-choice';
import { boxNeededFor } from './flaws';
import type { Slot } from './slot';

/** A slot may do without this many hexes of its margin, where that saves a page. */
const GIVE = 0.8;

/** Returns the pages that a land keeps. One that has no frames is a page if it fits the paper, or is played on. */
export function pagesKeptBy(land: Sheet, sizes: readonly GridSize[]): readonly PageFrame[] {
  const isPlayedOn = ownersOf(land).some((owner) => anchorsOf(land, owner).length > 0);
  return land.pages || isPlayedOn || sizes.some((size) => fitsIn(land, size)) ? framesOf(land) : [];
}

function blockNeededFor(slot: Slot, land: Block): Block {
  const { x, y, width, height } = inset(boxNeededFor([slot]), GIVE);
  const [col, row] = [Math.floor(x / COLUMN_PITCH), Math.floor(y)];
  return sharedBlock(
    { col, row, cols: Math.ceil((x + width) / COLUMN_PITCH) - col, rows: Math.ceil(y + height) - row },
    land,
  );
}

/** A slot goes on a page that the land has already, if one holds it. Returns null if the sheet would have too many pages. */
export function withPagesFor(land: Sheet, slots: ReadonlyMap<Owner, Slot>, sizes: readonly GridSize[]): Sheet | null {
  const kept = pagesKeptBy(land, sizes);
  const needs = [...slots].map(([owner, slot]) => ({ owner, block: blockNeededFor(slot, land) }));
  const onKept = new Map(needs.map(({ owner, block }) => [owner, kept.findIndex((page) => holds(page, block))]));
  const added = pagesAround(
    needs.filter(({ owner }) => onKept.get(owner) === -1),
    sizes,
    land,
  );
  const pages = [...kept, ...added.map(({ block }) => frameAt(block))];
  if (!land.pages && pages.length === 1 && isWholeOf(pages[0], land)) return land;
  if (pages.length > LIMITS.sheetPages) return null;
  const framed = withPagesNamed({ ...land, pages });
  return choosePages(framed, (owner) => {
    const index = added.findIndex(({ owners }) => owners.includes(owner));
    return index < 0 ? (onKept.get(owner) ?? namedPageOf(framed, owner)) : kept.length + index;
  });
}
