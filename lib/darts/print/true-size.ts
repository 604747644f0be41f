/** The pages that are thrown at. */
import { grouped, type Picture, scaled } from '../../core/drawing/shapes';
import { type Size, scaleToFit } from '../../core/geometry/plane';
import { sentences } from '../../core/language/catalog';
import { padded, row, stack } from '../../core/print/blocks';
import type { Orientation } from '../../core/print/options';
import { inRole, type Page, type PrintContext, pageOn, roomOn } from '../../core/print/page';
import { bodyText, bylineOf, footer, titleBlock } from '../../core/print/page-parts';
import { isSideways } from '../../core/print/paper';
import { frameFor, type Heading } from '../../core/print/text-pages';
import { howToJoin, tileKey, tilePages, tilingFor } from '../../core/print/tiling';
import { count, dotted } from '../../core/words';
import type { Board } from '../board/board';
import { extentOf, measuresOf } from '../board/extent';
import { hasSplitArea } from '../board/score-places';
import { boardPicture } from '../drawing/board';
import { rulesBox } from './rules-box';
import { twoPlayerSheets } from './score-sheets';
import { smallBoard } from './small-board';

const GAP = 3;
const LEAST_SIDE_WIDTH = 58;

function headingOf(context: PrintContext, board: Board): Heading {
  const [{ width, height }, die] = [measuresOf(board), board.dieMm];
  const facts = extentOf(board).isRound
    ? context.say('darts.size', { across: width, die })
    : context.say('darts.sides', { width, height, die });
  const pieces = hasSplitArea(board) ? context.say('darts.pieces') : '';
  return { title: context.title, subtitle: dotted(bylineOf(context, board), facts, pieces) };
}

/** Draws the rules and a score sheet, as far as they fit a room. */
function tableKit(context: PrintContext, { width, height }: Size): Picture {
  const rules = rulesBox(context, width);
  if (rules.height > height) return stack([]);
  return stack([rules, twoPlayerSheets(context, { width, height: height - rules.height - GAP })], GAP);
}

/** Puts the heading above the board and the kit below it. Returns null if the board does not fit so. */
function uprightPage(context: PrintContext, heading: Heading, picture: Picture): Page | null {
  const { room, page } = frameFor(context, heading);
  if (scaleToFit(picture, room) < 1) return null;
  const kit = tableKit(context, { width: room.width, height: room.height - picture.height - GAP });
  return page(() =>
    stack([padded(picture, { ...room, height: room.height - kit.height - GAP }), kit], kit.height > 0 ? GAP : 0),
  );
}

/** Puts the heading and the kit in a column beside the board. Returns null if the board leaves no room for one. */
function sidewaysPage(context: PrintContext, { title, subtitle }: Heading, picture: Picture): Page | null {
  const { width, height } = roomOn(context.paper);
  const bottom = footer(context, width);
  const room = { width: picture.width, height: height - bottom.height - 1 };
  const side = width - picture.width - 2 * GAP;
  if (picture.height > room.height || side < LEAST_SIDE_WIDTH) return null;
  const top = titleBlock(context, title, subtitle, side, 7.5);
  const column = stack([top, tableKit(context, { width: side, height: room.height - top.height - GAP })], GAP);
  return pageOn(context.paper, () => stack([row([padded(picture, room), column], 2 * GAP), bottom], 1), title);
}

/** A board goes on one page if it fits, and otherwise on tiles after a key. */
export function trueSizePages(context: PrintContext, board: Board, orientation: Orientation): Page[] {
  const { paper, palette, say } = context;
  const picture = boardPicture(board, palette.style);
  const heading = headingOf(context, board);
  const onPage = scaled(picture, 1 / paper.layoutScale);
  const whole = (isSideways(paper) ? sidewaysPage : uprightPage)(context, heading, onPage);
  if (whole) return inRole('board', [whole]);
  const tiling = tilingFor(paper, picture, orientation);
  const tiles = tilePages(context, tiling, context.title, () => picture.shapes);
  if (tiles.length === 1) return inRole('board', tiles);
  context.warn(
    `The board is larger than ${paper.label}, so it is printed at its true size on ${count(tiles.length, 'tile')}.`,
  );
  const { room, page } = frameFor(context, heading);
  const note = bodyText(context, sentences(say('darts.key'), howToJoin(context)), room.width, 3.2);
  const kit = tableKit(context, { width: room.width, height: room.height / 3 });
  const rest = { width: room.width, height: room.height - note.height - kit.height - 2 * GAP };
  const small = smallBoard(context, board, palette.style, rest);
  const key = {
    ...small,
    shapes: [...small.shapes, grouped(tileKey(tiling, palette.ink), { scale: small.width / picture.width })],
  };
  return [{ ...page(() => stack([note, padded(key, rest), kit], GAP)), role: 'board' }, ...tiles];
}
