import { expect, test, vi } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { packOf } from '../../../../lib/work/pack';
import { DEFAULT_PRINT_OPTIONS } from '../../../../lib/work/print/options';
import { shopFiles } from '../../../../lib/work/print/shop';
import { parseDesign, parseWork, writeWork } from '../../../../lib/work/work';
import { readProjectText } from '../../support';
import { CLASSIC, designIn, FONTS, POND, plainCourse, plan, printed } from './printing';
import { readPdf } from './read-pdf';

vi.setConfig({ testTimeout: 60_000 });

const TWO_SHEETS = { ...plainCourse({ cols: 10, sheets: 2 }), name: 'Twin Fields', author: 'A', credit: 'Map by B' };
const PACK = { ...packOf([POND, TWO_SHEETS, CLASSIC]), name: 'Picnic', license: 'Print freely.' };

const cornerOf = ({ words, width, height }) =>
  words.filter(({ x, y }) => x > width - 14 && y > height - 13).map(({ text }) => text);

test('a pack has one cover, contents, one set of rules for each game, its designs, and credits', async () => {
  const { outline, pages, text, info, warnings } = await printed(PACK);
  expect(outline.map(({ title }) => title)).toEqual([
    'Cover',
    'Contents',
    'How to play · Epic Dice Golf',
    'How to play · Dicey Darts',
    POND.name,
    'Twin Fields',
    CLASSIC.name,
    'Credits',
  ]);
  expect(outline[5].items).toEqual(['Sheet 1', 'Sheet 2', 'Player’s card']);
  expect(pages[0].text).toMatch(/Picnic.*2 courses · 3 holes · 1 board/);
  expect(text.match(/Get ready/g)).toHaveLength(2);
  expect(pages.at(-1).text).toMatch(
    /License Print freely\..*Twin Fields by A Map by B.*Epic Dice Golf and Dicey Darts.*unofficial/,
  );
  expect([info.Title, warnings]).toEqual(['Picnic', []]);
});

test.each(['sheet', 'hole', 'poster'])(
  'as %s, pages are numbered, and the contents name the right ones',
  async (layout) => {
    const { outline, pages } = await printed(PACK, { layout, include: 'scorecards', paper: 'a5' });
    expect(pages.slice(1).map(cornerOf)).toEqual(pages.slice(1).map((_, index) => [String(index + 2)]));
    const listed = pages[1].words
      .filter(({ text, x, y }) => /^\d+$/.test(text) && x > 125 && y < 195)
      .map(({ text }) => Number(text));
    expect(listed).toEqual(outline.slice(2).map(({ page }) => page));
  },
);

test('a booklet’s contents count its spreads and its fillers', async () => {
  const { pages } = await printed(packOf([POND, designIn('courses/heron-marsh.course.json'), TWO_SHEETS]), {
    layout: 'booklet',
  });
  const halves = pages.flatMap(({ words, width }) => [
    words.filter(({ x }) => x < width / 2),
    words.filter(({ x }) => x > width / 2),
  ]);
  const textOf = (words) => words.map(({ text }) => text).join(' ');
  const contents = textOf(halves.find((words) => textOf(words).startsWith('Contents')));
  const [, number] = /Twin Fields 2 holes · par 8 · by A (\d+)/.exec(contents);
  const first = halves.find((words) => textOf(words).startsWith('Twin Fields Sheet 1'));
  expect(first.at(-1).text).toBe(number);
});

test('the rules are the courses’ own if they agree, and else the rulebook’s, with each course’s own on its card', async () => {
  const calm = { ...POND, rules: { wind: 'none' } };
  expect((await printed(packOf([calm, calm]))).pages[2].text).not.toContain('Wind');
  const { pages, outline } = await printed(packOf([calm, POND]));
  expect(pages[2].text).toContain('Wind');
  expect(pages.map(({ text }) => text).join(' ')).toContain('Some courses in this pack have rules of their own');
  expect(pages[outline[3].page - 1].text).toMatch(/^(?!.*Wind).*The order of a shot/s);
});

test('a pack without a name goes by its designs’, a title overrides both, and each design keeps its license', async () => {
  const pack = packOf([
    { ...POND, license: 'CC0' },
    { ...CLASSIC, license: 'All rights reserved' },
  ]);
  const { info, pages } = await printed(pack);
  expect(info.Title).toBe(`${POND.name} · ${CLASSIC.name}`);
  expect(pages.at(-1).text).toMatch(/CC0.*All rights reserved/);
  expect((await printed(pack, { title: 'Gift', language: 'de' })).pages[1].text).toMatch(/^Inhalt Gift/);
});

test('another author’s design does not take the pack’s license', async () => {
  const { pages, outline } = await printed({
    ...packOf([{ ...POND, author: '' }, TWO_SHEETS]),
    author: 'C',
    license: 'Mine',
  });
  expect([3, 4].map((chapter) => pages[outline[chapter].page - 1].text.includes('Mine'))).toEqual([true, false]);
});

test('a warning names its design', async () => {
  const { warnings } = await printed(packOf([POND, { ...TWO_SHEETS, colors: { green: '#a3d370' } }]));
  expect(warnings).toContain('Twin Fields: Green and fairway look alike to everyone. Make one lighter or darker.');
});

test.each([
  [packOf([]), {}, 'The pack is empty'],
  [PACK, { layout: 'booklet' }, 'true size'],
  [packOf(Array(41).fill(POND)), {}, 'at most 40 designs'],
])('what cannot be printed is refused with its cause %#', async (pack, options, words) => {
  await expect(plan(pack, options)).rejects.toThrow(words);
});

test('a shop gets both papers in both styles, a print shop’s edition, and files that open', async () => {
  const traced = {
    ...POND,
    sheets: [{ ...POND.sheets[0], tracing: { picture: 'picture-a', x: 0, y: 0, width: 1, turn: 0, opacity: 1 } }],
  };
  const { files } = await shopFiles(
    { ...packOf([traced, POND]), name: 'A/B' },
    { ...DEFAULT_PRINT_OPTIONS, bleedMm: 3 },
    FONTS,
  );
  const editions = ['a4-color', 'a4-ink-saver', 'letter-color', 'letter-ink-saver', 'a4-print-shop'];
  const designs = ['designs/pond-corner.course.json', 'designs/2-pond-corner.course.json'];
  expect(Object.keys(files)).toEqual([...designs, ...editions.map((each) => `a-b-${each}.pdf`)]);
  for (const name of designs) expect(unwrap(parseDesign(String(Buffer.from(files[name]))))).toEqual(POND);
  const covers = await Promise.all(editions.map(async (each) => (await readPdf(files[`a-b-${each}.pdf`])).pages[0]));
  expect(covers.map(({ width }) => width)).toEqual([210, 210, 215.9, 215.9, 228]);
  expect(await covers[3].colors()).toEqual(new Set(['#000000', '#ffffff']));
});

test('a shop’s previews are a landscape title picture and the best pages, with a board that comes last in the pack', async () => {
  const { previews } = await shopFiles(PACK, DEFAULT_PRINT_OPTIONS, FONTS);
  const wordsIn = (shapes) => shapes.flatMap((shape) => shape.spells ?? wordsIn(shape.shapes ?? []));
  const [title, ...shown] = Object.values(previews).map((page) => ({ ...page, text: wordsIn(page.shapes).join(' ') }));
  expect(Object.keys(previews).slice(0, 2)).toEqual(['previews/picnic-title.png', 'previews/picnic-1.png']);
  expect([title.width > title.height, title.text]).toEqual([true, expect.stringContaining('Picnic')]);
  expect(shown.map(({ text }) => text.slice(0, 60))).toEqual(
    ['A pack', 'How to play', POND.name, 'Twin Fields Sheet 2', 'Player’s card', CLASSIC.name].map((words) =>
      expect.stringContaining(words),
    ),
  );
});

test('the frozen pack opens whole, and is written as it was', () => {
  const text = readProjectText('tests/fixtures/frozen/version-1.pack.json');
  const pack = unwrap(parseWork(text));
  expect(pack).toMatchObject({ kind: 'pack', members: ['bundled-gull-harbor', 'abc'], print: { paper: 'letter' } });
  expect(writeWork(pack)).toBe(text);
});

test('a pack of boards ignores golf’s options, as one board does', async () => {
  const boards = packOf([CLASSIC, CLASSIC]);
  const names = ['Ann', 'Bo'];
  const [plain, withOptions] = [
    await printed(boards, { names }),
    await printed(boards, { names, layout: 'booklet', players: 2 }),
  ];
  expect(withOptions.text).toBe(plain.text);
});
