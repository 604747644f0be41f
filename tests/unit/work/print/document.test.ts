import { expect, test } from 'vitest';
import { SHEET_FOR_PAPER } from '../../../../lib/golf/course/sheet-for-paper';
import { estimateHexMm } from '../../../../lib/golf/print/hex-size';
import { planPrint } from '../../../../lib/work/print/job';
import { readProjectFile } from '../../support';
import { CLASSIC, designIn, FONTS, freshFonts, hexMmOn, POND, plainCourse, plan, printed, STARTER } from './printing';

test.each([
  ['a5', 148, 210],
  ['a4', 210, 297],
  ['a3', 297, 420],
  ['letter', 215.9, 279.4],
  ['legal', 215.9, 355.6],
  ['tabloid', 279.4, 431.8],
])('%s is %d by %d mm, with a true ruler and hexes as large as estimated', async (paper, width, height) => {
  const course = plainCourse({ ...SHEET_FOR_PAPER[paper], holes: 3 });
  const { pages, warnings } = await printed(course, { paper });
  // The player's card follows the map, and takes two pages of A5.
  expect(pages).toMatchObject(Array(paper === 'a5' ? 3 : 2).fill({ width, height }));
  expect(warnings).toEqual([]);
  expect(Math.abs(estimateHexMm(course, 0, paper)[0] / hexMmOn(pages[0]) - 1)).toBeLessThan(0.03);
  const caption = pages[0].words.find(({ text }) => text === '50 mm');
  const ruler = (await pages[0].scan(6)).inkedBox({ top: caption.top, right: caption.left - 0.5 });
  expect(Math.abs(ruler.right - ruler.left - 50.2)).toBeLessThan(0.3);
});

test('a wide map turns its page, unless the orientation is given', async () => {
  const wide = plainCourse({ cols: 50, rows: 22 });
  const [page] = (await printed(wide)).pages;
  expect(page.width).toBe(297);
  expect(Math.abs(estimateHexMm(wide, 0, 'a4')[0] / hexMmOn(page) - 1)).toBeLessThan(0.03);
  expect((await plan(wide, { orientation: 'portrait' })).pages[0].width).toBe(210);
});

test('the play sheet has all that a player looks for', async () => {
  const { text, info, bookmarks, warnings } = await printed({
    ...STARTER,
    author: 'Ann Lee',
    credit: 'After a sketch',
  });
  for (const words of ['Heron Marsh', 'by Ann Lee', 'After a sketch', 'PAR 5', 'PAR 3', 'Accuracy', 'Focus', 'Wind'])
    expect(text).toContain(words);
  for (const words of ['Balls', 'Total', 'Fairway', 'Water', 'AJ', '36', 'Watch the Wind', 'Hexes 20', 'A wood rolls'])
    expect(text).toContain(words);
  expect(info).toMatchObject({ Title: 'Heron Marsh', Author: 'Ann Lee' });
  expect([bookmarks, warnings]).toEqual([[], []]);
});

test('fonts are embedded as subsets, and there is no bitmap', async () => {
  const source = Buffer.from((await (await plan(POND)).write()).pdf).toString('latin1');
  const names = new Set(source.match(/(?<=\/BaseFont \/)\S+/g));
  expect([...names]).toEqual(Array(3).fill(expect.stringMatching(/^[A-Z]{6}\+(NotoSans|Alegreya)/)));
  expect(source.match(/\/FontFile2 /g)).toHaveLength(3);
  expect(source).not.toContain('/Subtype /Image');
  expect(source.length).toBeLessThan(FONTS.body.length / 5);
});

test('the same input gives the same bytes, whatever was printed before', async () => {
  const bytesOf = async (design) => Buffer.from((await (await plan(design, { winds: 'class 4b' })).write()).pdf);
  const course = { ...POND, name: 'A fine office' };
  const unusedFonts = await freshFonts();
  const { pdf } = await (await planPrint(course, { winds: 'class 4b' }, unusedFonts)).write();
  await bytesOf({ ...CLASSIC, name: 'Příliš ﬁne' });
  expect((await bytesOf(course)).equals(pdf)).toBe(true);
});

test.each(['Příliš žluťoučký kůň', 'Γήπεδο της Αθήνας', 'Поле у ёлки', 'Đường Łąka'])('%s prints', async (name) => {
  const { text, info, warnings } = await printed({ ...POND, name: name.normalize('NFD'), author: name });
  expect(text).toContain(`${name} by ${name}`);
  expect([info.Author, warnings]).toEqual([name, []]);
});

test('a character that no font has gets a placeholder and a warning', async () => {
  const { text, warnings } = await printed({ ...POND, name: 'Pond ஆ 🦆' });
  expect(text).toMatch(/Pond ◌ ◌/);
  expect(warnings).toEqual([expect.stringContaining('ஆ (U+0B86) and 🦆 (U+1F986)')]);
});

test('an added font supplies what the bundled ones lack', async () => {
  // The title font has a large circle, which the font of the byline lacks.
  const course = { ...POND, author: 'A⬤B' };
  expect((await printed(course)).warnings).toEqual([expect.stringContaining('U+2B24')]);
  const { text, warnings } = await printed(course, {}, [FONTS.classic]);
  expect(text).toMatch(/A ?⬤ ?B/);
  expect(warnings).toEqual([]);
});

/** The title font, which has a large circle, with one of its tables under another name. */
function withTableRenamed(from, to) {
  const bytes = Buffer.from(FONTS.classic);
  bytes.write(to, bytes.indexOf(from));
  return bytes;
}

test.each([
  ['no outlines, like a color emoji font', 'glyf', 'CBDT'],
  ['no index of its outlines', 'loca', 'none'],
  ['no widths', 'hmtx', 'none'],
  ['no map of its characters', 'cmap', 'none'],
])('an added font with %s is passed over with a warning', async (_, from, to) => {
  const [course, faulty] = [{ ...POND, author: 'A⬤B' }, withTableRenamed(from, to)];
  const warning = expect.stringContaining('cannot be embedded');
  expect(await printed(course, {}, [faulty])).toMatchObject({
    text: expect.stringContaining('A◌B'),
    warnings: [warning, expect.stringContaining('U+2B24')],
  });
  expect(await printed(course, {}, [faulty, FONTS.classic])).toMatchObject({
    text: expect.stringContaining('⬤'),
    warnings: [warning],
  });
});

test('a file that is no font is refused', async () => {
  await expect(plan(POND, {}, [readProjectFile('LICENSE')])).rejects.toThrow('A font could not be read');
});

test.each([
  ['the starter', STARTER, {}],
  ['the starter, two to a page', STARTER, { layout: 'two-up' }],
  ['the starter in German on Letter', STARTER, { language: 'de', paper: 'letter', include: 'cover,rules' }],
  ['deep woods', designIn('tests/fixtures/deep-woods.course.json'), {}],
  ['the maze of Linden Park', designIn('courses/linden-park.course.json'), {}],
  ['dense scatter', designIn('tests/fixtures/scatter.course.json'), {}],
  ['a course with every part', POND, { include: 'cover,rules,scorecards,report', layout: 'poster' }],
  ['a board with every part', designIn('courses/corner-pub.darts.json'), { include: 'cover,scorecards,report' }],
])(
  'the ink saver prints %s in black alone, on at most 8 percent of each page',
  { timeout: 60_000 },
  async (_, design, options) => {
    for (const page of (await printed(design, { ...options, style: 'ink-saver' })).pages) {
      expect([...(await page.colors())].filter((color) => color !== '#ffffff')).toEqual(['#000000']);
      // A coarse scan overstates hairlines, so only a page that seems too dark needs the slow one at 300 dpi.
      const coarse = (await page.scan(3)).coverage();
      expect(coarse <= 0.08 ? coarse : (await page.scan(12)).coverage(), page.text.slice(0, 40)).toBeLessThanOrEqual(
        0.08,
      );
    }
  },
);
