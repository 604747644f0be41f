import { describe, expect, test, vi } from 'vitest';
import { PRESETS } from '../../../../lib/golf/rules/presets';
import { CLASSIC, designIn, hexMmOn, nameless, plainCourse, plan, printed, STARTER } from './printing';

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
  for (const page of (await plan(design, options)).pages) pages.push(flat(await page.draw(), 1));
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

const LOOKED_UP = ['Club', 'wood 3', 'flat sides', 'Drift', 'Putt with', 'No wood', 'last dry hex', 'Crossing: fail'];

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each([
    ['the starter', STARTER, {}],
    ['the starter for two in German', STARTER, { language: 'de' }],
    ['a sheet of a longer course', TWO_SHEETS, {}],
    ['a hole', TWO_SHEETS, { layout: 'hole' }],
  ])('%s has hexes of 5 mm, and beside them the rules in 7 pt', async (_, course, options) => {
    const { pages, warnings } = await printed(course, { paper, ...options });
    const [{ words, text }] = pages;
    expect(warnings).toEqual([]);
    expect(hexMmOn(pages[0])).toBeGreaterThanOrEqual(5);
    const smallPrint = words
      .filter(({ points, text: each }) => points < 7 && /\p{Ll}{3}/u.test(each))
      .map((word) => word.text);
    expect(smallPrint).toEqual([expect.stringContaining('Hexlinks')]);
    if (!options.language) for (const phrase of LOOKED_UP) expect(text.replace(/\s+/g, ' ')).toContain(phrase);
  });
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
  ['one sheet', STARTER, { players: 3 }, [3]],
  ['one sheet of foursomes', nameless(STARTER), { competition: 'foursomes' }, [4]],
  ['two sheets', TWO_SHEETS, { players: 2, include: 'scorecards' }, [0, 0, 2, 0]],
  ['two sheets for three pairs', TWO_SHEETS, { competition: 'four-ball', players: 3 }, [0, 0, 6]],
  ['a page per hole', STARTER, { layout: 'hole' }, [0, 0, 0, 0, 0, 1]],
])('%s has accuracy and focus once for each golfer', async (_, course, options, rows) => {
  expect([await rowsOfBoxes(course, options, 4), await rowsOfBoxes(course, options, 6)]).toEqual([rows, rows]);
});

test('names and lengths stand with the maps and on the player’s card', async () => {
  const { pages } = await printed(TWO_SHEETS);
  expect(pages[0].text).toMatch(/Hole 1: Pike Bay Par\s3 · 17\shexes/);
  expect(pages[2].text).toMatch(/Player’s card.*Pike Bay Rush Pool.*Hexes 17 22/);
});

test('the rules leave out what the course and the competition do not use', async () => {
  const rulesOf = async (course, options) =>
    (await printed(course, { include: 'rules', ...options })).pages
      .filter(({ text }) => text.includes('How to play'))
      .map(({ text }) => text)
      .join(' ');
  const full = await rulesOf(STARTER);
  const lawn = await rulesOf({ ...plainCourse({ cols: 9 }), rules: PRESETS[1].changes }, { competition: 'speed' });
  const topics = [
    /sand/i,
    /trees/i,
    /water/i,
    /hill/i,
    /mixed/i,
    /range/i,
    /wind/i,
    /curve/i,
    /Stroke play/,
    /first order/,
  ];
  expect(topics.filter((topic) => !topic.test(full))).toEqual([]);
  expect(topics.filter((topic) => topic.test(lawn))).toEqual([]);
  expect(full).not.toMatch(/Stableford|Speed golf/);
  expect(lawn.length).toBeLessThan(0.55 * full.length);
  expect(full).toContain('Focus lasts the whole round');
});
