/** Puts two small pages on each side of the paper. */
import { culled } from '../drawing/cull';
import { grouped, type Shape } from '../drawing/shapes';
import { longerSideOf } from '../geometry/plane';
import { chunks } from '../lists';
import type { Page } from './page';
import { type Paper, sideways } from './paper';

/** How pages go on the paper: one on each side, two side by side, or two in the order of a folded booklet. */
export type Binding = 'single' | 'two-up' | 'booklet';

export const halfOf = (paper: Paper): Paper => ({
  label: `half of ${paper.label}`,
  width: paper.height / 2,
  height: paper.width,
  layoutScale: 1,
  marginMm: paper.marginMm,
});

/** Returns the page with its top to the left. */
const turnedOnItsSide = (page: Page): Page => ({
  ...sideways(page),
  draw: async () => [grouped(await page.draw(), { y: page.width, turn: -90 })],
});

const upright = (page: Page): Page => (page.width > page.height ? turnedOnItsSide(page) : page);
const lying = (page: Page): Page => (page.width > page.height ? page : turnedOnItsSide(page));

function sideBySide(paper: Paper, pair: readonly Page[]): Page {
  const { width, height } = sideways(paper);
  const [left, right] = pair.map(upright);
  return {
    width,
    height,
    bookmark: [left.chapter ?? left.bookmark, right.chapter ?? right.bookmark].filter(Boolean).join(' | '),
    effort: (left.effort ?? 0) + (right.effort ?? 0),
    draw: async () => [...(await left.draw()), grouped(await right.draw(), { x: width / 2 })],
  };
}

const filledTo = (multiple: number, pages: readonly Page[], filler: Page): Page[] => [
  ...pages,
  ...Array(-pages.length & (multiple - 1)).fill(filler),
];

/** A single page is printed twice, for two players. */
export const twoUp = (paper: Paper, pages: readonly Page[], filler: Page): Page[] =>
  chunks(filledTo(2, pages, pages.length === 1 ? pages[0] : filler), 2).map((pair) => sideBySide(paper, pair));

/** Makes a page of the paper's full size as two facing ones, which run into each other at the fold. */
function facingPages(page: Page): Page[] {
  const whole = lying(page);
  return [0, whole.width / 2].map((x) => {
    const clip = { x, y: 0, width: whole.width / 2, height: whole.height };
    const draw = async (): Promise<Shape[]> => [grouped(culled(await whole.draw(), clip), { x: -x, clip })];
    return {
      width: clip.width,
      height: clip.height,
      effort: page.effort,
      bookmark: x ? '' : (page.chapter ?? page.bookmark),
      draw,
    };
  });
}

/** Returns the indexes of the pages on each side of each sheet, so that the folded stack reads in order. */
const bookletOrder = (pages: number): number[][] =>
  Array.from({ length: pages / 2 }, (_, side) =>
    side % 2 === 0 ? [pages - 1 - side, side] : [side, pages - 1 - side],
  );

const isSpread = (paper: Paper, page: Page): boolean => longerSideOf(page) >= paper.height;

/** Returns the number that each page begins on in a booklet. A spread begins on an even one, which is on the left. */
export function bookletNumbers(paper: Paper, pages: readonly Page[]): number[] {
  let next = 1;
  return pages.map((page) => {
    const number = isSpread(paper, page) ? next + (next % 2) : next;
    next = number + (isSpread(paper, page) ? 2 : 1);
    return number;
  });
}

/** Pages of half the paper take one side of a leaf, and whole ones spread over two that face each other. */
export function booklet(paper: Paper, pages: readonly Page[], filler: Page): Page[] {
  const leaves: Page[] = [];
  for (const [index, number] of bookletNumbers(paper, pages).entries()) {
    if (leaves.length + 1 < number) leaves.push(filler);
    leaves.push(...(isSpread(paper, pages[index]) ? facingPages(pages[index]) : [pages[index]]));
  }
  const filled = filledTo(4, leaves, filler);
  const sideOf = (pair: readonly number[]): Page[] => pair.map((index) => filled[index]);
  return bookletOrder(filled.length).map((pair) => sideBySide(paper, sideOf(pair)));
}

/** Puts whole pages on sheets of their own. After a booklet they end up in its middle, from where they can be taken out. */
export const pullOut = (paper: Paper, pages: readonly Page[], filler: Page): Page[] =>
  filledTo(2, pages.map(lying), sideBySide(paper, [filler, filler]));
