/** Edits of a sheet's pages. The land grows wherever a frame reaches beyond it. */

import { ORIGIN } from '../../core/drawing/paths';
import { LIMITS } from '../../core/file/limits';
import { dot, gap, middleOf, minus, type Point } from '../../core/geometry/plane';
import {
  type Block,
  blockAround,
  blockAroundAll,
  blockAtA1,
  blockOf,
  firstAndLastOf,
  type GridSize,
  hexCountOf,
  hexesIn,
  holds,
  isWholeOf,
  resizedBlock,
  sharedBlock,
  slideInto,
} from '../../core/hex/grid';
import { boxOfBlock } from '../../core/hex/positions';
import { updateAt, withFields } from '../../core/lists';
import { nearest } from '../../core/numbers';
import { anchorsOf, isPainted, ownersOf, type PageFrame, type Sheet, tileAt } from '../course/course';
import { hexesOfDecoration } from '../course/decorations/decorations';
import { ownersOnPage, withFrames, withPagesFollowed, withPagesNamed } from './page-choice';
import { type Growth, grownBlock, resizeSheet } from './sheets';

export const SIDES = ['left', 'right', 'top', 'bottom'] as const;
export type Side = (typeof SIDES)[number];

export const frameAt = (block: Block): PageFrame => ({ name: '', ...blockOf(block), extras: {} });

/** A sheet without frames has one all around it. */
export const framesOf = (land: Sheet): readonly PageFrame[] => land.pages ?? [frameAt(land)];

/** Columns come and go in pairs on the left, as one alone would move the ground half a hex down. */
function growthTo(land: GridSize, { col, row, cols, rows }: Block): Growth {
  const left = -(col - Math.abs(col % 2));
  return { left, right: col + cols - land.cols, top: -row, bottom: row + rows - land.rows };
}

/** Moves a frame as little as it takes for the land to stay within the limit. */
export function withinReach({ cols, rows }: GridSize, frame: Block): Block {
  const most = LIMITS.sheetSide;
  const [left, top] = [most - cols - ((most - cols) % 2), most - rows];
  const size = { cols: Math.min(frame.cols, most - 1), rows: Math.min(frame.rows, most) };
  return slideInto({ ...frame, ...size }, { col: -left, row: -top, cols: left + most, rows: top + most });
}

/** Puts the frame with this index, which may be a new one, on a block. Holes that it leaves go to a page that holds them. */
export function placeFrame(before: Sheet, index: number, wanted: Block): Sheet {
  const block = holds(before, wanted) ? blockOf(wanted) : withinReach(before, wanted);
  const frames = framesOf(before);
  if (frames[index] && withFields(frames[index], block) === frames[index]) return before;
  const framed = withPagesNamed({ ...before, pages: frames });
  const growth = growthTo(before, blockAroundAll([before, block]));
  const land = holds(before, block) ? framed : resizeSheet(framed, growth);
  const frame = { ...(frames[index] ?? frameAt(block)), ...grownBlock(block, growth) };
  return withPagesFollowed({ ...land, pages: framesOf(land).toSpliced(index, 1, frame) });
}

/** A new page has to show this share of ground that no other page does. */
const LEAST_NEW_SHARE = 0.25;

const isMostlyFree = (frames: readonly Block[], block: Block): boolean =>
  frames.every((frame) => hexCountOf(sharedBlock(frame, block)) <= (1 - LEAST_NEW_SHARE) * hexCountOf(block));

const STEPS: Record<Side, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  top: { x: 0, y: -1 },
  bottom: { x: 0, y: 1 },
};

/** Returns the place for a page of the same size beside another, or null if it is taken or beyond the limit. */
export function placeBeside(land: Sheet, index: number, side: Side): Block | null {
  const frames = framesOf(land);
  const { col, row, cols, rows } = frames[index];
  const { x: across, y: down } = STEPS[side];
  const block = withinReach(land, { col: col + across * cols, row: row + down * rows, cols, rows });
  return frames.length < LIMITS.sheetPages && isMostlyFree(frames, block) ? block : null;
}

/** Returns the free place on one side of any page that is nearest to a given page, or null if there is none. */
export function nearestPlace(land: Sheet, index: number, side: Side): Block | null {
  const frames = framesOf(land);
  const away = (block: Block): Point => minus(middleOf(boxOfBlock(block)), middleOf(boxOfBlock(frames[index])));
  const places = frames
    .flatMap((_, each) => placeBeside(land, each, side) ?? [])
    .filter((block) => dot(away(block), STEPS[side]) > 0);
  // A place in line with the page comes before a nearer one that is not.
  return nearest(places, (block) => 3 * gap(away(block), ORIGIN) - 2 * dot(away(block), STEPS[side]));
}

export const addPage = (land: Sheet, block: Block): Sheet => placeFrame(land, framesOf(land).length, block);

export const renamePage = (land: Sheet, index: number, name: string): Sheet => ({
  ...land,
  pages: updateAt(framesOf(land), index, (frame) => ({ ...frame, name })),
});

/** Cuts off the blank land that a frame has left at the rim. Land that a picture is traced on may only look blank. */
function withoutRimLeftBy(frame: Block, land: Sheet): Sheet {
  if (land.tracing) return land;
  const used = [
    ...hexesIn(land).filter((hex) => isPainted(tileAt(land, hex))),
    ...ownersOf(land).flatMap((owner) => anchorsOf(land, owner)),
    ...(land.decorations ?? []).flatMap(hexesOfDecoration),
    ...framesOf(land).flatMap(firstAndLastOf),
  ];
  const [spare, beyondFrame] = [blockAround(used), frame].map((block) => growthTo(land, block));
  const cut = (side: Side): number => (beyondFrame[side] === 0 ? spare[side] : 0);
  const growth = { left: cut('left'), right: cut('right'), top: cut('top'), bottom: cut('bottom') };
  return SIDES.some((side) => growth[side] !== 0) ? resizeSheet(land, growth) : land;
}

/** A sheet that is left with one nameless page all around it needs no frame. */
function plainIfOnePage(land: Sheet): Sheet {
  const [first, ...others] = framesOf(land);
  return others.length === 0 && first.name === '' && isWholeOf(first, land) ? withFrames(land, []) : land;
}

/** Moves or resizes a page. Land that it has added goes again when it moves back, unless something is drawn there. */
export function moveFrame(land: Sheet, index: number, block: Block): Sheet {
  const moved = placeFrame(land, index, block);
  if (moved === land) return land;
  const { left, top } = growthTo(land, blockAroundAll([land, withinReach(land, block)]));
  const before = grownBlock(framesOf(land)[index], { left, top, right: 0, bottom: 0 });
  return plainIfOnePage(withoutRimLeftBy(before, moved));
}

/** Gives a page another size around its holes. The land grows only if it is smaller than that. */
export function resizeFrame(land: Sheet, index: number, size: GridSize): Sheet {
  const anchors = ownersOnPage(land, index).flatMap((owner) => anchorsOf(land, owner));
  const middle = anchors.length > 0 ? blockAround(anchors) : framesOf(land)[index];
  const room = blockAtA1({ cols: Math.max(land.cols, size.cols), rows: Math.max(land.rows, size.rows) });
  return moveFrame(land, index, slideInto(resizedBlock(middle, size), room));
}

/** All that is drawn stays. */
export function removePage(land: Sheet, index: number): Sheet {
  const frames = framesOf(land).map((frame, each) => (each === index ? null : frame));
  return plainIfOnePage(withoutRimLeftBy(framesOf(land)[index], withFrames(withPagesNamed(land), frames)));
}
