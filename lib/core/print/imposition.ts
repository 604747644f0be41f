/** Numbers the pages, and puts them on the paper. */

import { once } from 'es-toolkit';
import { culled } from '../drawing/cull';
import { point } from '../drawing/paths';
import { grouped, label, type Shape } from '../drawing/shapes';
import { longerSideOf } from '../geometry/plane';
import { chunks } from '../lists';
import { linedPage } from './lined-page';
import type { Page, PrintContext } from './page';
import { isSideways, type Paper, sideways } from './paper';
import type { DesignPages } from './printer';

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

const upright = (page: Page): Page => (isSideways(page) ? turnedOnItsSide(page) : page);
const lying = (page: Page): Page => (isSideways(page) ? page : turnedOnItsSide(page));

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

const inPairs = (pages: readonly Page[], filler: () => Page): Page[] => [
  ...pages,
  ...(pages.length % 2 ? [filler()] : []),
];

const PAGES_ON_A_SHEET = 4;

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

/**
 * Returns the number that each page begins on. In a booklet, a spread begins on an even one, which is on the left, and
 * the page that closes it is its back cover.
 */
export function pageNumbers(paper: Paper, binding: Binding, pages: readonly Page[]): number[] {
  if (binding !== 'booklet') return pages.map((_, index) => index + 1);
  let next = 1;
  return pages.map((page) => {
    if (page.role === 'back') return Math.ceil(next / PAGES_ON_A_SHEET) * PAGES_ON_A_SHEET;
    const number = isSpread(paper, page) ? next + (next % 2) : next;
    next = number + (isSpread(paper, page) ? 2 : 1);
    return number;
  });
}

/** The number goes in the corner that the footer leaves free. A spread has both of its own there, and a cover none. */
function numbered({ palette, paper, isNumbered }: PrintContext, page: Page, first: number, last = first): Page {
  if (!isNumbered || first === 1) return page;
  const corner = point(page.width - paper.marginMm, page.height - paper.marginMm - 1.6);
  const style = { size: last > first ? 3 : 3.4, font: 'bold', color: palette.ink, align: 'right' } as const;
  const number = label(last > first ? `${first}–${last}` : first, corner, style);
  return { ...page, draw: async (bleedMm) => [...(await page.draw(bleedMm)), number] };
}

/** Pages of half the paper take one side of a leaf, and whole ones spread over two that face each other. */
function booklet(context: PrintContext, paper: Paper, pages: readonly Page[], nextFiller: () => Page): Page[] {
  const leaves: Page[] = [];
  const fillTo = (amount: number): void => {
    while (leaves.length < amount) leaves.push(numbered(context, nextFiller(), leaves.length + 1));
  };
  for (const [index, number] of pageNumbers(paper, 'booklet', pages).entries()) {
    const page = pages[index];
    fillTo(number - 1);
    if (isSpread(paper, page)) leaves.push(...facingPages(numbered(context, page, number, number + 1)));
    else leaves.push(numbered(context, page, number));
  }
  fillTo(Math.ceil(leaves.length / PAGES_ON_A_SHEET) * PAGES_ON_A_SHEET);
  const sideOf = (pair: readonly number[]): Page[] => pair.map((index) => leaves[index]);
  return bookletOrder(leaves.length).map((pair) => sideBySide(paper, sideOf(pair)));
}

/** Deals out the spare pages one by one, and then lined ones. */
function fillersOn(context: PrintContext, spares: DesignPages['spares']): () => Page {
  const left = once(() => spares?.(context.paper) ?? []);
  return () => left().shift() ?? linedPage(context);
}

/** Two players get a map each if there is only one, and a half page to spare for it. */
function withMapTwice(pages: readonly Page[]): readonly Page[] {
  const maps = pages.filter(({ role }) => role === 'map');
  return pages.length % 2 === 1 && maps.length === 1 ? pages.toSpliced(pages.indexOf(maps[0]), 0, maps[0]) : pages;
}

/**
 * Puts pages on the paper, all turned the same way. `context` is that of one page. `loose` pages get sheets of their
 * own after a booklet, and so end up in its middle, from where they can be taken out.
 */
export function imposed(
  context: PrintContext,
  paper: Paper,
  binding: Binding,
  pages: readonly Page[],
  { loose, spares }: Pick<DesignPages, 'loose' | 'spares'>,
): Page[] {
  const nextFiller = fillersOn(context, spares);
  const withNumbers = (all: readonly Page[]): Page[] => all.map((page, index) => numbered(context, page, index + 1));
  if (binding === 'single') return withNumbers(pages).map(isSideways(paper) ? lying : upright);
  if (binding === 'two-up')
    return chunks(withNumbers(inPairs(withMapTwice(pages), nextFiller)), 2).map((pair) => sideBySide(paper, pair));
  const back = fillersOn({ ...context, paper: sideways(paper), isNumbered: false }, spares);
  return [...booklet(context, paper, pages, nextFiller), ...inPairs(loose.map(lying), back)];
}
