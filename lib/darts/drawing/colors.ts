/** The colors of a board's areas. */
import { grayOf } from '../../core/drawing/color';
import { INK, WHITE } from '../../core/drawing/palette';
import { type Area, type Board, type BoardTheme, isDrawn, ownColorOf } from '../board/board';

export type Fill = readonly [background: string, text: string];

/** Rings take the two pairs in turn, and sectors the fills of a pair. The fifth closes an odd ring. */
const THEMES: Record<BoardTheme, readonly Fill[]> = {
  pub: [
    ['#c8372d', WHITE],
    ['#23794a', WHITE],
    ['#f6ecd0', INK],
    ['#34403a', WHITE],
    ['#e2b04a', INK],
  ],
  meadow: [
    ['#f7d154', INK],
    ['#f3a55c', INK],
    ['#b5dd88', INK],
    ['#e9f2d0', INK],
    ['#9fd3ee', INK],
  ],
  carnival: [
    ['#d63a6a', WHITE],
    ['#ffd95e', INK],
    ['#2678bd', WHITE],
    ['#fff4de', INK],
    ['#7bd0a0', INK],
  ],
  harbor: [
    ['#1b4a73', WHITE],
    ['#e4683f', WHITE],
    ['#bfe2f2', INK],
    ['#fbf7ec', INK],
    ['#6db6c9', INK],
  ],
  dusk: [
    ['#54307e', WHITE],
    ['#b8407a', WHITE],
    ['#fbc98b', INK],
    ['#f6e7f0', INK],
    ['#f08f72', INK],
  ],
};

/** Dark ink reads better than white on anything lighter. */
const DARK = 0.52;

function themeFillOf(board: Board, area: Area): Fill {
  const fills = THEMES[board.theme];
  if (isDrawn(area)) return fills[(area.area + 4) % fills.length];
  const { ring, sector } = area;
  const sectors = board.rings[ring].scores.length;
  if (sectors > 1 && sectors % 2 === 1 && sector === sectors - 1) return fills[4];
  return fills[(ring % 2) * 2 + ((sector + (ring >> 1)) % 2)];
}

/** Returns null if the area is clear. Over artwork, only areas with a color of their own are filled. */
export function fillOf(board: Board, area: Area): Fill | null {
  const own = ownColorOf(board, area);
  if (own) return [own, grayOf(own) < DARK ? WHITE : INK];
  return board.artwork ? null : themeFillOf(board, area);
}

export const shownColorOf = (board: Board, area: Area): string => fillOf(board, area)?.[0] ?? WHITE;
