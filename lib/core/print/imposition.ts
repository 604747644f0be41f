/** Puts two small pages on each side of the paper. */
import { grouped, type Shape } from '../drawing/shapes';
import { chunks } from '../lists';
import type { Page } from './page';
import { MARGIN_MM, type Paper, sideways } from './paper';

/** The room that a page's boxes and text are made for. */
const FULL_ROOM = { width: 186, height: 255 };

export function halfOf(paper: Paper): Paper {
  const [width, height] = [paper.height / 2, paper.width];
  const layoutScale = Math.min((width - 2 * MARGIN_MM) / FULL_ROOM.width, (height - 2 * MARGIN_MM) / FULL_ROOM.height);
  return { label: `half of ${paper.label}`, width, height, layoutScale };
}

/** A page that is wider than high is turned to stand in its half. */
async function half(page: Page, x: number): Promise<Shape> {
  return grouped(await page.draw(), page.width > page.height ? { x, y: page.width, turn: -90 } : { x });
}

function sideBySide(paper: Paper, [left, right]: readonly Page[]): Page {
  const { width, height } = sideways(paper);
  return {
    width,
    height,
    bookmark: [left.bookmark, right.bookmark].filter(Boolean).join(' | '),
    effort: (left.effort ?? 0) + (right.effort ?? 0),
    draw: async () => [await half(left, 0), await half(right, width / 2)],
  };
}

const filledTo = (multiple: number, pages: readonly Page[], filler: Page): Page[] => [
  ...pages,
  ...Array(-pages.length & (multiple - 1)).fill(filler),
];

/** A single page is printed twice, for two players. */
export const twoUp = (paper: Paper, pages: readonly Page[], filler: Page): Page[] =>
  chunks(filledTo(2, pages, pages.length === 1 ? pages[0] : filler), 2).map((pair) => sideBySide(paper, pair));

/** The indexes of the pages on each side of each sheet, so that the folded stack reads in order. */
const bookletOrder = (pages: number): number[][] =>
  Array.from({ length: pages / 2 }, (_, side) =>
    side % 2 === 0 ? [pages - 1 - side, side] : [side, pages - 1 - side],
  );

export function booklet(paper: Paper, pages: readonly Page[], filler: Page): Page[] {
  const filled = filledTo(4, pages, filler);
  return bookletOrder(filled.length).map((pair) =>
    sideBySide(
      paper,
      pair.map((index) => filled[index]),
    ),
  );
}
