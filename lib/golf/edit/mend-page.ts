/** Brings a hole, or the range, that has left its page back onto one. */
import { LIMITS } from '../../core/file/limits';
import {
  type Block,
  blockAround,
  blockAroundAll,
  fitsIn,
  growBlock,
  hexCountOf,
  holds,
  resizedBlock,
  sharedBlock,
  slideInto,
} from '../../core/hex/grid';
import { anchorsOf, type Owner, type Sheet } from '../course/course';
import { pageIndexOf } from '../course/pages';
import { framesOf, placeFrame } from './frames';
import { WIND_ROOM } from './hole-crop';
import { ownersOnPage, playOnPage, roomiestPageFor } from './page-choice';

export interface Mend {
  /** The owner goes to a page as it is, or to one that is moved, added or stretched for it. */
  readonly how: 'as it is' | 'moved' | 'added' | 'stretched';
  readonly pageIndex: number;
  readonly sheet: Sheet;
}

/** Moves a frame as little as it takes to hold a block, and makes it larger only if that is not enough. */
function reachingOver(frame: Block, needed: Block): Block {
  const [cols, rows] = [Math.max(frame.cols, needed.cols), Math.max(frame.rows, needed.rows)];
  const [across, down] = [cols - needed.cols, rows - needed.rows];
  const within = { col: needed.col - across, row: needed.row - down, cols: cols + across, rows: rows + down };
  return slideInto({ ...frame, cols, rows }, within);
}

/** Returns what the holes on a page need of it: room for the wind, but no more than they have. */
function neededOf(land: Sheet, pageIndex: number): Block[] {
  const frame = framesOf(land)[pageIndex];
  return ownersOnPage(land, pageIndex)
    .map((owner) => anchorsOf(land, owner))
    .filter((anchors) => anchors.length > 0 && holds(frame, blockAround(anchors)))
    .map((anchors) => growBlock(blockAround(anchors), WIND_ROOM, frame));
}

/** Takes the mend that changes least. A page is stretched only as a last resort, since its hexes then print smaller. */
export function mendPage(land: Sheet, owner: Owner): Mend {
  const holding = roomiestPageFor(land, owner);
  if (holding !== null) return { how: 'as it is', pageIndex: holding, sheet: playOnPage(land, owner, holding) };
  const mend = (how: Mend['how'], pageIndex: number, block: Block): Mend => {
    const sheet = playOnPage(placeFrame(land, pageIndex, slideInto(block, land)), owner, pageIndex);
    return { how, pageIndex, sheet };
  };
  const [frames, own] = [framesOf(land), pageIndexOf(land, owner)];
  const anchors = blockAround(anchorsOf(land, owner));
  const wanted = growBlock(anchors, WIND_ROOM, land);
  const neededWith = (index: number): Block => blockAroundAll([wanted, ...neededOf(land, index)]);
  const touched = [...frames.keys()].filter((index) => hexCountOf(sharedBlock(frames[index], anchors)) > 0);
  const movable = [own, ...touched].find((index) => fitsIn(neededWith(index), frames[index]));
  if (movable !== undefined) return mend('moved', movable, reachingOver(frames[movable], neededWith(movable)));
  if (neededOf(land, own).length > 0 && frames.length < LIMITS.sheetPages)
    return mend('added', frames.length, reachingOver(resizedBlock(anchors, frames[own]), wanted));
  return mend('stretched', own, reachingOver(frames[own], neededWith(own)));
}
