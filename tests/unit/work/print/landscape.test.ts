import { expect, test } from 'vitest';
import { leavesOf } from '../../../../lib/core/drawing/shapes';
import { joinSheets } from '../../../../lib/golf/edit/join-sheets';
import { mapImage } from '../../../../lib/golf/print/map-image';
import { LAYOUTS } from '../../../../lib/golf/print/options';
import { fixtureCourse } from '../../support';
import { designIn, hexMmOn, printed } from './printing';

const NINE = fixtureCourse('frozen/landscape');
const BADGER = designIn('courses/badger-wood.course.json');
const LOOK = { style: 'color', mixed: 'drawn', sheetIndex: 0 };

const NAMES = NINE.sheets[0].holes.map(({ name }) => name);

const holesNamedOn = ({ words }) =>
  NAMES.flatMap((name, index) =>
    words.some(({ text }) => text.endsWith(name) && !text.includes('·')) ? index + 1 : [],
  );
const textsIn = ({ shapes }) => leavesOf(shapes).filter(({ kind }) => kind === 'text');

test('each page prints with its own holes, the land’s names for its hexes, and the way to the next hole', async () => {
  const { pages, warnings } = await printed(NINE, {});
  expect(pages.slice(0, 4).map(holesNamedOn)).toEqual([
    [1, 9],
    [2, 7, 8],
    [3, 6],
    [4, 5],
  ]);
  expect(pages[3].text).toContain('Map page 4: The Point');
  expect(pages[3].words.map(({ text }) => text)).toEqual(expect.arrayContaining(['CA', 'CZ']));
  expect(pages[0].text).toMatch(/Hole\s2\sis\son\smap\spage\s2/);
  expect(warnings).toEqual([]);
});

test('the locator costs a page no size', async () => {
  const [loose, joined] = await Promise.all([BADGER, joinSheets(BADGER)].map((course) => printed(course, {})));
  expect(joined.pages).toHaveLength(loose.pages.length);
  expect(hexMmOn(joined.pages[0]) / hexMmOn(loose.pages[0])).toBeGreaterThan(0.98);
});

test('a page for each hole comes in the order of play', async () => {
  const { pages } = await printed(NINE, { layout: 'hole' });
  expect(pages.slice(0, 9).map((page) => holesNamedOn(page))).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((each) => [each]),
  );
});

test.each(LAYOUTS)('the layout %s has the overview and every hole', async (layout) => {
  const { text } = await printed(NINE, { layout, include: 'overview', style: 'ink-saver', hexMm: 5 });
  expect(text).toMatch(/numbered\sframes/);
  expect(text.match(/\bPAR\b/g).length).toBeGreaterThanOrEqual(9);
});

test('the overview says on which page each hole is, and shows loose sheets too', async () => {
  const [landscape, loose] = await Promise.all(
    [NINE, BADGER].map((course) => printed(course, { include: 'overview' })),
  );
  expect(landscape.pages[0].text).toMatch(/Home\s+Par 4 · 21 hexes · map page 1/);
  for (const { name } of BADGER.sheets.flatMap(({ holes }) => holes)) expect(loose.pages[0].text).toContain(name);
  expect(loose.pages[0].text).not.toContain('frames');
});

test('in ink saver, the overview of a dense course takes at most 8 percent ink', async () => {
  const { pages } = await printed(designIn('courses/linden-park.course.json'), {
    include: 'overview',
    style: 'ink-saver',
  });
  expect((await pages[0].scan(6)).coverage()).toBeLessThanOrEqual(0.08);
}, 30_000);

test('a picture of a page marks only its own holes', () => {
  const texts = textsIn(mapImage(NINE, { ...LOOK, pageIndex: 0 }));
  expect(texts.filter(({ text }) => text === 'PAR')).toHaveLength(2);
  expect(textsIn(mapImage(NINE, LOOK)).filter(({ text }) => text === 'PAR')).toHaveLength(9);
  expect(() => mapImage(NINE, { ...LOOK, pageIndex: 4 })).toThrow('There is no page 5: sheet 1 has 4 pages.');
});
