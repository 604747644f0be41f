import { expect, test, vi } from 'vitest';
import { hexAt } from '../../../../lib/core/hex/hex';
import { columnName, hexName } from '../../../../lib/core/hex/names';
import { THEMES } from '../../../../lib/golf/course/look';
import { packOf } from '../../../../lib/work/pack';
import { courseWith, fixtureCourse, plainRows } from '../../support';
import { CLASSIC, designIn, hexMmOn, POND, plainCourse, plan, printed, STARTER } from './printing';
import { readPdf } from './read-pdf';

vi.setConfig({ testTimeout: 60_000 });

const NINE = fixtureCourse('frozen/landscape');
const WIDE = plainCourse({ cols: 50, rows: 22, sheets: 2 });
const ADDRESS = 'https://example.org';

async function coverOf(design, options) {
  const job = await plan(design, { include: 'cover', ...options });
  return (await readPdf((await job.write()).pdf)).pages[0];
}

test.each([
  ['wide maps', WIDE, {}, 297],
  ['a landscape with upright and wide pages', NINE, {}, 210],
  ['a page for each hole', NINE, { layout: 'hole' }, 297],
  ['a course that is asked for sideways', POND, { orientation: 'landscape' }, 297],
  ['a poster', WIDE, { layout: 'poster', hexMm: 8 }, 210],
  ['a pack', packOf([WIDE, CLASSIC]), {}, 210],
])('all pages of %s are turned the same way', async (_, design, options, width) => {
  const { pages } = await plan(design, { include: 'cover,overview,rules,credits', ...options });
  expect([...new Set(pages.map((page) => page.width))]).toEqual([width]);
});

test.each([
  ['a course', { ...POND, notes: 'Mind the pond.' }, 'color', 2],
  ['a pack', { ...packOf([{ ...CLASSIC, notes: 'Aim well.' }]), notes: 'Have fun.' }, 'ink-saver', 6],
])('short notes and the credits of %s share a page, and no page is nearly empty', async (_, design, style, amount) => {
  const { pages } = await printed(design, { include: 'notes,credits', style });
  expect(pages).toHaveLength(amount);
  expect(pages.at(-1).text).toMatch(new RegExp(`${design.notes} Credits`));
  for (const page of pages) {
    const { top, bottom } = (await page.scan(1)).inkedBox({ bottom: page.height - 20 });
    expect(bottom - top).toBeGreaterThan(page.height / 2);
  }
});

test('long notes open the document', async () => {
  const { pages } = await plan(
    { ...POND, notes: 'A line.\n'.repeat(46) },
    { include: 'notes,qr,credits', address: ADDRESS },
  );
  expect(pages.map(({ bookmark }) => bookmark)).toEqual(['Designer’s notes', 'Sheet 1', 'Play it on screen · Credits']);
});

test.each([20, 23, 25, 27, 30])('a booklet keeps a tee and a cup in column %d out of its fold', async (col) => {
  const holes = [{ par: 4, tees: [hexName(hexAt(col, 24))], cup: hexName(hexAt(col, 2)) }];
  const { pages } = await printed(courseWith({ terrain: Array(26).fill('.'.repeat(50)), holes }), {
    layout: 'booklet',
  });
  // The second side of the only sheet is the middle of the booklet.
  const [, spread] = pages;
  const letter = spread.words.find(({ text }) => text === columnName(col));
  expect(hexMmOn(spread)).toBeGreaterThanOrEqual(5);
  expect(Math.abs(letter.x - spread.width / 2)).toBeGreaterThan(hexMmOn(spread) / 2 + 2.9);
});

test('each page of a booklet has its number, the contents name them, and the credits are the back cover', async () => {
  const { pages } = await printed(packOf([POND, { ...WIDE, name: 'Wide' }]), { layout: 'booklet' });
  const sides = pages.slice(
    0,
    pages.findIndex(({ text }) => text.includes('Take this sheet out')),
  );
  const leaves = [];
  for (const [side, { words, width }] of sides.entries()) {
    const [left, right] = side % 2 ? [side, 2 * sides.length - 1 - side] : [2 * sides.length - 1 - side, side];
    leaves[left] = words.filter(({ x }) => x < width / 2).map(({ text }) => text);
    leaves[right] = words.filter(({ x }) => x > width / 2).map(({ text }) => text);
  }
  const spreads = leaves.flatMap((words, index) => (words.at(-1) === `${index}–${index + 1}` ? index : []));
  const isInSpread = (number) => spreads.includes(number) || spreads.includes(number - 1);
  const misnumbered = leaves.filter(
    (words, index) => index > 0 && !isInSpread(index + 1) && words.at(-1) !== `${index + 1}`,
  );
  expect([spreads.map((number) => number % 2), misnumbered]).toEqual([[0, 0], []]);
  expect(leaves[1].join(' ')).toContain(`Wide 2 holes · par 8 ${spreads[0]} Credits ${leaves.length}`);
  expect(leaves.at(-1)[0]).toBe('Credits');
});

test.each(THEMES)('the cover of the theme %s takes at most 8 percent ink in ink saver', async (theme) => {
  const cover = await coverOf({ ...designIn('courses/ibex-heights.course.json'), theme }, { style: 'ink-saver' });
  expect((await cover.scan(4)).coverage()).toBeLessThan(0.08);
});

test('the cover shows the richest sheet, unless the designer has framed a view', async () => {
  const lake = { terrain: plainRows(20, 'w'), holes: [{ par: 3, tees: ['J18'], cup: 'J9' }] };
  const field = { ...lake, terrain: plainRows(20) };
  const framed = { ...field, coverView: { x: 8, y: 9, width: 12 } };
  const flagsOn = async (...sheets) =>
    (await coverOf(courseWith(...sheets))).words.map(({ text }) => text).filter((text) => /^\d$/.test(text));
  expect([await flagsOn(field, lake), await flagsOn(framed, lake)]).toEqual([['2'], ['1']]);
});

test('without crop marks a page is the paper and its bleed, and a margin keeps all but the cover’s color inside it', async () => {
  const { pages } = await printed(STARTER, {
    include: 'cover,credits',
    bleedMm: 3,
    'crop-marks': 'no',
    'margin-mm': 15,
  });
  const [cover, ...inside] = await Promise.all(pages.map(async (page) => (await page.scan(2)).inkedBox()));
  expect(pages).toMatchObject(Array(4).fill({ width: 216, height: 303 }));
  expect([cover.left, cover.top]).toEqual([0, 0]);
  for (const { left, top, right, bottom } of inside)
    expect(Math.min(left, top, 216 - right, 303 - bottom)).toBeGreaterThanOrEqual(17.5);
});
