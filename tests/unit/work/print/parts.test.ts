import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../lib/core/dice/random';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { atPixelSize } from '../../../../lib/core/print/image';
import { addressIn } from '../../../../lib/core/print/options';
import { paperForLocale } from '../../../../lib/core/print/paper';
import { boardImage } from '../../../../lib/darts/print/board-image';
import { mapImage } from '../../../../lib/golf/print/map-image';
import { DEFAULT_PRINT_OPTIONS, parsePrintOptions } from '../../../../lib/work/print/options';
import { courseWith } from '../../support';
import { CLASSIC, POND, plainCourse, printed, STARTER } from './printing';

vi.setConfig({ testTimeout: 60_000 });

const svgOf = (design, look) => toSvg(mapImage(design, look), { title: design.name, unit: 'mm' });

const ADDRESS = 'https://links.example';
const EVERY_PART = { include: 'cover,rules,scorecards,notes,report,qr,credits', address: ADDRESS };
const EIGHTEEN = plainCourse({ cols: 18, rows: 5, holes: 18 });

test('the parts of a course come in order, each with a bookmark', async () => {
  const { bookmarks, text, warnings } = await printed({ ...POND, notes: 'Mind the pond.' }, EVERY_PART);
  expect(bookmarks).toEqual([
    'Cover',
    'How to play',
    'Sheet 1',
    'Scorecards: Stroke play',
    'What the dice make of it',
    'Designer’s notes · Play it on screen · Credits',
  ]);
  expect(text).toMatch(/1 hole · par 3.*Try this:.*averages 4\.28 strokes.*Mind the pond\..*Scan to play/s);
  expect(warnings).toEqual([]);
});

test('a board has rules, score sheets for both games and a report', async () => {
  const { text, warnings } = await printed(CLASSIC, EVERY_PART);
  expect(text).toMatch(
    /go below 0.*Score sheets.*Two players Name Name.* 24 .*3 to 5 players( Name){5}.* 8 .*center gives 23\.\d.*Scan to play/s,
  );
  expect(warnings).toEqual(['The board has no notes to print.']);
});

test.each([
  ['stroke', 'fewest strokes'],
  ['match', 'Won by'],
  ['stableford', 'Points'],
  ['speed', 'Time'],
  ['foursomes', 'one ball'],
  ['four-ball', 'Better ball'],
])('the card for %s has out, in, total and "%s"', async (competition, words) => {
  const { text } = (await printed(EIGHTEEN, { include: 'scorecards', competition })).pages.at(-1);
  expect(text).toMatch(/9 Out Hexes (3 ){9}27 Par (4 ){9}36 .* 18 In Total Hexes (3 ){9}27 54 Par (4 ){9}36 72/);
  expect(text).toContain(words);
});

test('winds are blank, or follow from the seed', async () => {
  const windsFor = async (winds) =>
    [
      ...(await printed(EIGHTEEN, { include: 'scorecards', winds })).pages
        .at(-1)
        .text.matchAll(/Wind((?: [NSEW]{1,2}\b){9})?/g),
    ]
      .slice(0, 2)
      .map(([, nine = '']) => nine)
      .join('');
  const monday = await windsFor('monday');
  expect(monday.trim().split(' ')).toHaveLength(18);
  expect(await windsFor('monday')).toBe(monday);
  expect(await windsFor('friday')).not.toBe(monday);
  expect([await windsFor(''), await windsFor('  \t')]).toEqual(['', '']);
});

test('long notes flow on, and lose no word', async () => {
  const words = Array.from({ length: 1500 }, (_, index) => `word${index}`);
  const { pages, text } = await printed({ ...POND, notes: words.join(' ') }, { include: 'notes' });
  expect(pages.length).toBeGreaterThan(2);
  expect(text.match(/word\d+/g)).toEqual(words);
});

const random = seededRandom('noise');
const NOISE = Array.from({ length: 30_000 }, () => random.int(0, 35).toString(36)).join('');

test.each([
  ['the address is not known', POND, '', 'address of Hexlinks is not known'],
  ['the link is too long', { ...POND, author: NOISE }, ADDRESS, 'too large for one'],
])('the QR code is left out with a warning if %s', async (_, design, address, reason) => {
  const { pages, warnings } = await printed(design, { include: 'qr', address });
  expect(pages).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining(reason)]);
});

const LOOK = { style: 'color', mixed: 'drawn', sheetIndex: 0 };

test('a map is drawn for one difficulty, which is standard unless another is chosen', () => {
  const course = courseWith({ terrain: ['...', '...', '...'], mixed: { B2: 'ff.www' } });
  const solid = (code, mixed) => svgOf(courseWith({ terrain: ['...', `.${code}.`, '...'] }), { ...LOOK, mixed });
  expect(svgOf(course, { ...LOOK, mixed: 'easy' })).toBe(solid('f', 'easy'));
  expect(svgOf(course, { ...LOOK, mixed: 'hard' })).toBe(solid('w', 'hard'));
  expect(svgOf(course, LOOK)).toBe(svgOf(course, { ...LOOK, mixed: 'standard' }));
  expect(svgOf(course, LOOK)).toContain('>Standard difficulty<');
});

test('an SVG has its size in millimeters and its text escaped', () => {
  const svg = toSvg(boardImage(CLASSIC, 'color'), { title: 'Tom & <Jerry>', unit: 'mm' });
  expect(svg).toMatch(/^<svg [^>]*width="181mm"/m);
  expect(svg).not.toContain('<Jerry>');
  expect(svg).toContain('Jerry');
});

test('a picture is at most 4096 pixels long, and of a sheet that exists', () => {
  expect(atPixelSize(mapImage(plainCourse({ cols: 4, rows: 128 }), LOOK)).height).toBeCloseTo(4096);
  expect(() => mapImage(STARTER, { ...LOOK, sheetIndex: 1 })).toThrow('There is no sheet 2');
});

test('options are read in any spelling', () => {
  const options = { ...DEFAULT_PRINT_OPTIONS, paper: 'letter', hexMm: 12.5, include: ['cover', 'qr'] };
  expect(parsePrintOptions({ paper: ' Letter', 'hex-mm': '12.5', include: 'cover, QR' }).value).toEqual(options);
});

test.each([
  { paper: 'a9' },
  { hexMm: 2 },
  { players: 5 },
  { include: 'menu' },
  { address: 'links example' },
  { names: 'Ada' },
  { color: 'red' },
])('%o is refused by name', (given) => {
  expect(parsePrintOptions(given).problems).toMatchObject([{ path: Object.keys(given)[0] }]);
});

test('a faulty address in a setting counts as unknown', () => {
  expect([undefined, 'links,example', ` ${ADDRESS} `].map(addressIn)).toEqual(['', '', ADDRESS]);
});

test.each([
  ['en-US,en;q=0.9', 'letter'],
  ['fr_CA.UTF-8', 'letter'],
  ['en-GB', 'a4'],
  ['en', 'a4'],
  [null, 'a4'],
])('the paper for %s is %s', (locale, paper) => {
  expect(paperForLocale(locale)).toBe(paper);
});

test.each([
  ['sheet', { PrintScaling: 'None', DisplayDocTitle: true }],
  ['booklet', { PrintScaling: 'None', DisplayDocTitle: true, Duplex: 'DuplexFlipShortEdge' }],
])('a %s tells the printer %o', async (layout, preferences) => {
  expect((await printed(POND, { layout })).preferences).toEqual(preferences);
});

test('a cover has no ruler, and that of a board neither its scores nor its size', async () => {
  const [course, board] = await Promise.all(
    [STARTER, CLASSIC].map(async (design) => (await printed(design, { include: 'cover' })).pages[0]),
  );
  expect(course.text).toMatch(/Heron Marsh.*3 holes · par 12/);
  expect(course.text + board.text).not.toContain('mm');
  expect(board.words.filter(({ text }) => /^\d+$/.test(text))).toEqual([]);
});

test.each([1, 2, 4])('the report on %d holes fills its pages', async (holes) => {
  const { pages } = await printed(plainCourse({ cols: 12, rows: 9, holes }), { include: 'report' });
  const reports = pages.filter(({ text }) => text.includes('What the dice make'));
  expect(reports).toHaveLength(Math.ceil(holes / 3));
  for (const page of reports)
    expect((await page.scan(1)).inkedBox({ bottom: page.height - 15 }).bottom).toBeGreaterThan(0.9 * page.height);
});
