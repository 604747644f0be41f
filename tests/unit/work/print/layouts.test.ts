import { expect, test, vi } from 'vitest';
import { hexesIn } from '../../../../lib/core/hex/grid';
import { hexName } from '../../../../lib/core/hex/names';
import { centerOf } from '../../../../lib/core/hex/positions';
import { MARGIN_MM } from '../../../../lib/core/print/paper';
import { OVERLAP_MM } from '../../../../lib/core/print/tiling';
import { courseWith } from '../../support';
import { CLASSIC, designIn, hexMmOn, POND, plainCourse, plan, printed, STARTER } from './printing';

vi.setConfig({ testTimeout: 60_000 });

/** What home printers cannot reach. */
const UNPRINTABLE_MM = 6.4;
/** From the foot of a tile. */
const CAPTION_MM = 17;
const RIM_MM = 0.8;
const LONG = 'The Royal and Ancient Links of Llanfairpwllgwyngyll '.repeat(6);

const withLongNames = (design) => ({ ...design, name: LONG, author: 'W'.repeat(300), credit: LONG, notes: LONG });

const overlap = (a, b) => a.left < b.right - 0.05 && b.left < a.right - 0.05 && a.top < b.bottom && b.top < a.bottom;

const collisionsOn = ({ words }) =>
  words.flatMap((word, index) =>
    words
      .slice(0, index)
      .filter((other) => overlap(word, other))
      .map((other) => `${other.text} | ${word.text}`),
  );

const PARTS = 'cover,rules,scorecards,notes';

test.each([
  ['5 by 5', POND, { include: `${PARTS},report` }, 5],
  ['5 by 5 with five holes', plainCourse({ cols: 5, holes: 5 }), { players: 4, paper: 'a5' }, 3],
  ['128 by 128 with 18 holes', plainCourse({ cols: 128, holes: 18 }), { players: 4 }, 2],
  ['18 holes sideways on A5', plainCourse({ cols: 20, holes: 18 }), { paper: 'a5', orientation: 'landscape' }, 3],
  ['a wide map with long names', withLongNames(plainCourse({ cols: 50, rows: 12, holes: 18 })), { players: 4 }, 2],
  [
    '72 holes',
    plainCourse({ cols: 18, rows: 8, holes: 18, sheets: 4 }),
    { include: 'cover,scorecards', players: 4, competition: 'four-ball' },
    14,
  ],
  ['long names', withLongNames(POND), { include: PARTS, paper: 'a5', winds: LONG }, 8],
  ['long names, sideways', withLongNames(STARTER), { orientation: 'landscape', players: 4, paper: 'letter' }, 2],
  ['a page per hole', STARTER, { layout: 'hole' }, 6],
  [
    'a booklet with long names',
    withLongNames(plainCourse({ cols: 9, holeName: LONG })),
    { layout: 'booklet', include: 'report' },
    4,
  ],
  ['a poster with long names', withLongNames(POND), { layout: 'poster', hexMm: 20 }, 2],
  ['German for four pairs', STARTER, { language: 'de', competition: 'foursomes', players: 4, include: 'rules' }, 4],
  ['French on A5, with tips on the card', STARTER, { language: 'fr', paper: 'a5', include: PARTS }, 9],
  ['a board in Spanish, sideways', CLASSIC, { language: 'es', orientation: 'landscape', include: PARTS }, 5],
  ['a board with long names', withLongNames(CLASSIC), { include: PARTS, paper: 'letter' }, 6],
])('%s: no text collides, nothing is in the margins, and no page is blank', async (_, design, options, amount) => {
  const { pages } = await printed(design, options);
  expect(pages).toHaveLength(amount);
  for (const page of pages) {
    expect(collisionsOn(page)).toEqual([]);
    const { inkedBox } = await page.scan(2);
    const { left, top, right, bottom } = inkedBox();
    expect(Math.min(left, top, page.width - right, page.height - bottom)).toBeGreaterThan(UNPRINTABLE_MM);
    const body = inkedBox({ top: 15, bottom: page.height - 20 });
    expect(body.bottom).toBeGreaterThan(body.top);
  }
});

test('a page per hole says where play ends, and leaves out the pieces beyond it', async () => {
  const { pages, bookmarks } = await printed(STARTER, { layout: 'hole' });
  expect(bookmarks).toEqual([
    'Hole 1: Watch the Wind',
    expect.stringContaining('Hole 2'),
    'Hole 3: Carry or Lay Up',
    'Driving range',
    'Sheet 1, for stray balls',
    'Player’s card',
  ]);
  expect(pages[0].text).toContain('“Sheet 1, for stray balls”');
  const ballsOn = ({ text }) => text.includes('Balls');
  expect(pages.map(ballsOn)).toEqual([false, false, false, true, false, false]);
  // One column letter above the map, and no tee of the range.
  expect(pages[0].words.filter(({ text }) => text === 'R').length).toBeLessThanOrEqual(1);
});

test('a folded booklet reads in order, around a card that can be taken out', async () => {
  const { pages } = await printed(plainCourse({ cols: 6, holes: 1, sheets: 6 }), { layout: 'booklet' });
  const titles = pages
    .slice(0, 4)
    .map(({ words, width }) =>
      [words.filter(({ x }) => x < width / 2), words.filter(({ x }) => x > width / 2)].map(
        (half) => /Scorecards|A course|Sheet \d/.exec(half.map(({ text }) => text).join(' '))[0],
      ),
    );
  expect(titles).toEqual([
    ['Scorecards', 'A course'],
    ['Sheet 1', 'Sheet 6'],
    ['Sheet 5', 'Sheet 2'],
    ['Sheet 3', 'Sheet 4'],
  ]);
  expect(pages.slice(4).map(({ text }) => text.includes('Take this sheet out'))).toEqual([true, false]);
  expect(pages[0].text).toContain('flip on the short edge');
});

test.each(['a4', 'letter'])(
  'a booklet on %s spreads whole sheets over facing pages, large enough to play',
  async (paper) => {
    const { pages, warnings } = await printed(designIn('tests/fixtures/deep-woods.course.json'), {
      layout: 'booklet',
      paper,
    });
    expect(warnings).toEqual([]);
    // The middle of the booklet is the second sheet's left and right half.
    const middle = pages[3];
    expect(hexMmOn(middle)).toBeGreaterThanOrEqual(5);
    expect(middle.words.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['A', 'AJ', '36', 'Holes 4 to 6 · by Hexlinks · standard difficulty']),
    );
  },
);

test('a booklet cuts the holes out of a sheet that no spread holds, and has the sheet for stray balls', async () => {
  const holes = [5, 50].map((row) => ({ par: 3, tees: [`F${row + 12}`], cup: `F${row}` }));
  const course = courseWith({ terrain: Array(70).fill('.'.repeat(60)), holes });
  const { bookmarks, warnings } = await printed(course, { layout: 'booklet' });
  expect(bookmarks.flatMap((each) => each.split(' | ')).sort()).toEqual([
    'Cover',
    'Hole 1',
    'Hole 2',
    'Player’s card',
    // The scorecards and the overview stand where the booklet and the back of its card would be blank.
    'Scorecards: Stroke play',
    'Scorecards: Stroke play',
    'Sheet 1, for stray balls',
    'The whole course',
  ]);
  expect(warnings).toEqual([]);
});

test('two to a page prints a single sheet twice', async () => {
  const { pages, text } = await printed(plainCourse({ cols: 5, holes: 0 }), { layout: 'two-up', title: 'Pond Corner' });
  expect(pages).toMatchObject([{ width: 297, height: 210 }]);
  expect(text.match(/Pond Corner/g)).toHaveLength(2);
});

test('the tiles of a poster show every hex, at the chosen size', async () => {
  const [hexMm, course] = [20, plainCourse({ cols: 24, rows: 26, holes: 0, terrain: 'w' })];
  const tiles = (await printed(course, { layout: 'poster', hexMm })).pages.slice(1);
  const unseen = new Set(hexesIn(course.sheets[0]));
  const origin = centerOf([...unseen][0]);
  expect(tiles.length).toBeGreaterThan(4);
  // The first tile tells where A1 lies. Each further one begins an overlap before its neighbor ends.
  const [letter, number] = ['A', '1'].map((name) => tiles[0].words.find(({ text }) => text === name));
  const { right, bottom } = (await tiles[0].scan()).inkedBox({ bottom: tiles[0].height - CAPTION_MM });
  const [across, down] = [right, bottom].map((end) => end - MARGIN_MM - OVERLAP_MM);
  for (const tile of tiles) {
    const { colorAt } = await tile.scan(2);
    const [, row, col] = /Tile ([A-Z])(\d)/.exec(tile.text);
    for (const hex of unseen) {
      const x = letter.x + (centerOf(hex).x - origin.x) * hexMm - (col - 1) * across;
      const y = number.y + (centerOf(hex).y - origin.y) * hexMm - (row.charCodeAt(0) - 65) * down;
      if (x < 0 || y < 0 || x >= tile.width || y >= tile.height) continue;
      // Beside the center, where a tile's white mark may lie.
      if ([0, 4].some((aside) => colorAt(x + aside, y)[2] > colorAt(x + aside, y)[0] + 30)) unseen.delete(hex);
    }
  }
  expect([...unseen].map(hexName)).toEqual([]);
});

test('small hexes get a warning that suggests the poster', async () => {
  const { warnings } = await (await plan(STARTER, { paper: 'a5' })).write();
  expect(warnings).toEqual([expect.stringMatching(/as small as 4\.\d mm.*poster/)]);
});

test('a job of more than 200 pages is refused', async () => {
  await expect(plan(plainCourse({ cols: 128 }), { layout: 'poster', hexMm: 50 })).rejects.toThrow('limit of 200 pages');
  await expect(plan(plainCourse({ cols: 2, holes: 0, sheets: 5000 }))).rejects.toThrow('limit of 200 pages');
});

test('a radius of 90 mm measures 90 mm on every paper that holds it', async () => {
  for (const paper of ['a4', 'letter', 'a3']) {
    const [page, ...others] = (await printed(CLASSIC, { paper })).pages;
    const center = page.words.find(({ text }) => text === '6');
    const { left, right } = (await page.scan(6)).inkedBox({ top: center.top, bottom: center.bottom });
    expect(Math.abs(right - left - RIM_MM - 180)).toBeLessThan(0.35);
    expect(others).toEqual([]);
  }
});

test('a board that is larger than the paper is tiled at its true size', async () => {
  const { pages, warnings } = await printed(CLASSIC, { paper: 'a5' });
  expect(warnings).toEqual([expect.stringContaining('true size on 2 tiles')]);
  expect(pages.map(({ text }) => /only the key|Tile \w+/.exec(text)[0])).toEqual([
    'only the key',
    'Tile A1',
    'Tile A2',
  ]);
  let across = 0;
  for (const tile of pages.slice(1)) {
    const { left, right } = (await tile.scan()).inkedBox({ bottom: tile.height - CAPTION_MM });
    across += right - left;
  }
  expect(Math.abs(across - OVERLAP_MM - RIM_MM - 180)).toBeLessThan(0.8);
});

test.each([
  ['beside its score sheet', CLASSIC, 'Left after round'],
  ['alone', { ...CLASSIC, rings: [{ ...CLASSIC.rings[0], outerMm: 61 }] }, 'Classic'],
])('a board that fits a landscape page %s is no tile', async (_, board, words) => {
  const { pages, warnings } = await printed(board, {
    orientation: 'landscape',
    paper: board === CLASSIC ? 'a4' : 'a5',
  });
  expect(pages).toMatchObject([{ text: expect.stringContaining(words) }]);
  expect([pages[0].text.includes('Tile'), warnings]).toEqual([false, []]);
});

test('the marks of a tile show on a dark area', async () => {
  const dark = { ...CLASSIC, theme: 'harbor', rings: [{ ...CLASSIC.rings[0], outerMm: 90 }] };
  const [, tile] = (await printed(dark, { paper: 'a5' })).pages;
  const { inkedBox, colorAt } = await tile.scan(10);
  const { right, top, bottom } = inkedBox({ bottom: tile.height - CAPTION_MM });
  const acrossTheMark = Array.from(
    { length: 20 },
    (_, step) => colorAt(right - OVERLAP_MM / 2 + 2.4, (top + bottom) / 2 - 1 + step / 10)[0],
  );
  expect([Math.min(...acrossTheMark) < 60, Math.max(...acrossTheMark) > 220]).toEqual([true, true]);
});
