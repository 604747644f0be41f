import { describe, expect, test, vi } from 'vitest';
import { LANGUAGE_CODES } from '../../../../lib/core/language/codes';
import { filledIn } from '../../../../lib/core/print/blanks';
import { PRESETS } from '../../../../lib/golf/rules/presets';
import { CLASSIC, designIn, hexMmOn, nameless, POND, plainCourse, plan, printed, STARTER } from './printing';

vi.setConfig({ testTimeout: 60_000 });

const TWO_SHEETS = designIn('tests/fixtures/two-sheets.course.json');
const POINTS_PER_MM = 72 / 25.4;

/** Every shape of a job, with how long its unit is on paper. */
async function shapesOf(design, options) {
  const flat = (shapes, mm) =>
    shapes.flatMap((shape) =>
      shape.kind === 'group' ? flat(shape.shapes, mm * (shape.scale ?? 1)) : { ...shape, mm },
    );
  const pages = [];
  for (const page of (await plan(design, options)).pages)
    pages.push(flat(filledIn(await page.draw(), page.names ?? []), 1));
  return pages;
}

const pointsOf = ({ size, mm }) => size * mm * POINTS_PER_MM;

describe.each(['a5', 'a4', 'letter'])('on %s', (paper) => {
  test.each([
    ...['sheet', 'hole', 'two-up', 'booklet', 'poster'].map((layout) => [
      layout,
      TWO_SHEETS,
      { layout, language: 'de' },
    ]),
    ['huge sheet', plainCourse({ cols: 128, holes: 9 }), {}],
    ['board', CLASSIC, { language: 'fr' }],
  ])('no text of a %s is laid out under 5.5 pt', async (name, design, options) => {
    // A quarter of A4 is no page for the pictures of the rules.
    const include = paper === 'a5' && /two-up|booklet/.test(name) ? '' : 'cover,rules,scorecards';
    const texts = (await shapesOf(design, { paper, include, ...options })).flat().filter(({ kind }) => kind === 'text');
    expect(texts.length).toBeGreaterThan(50);
    expect([...new Set(texts.filter((text) => pointsOf(text) < 5.5).map(({ text }) => text))]).toEqual([]);
  });
});

test('a line or a score that is drawn finer still is printed at the least that shows', async () => {
  const ring = { ...CLASSIC.rings[0], outerMm: 8, scores: Array(20).fill(7) };
  const { pages } = await printed({ ...CLASSIC, rings: [ring] });
  expect(Math.min(...pages[0].words.map(({ points }) => points))).toBeGreaterThanOrEqual(5.5);
  const [tiny] = (await printed(plainCourse({ cols: 100 }), { style: 'ink-saver' })).pages;
  expect(await tiny.thinnestLinePoints()).toBeCloseTo(0.252, 2);
});

const LOOKED_UP = ['A wood rolls 3', 'must turn 60°', 'drifts along', 'Putt with', 'last dry hex', 'To play out'];

const smallPrintOn = ({ words }) =>
  words.filter(({ points, text }) => points < 6.99 && /\p{Ll}{3}/u.test(text)).map(({ text }) => text);

test.each(LANGUAGE_CODES)(
  'in %s, 36 columns with tips print at 5.8 mm on A4, beside a card of one page',
  async (language) => {
    const { pages, warnings } = await printed(STARTER, { paper: 'a4', language, players: 4 });
    expect([pages.length, warnings]).toEqual([2, []]);
    expect(hexMmOn(pages[0])).toBeGreaterThanOrEqual(5.8);
    expect(smallPrintOn(pages[1])).toEqual([expect.stringContaining('Hexlinks')]);
  },
);

test.each(['sheet', 'hole', 'poster'])('in the layout %s, the rules stand once, on the card', async (layout) => {
  const { pages } = await printed(STARTER, { layout, hexMm: 6 });
  const texts = pages.map(({ text }) => text.replace(/\s+/g, ' '));
  for (const words of LOOKED_UP) expect(texts.filter((text) => text.includes(words))).toEqual([texts.at(-1)]);
  expect(texts.at(-1)).not.toContain('In pictures');
});

test('a small map shares its page with the card', async () => {
  const { pages } = await printed(POND);
  expect(pages.map(({ text }) => text)).toEqual([expect.stringMatching(/Pond Corner.*Total.*The order of a shot/)]);
});

test('a range without holes has the rules too', async () => {
  const { text } = await printed({ ...STARTER, sheets: [{ ...STARTER.sheets[0], holes: [] }] });
  expect(text).toMatch(/Driving range.*The order of a shot/s);
});

test('the card takes at most 8 percent ink in ink saver', async () => {
  const { pages } = await printed(STARTER, { style: 'ink-saver', language: 'de', paper: 'letter' });
  expect((await pages[1].scan(6)).coverage()).toBeLessThanOrEqual(0.08);
});

test.each([
  ['foursomes-match', /A1 A2 B1 B2 Won by.*Foursomes match play.*one ball.*most holes wins/],
  ['four-ball-match', /A2 Better ball B1 B2 Better ball Won by.*Four-ball match play.*most holes wins/],
])('%s has a line for who won each hole, and no play-off', async (competition, card) => {
  const { pages, text } = await printed(STARTER, { competition, include: 'rules' });
  expect(pages.at(-1).text.replace(/\s+/g, ' ')).toMatch(card);
  expect(text).not.toContain('tied for first');
});

/** How many rows of so many boxes each page has. The range's are smaller, and not counted. */
async function rowsOfBoxes(design, options, boxes) {
  const isRow = ({ kind, path, fill, mm }) =>
    kind === 'path' &&
    fill === '#ffffff' &&
    path.filter(([verb]) => verb === 'Z').length === boxes &&
    path[0][1] * mm > 3.5;
  return (await shapesOf(design, options)).map((shapes) => shapes.filter(isRow).length);
}

test.each([
  ['one sheet', STARTER, { players: 3 }, [0, 3]],
  ['one sheet of foursomes', nameless(STARTER), { competition: 'foursomes' }, [0, 4]],
  ['two sheets', TWO_SHEETS, { players: 2, include: 'scorecards' }, [0, 0, 2, 0]],
  ['two sheets for three pairs', TWO_SHEETS, { competition: 'four-ball', players: 3 }, [0, 0, 6]],
  ['a page per hole', STARTER, { layout: 'hole' }, [0, 0, 0, 0, 0, 1]],
])('%s has accuracy and focus once for each golfer', async (_, course, options, rows) => {
  expect([await rowsOfBoxes(course, options, 4), await rowsOfBoxes(course, options, 6)]).toEqual([rows, rows]);
});

test('names stand on the map, and with their lengths on the player’s card', async () => {
  const { pages } = await printed(TWO_SHEETS);
  expect(pages[0].text).toContain('Pike Bay');
  expect(pages[2].text).toMatch(/Player’s card.*Pike Bay Rush Pool.*Hexes 17 22/);
});

test('the holes get panels under a map that leaves room, and take none from a map that does not', async () => {
  const [wide, tall] = await Promise.all(
    [30, 60].map(
      async (rows) =>
        (await printed(plainCourse({ cols: 36, rows, holes: 3 }), { paper: 'a4', orientation: 'portrait' })).pages[0],
    ),
  );
  expect(wide.text).toMatch(/Hole 3 Par\s4 · 28\shexes/);
  expect(tall.text).not.toContain('hexes');
});

test('the rules leave out what the course and the competition do not use', async () => {
  const rulesOf = async (course, options) =>
    (await printed(nameless(course), { include: 'rules', players: 2, ...options })).text.replace(/\s+/g, ' ');
  const full = await rulesOf(STARTER);
  const lawn = await rulesOf({ ...plainCourse({ cols: 9 }), rules: PRESETS[1].changes }, { competition: 'speed' });
  const topics = [/sand/i, /trees/i, /water/i, /hill/i, /range/i, /wind/i, /curve/i, /Stroke play/, /starting order/];
  expect(topics.filter((topic) => !topic.test(full))).toEqual([]);
  expect(topics.filter((topic) => topic.test(lawn))).toEqual([]);
  expect(full).not.toMatch(/Stableford|Speed golf/);
  expect(lawn.length).toBeLessThan(0.55 * full.length);
  expect(full).toContain('must last the whole round');
});

test('the steps of a shot stand once, however many maps and parts a round has', async () => {
  const { text } = await printed(plainCourse({ cols: 30, holes: 3, sheets: 2 }), { include: 'rules,scorecards' });
  expect(text.match(/The order of a shot/g)).toHaveLength(1);
});

test('the widest margins cut no credit short, and leave no scorecard’s page without a card', async () => {
  const options = { paper: 'a5', marginMm: 25, include: 'scorecards', competition: 'foursomes-match', players: 2 };
  const { pages } = await printed(designIn('courses/gull-harbor.course.json'), options);
  for (const { text } of pages) {
    expect(text.replace(/\s+/g, ' ')).toContain('under the MIT license.');
    if (text.startsWith('Scorecards')) expect(text).toContain('Hexes');
  }
});
