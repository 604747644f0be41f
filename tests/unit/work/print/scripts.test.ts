import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { label } from '../../../../lib/core/drawing/shapes';
import { toSvg } from '../../../../lib/core/drawing/svg';
import { ENGLISH } from '../../../../lib/core/language/catalog';
import { loadFonts } from '../../../../lib/core/print/fonts';
import { needsTypesetting } from '../../../../lib/core/print/image';
import { writePdf } from '../../../../lib/core/print/pdf';
import { typesetImage } from '../../../../lib/core/print/typeset-image';
import { Typesetter } from '../../../../lib/core/print/typesetter';
import { cardImage } from '../../../../lib/golf/print/card-image';
import { mapImage } from '../../../../lib/golf/print/map-image';
import { planPrint } from '../../../../lib/work/print/job';
import { DEFAULT_PRINT_OPTIONS } from '../../../../lib/work/print/options';
import { courseWith } from '../../support';
import { FONTS, freshFonts, POND, printed, readFont } from './printing';
import { readPdf } from './read-pdf';

const NAMES = [
  '王小明',
  '陳美玲',
  '山田さくら',
  '김민준',
  'محمد عبدالله',
  'پژمان',
  'ٹیپو بھائی',
  'נועה כהן',
  'कीर्ति द्विवेदी',
  'สมชาย น้ำฝน',
];

const pdfOf = async (design, options, fonts = FONTS) => (await planPrint(design, options, fonts)).write();

/** The families of the embedded fonts for Chinese, Japanese and Korean. */
const familiesIn = ({ pdf }) =>
  [
    ...new Set(
      Buffer.from(pdf)
        .toString('latin1')
        .match(/(?<=\+NotoSans)(SC|TC|JP|KR)/g),
    ),
  ].sort();

const labeled = (text, bend = 0) =>
  courseWith({ terrain: Array(6).fill('.'.repeat(12)), holes: [], labels: [{ text, hex: 'F3', bend }] });

const LOOK = { style: 'color', mixed: 'drawn', sheetIndex: 0 };

test('every name prints without a warning, and is read back as it was written', async () => {
  const { pages, warnings } = await printed(POND, { names: NAMES });
  expect(warnings).toEqual([]);
  const joined = (text) => text.replaceAll(' ', '');
  expect(pages.map(({ text }) => joined(text))).toEqual(NAMES.map((name) => expect.stringContaining(joined(name))));
});

test('a print is the same whether or not its fonts were loaded before', async () => {
  const [fonts, course] = [await freshFonts(), { ...POND, name: NAMES.join(' ') }];
  await pdfOf({ ...POND, name: 'بنت 小山' }, {});
  expect(Buffer.from((await pdfOf(course, {}, fonts)).pdf).equals((await pdfOf(course, {})).pdf)).toBe(true);
});

describe('glyphs stand where Skia and HarfBuzz put them', () => {
  const [WIDTH, HEIGHT, SIZE, PIXELS] = [90, 24, 10, 6];
  const inkOf = (isInked) =>
    Array.from({ length: WIDTH * HEIGHT * PIXELS ** 2 }, (_, at) =>
      isInked(at % (WIDTH * PIXELS), Math.floor(at / WIDTH / PIXELS)),
    );

  function inkOfCanvas(paint) {
    const context = createCanvas(WIDTH * PIXELS, HEIGHT * PIXELS).getContext('2d');
    paint(context);
    const { data } = context.getImageData(0, 0, WIDTH * PIXELS, HEIGHT * PIXELS);
    return inkOf((x, y) => data[4 * (y * WIDTH * PIXELS + x) + 3] > 127);
  }

  /** The share of all ink that the two have in common. */
  const overlap = (a, b) => a.filter((ink, at) => ink && b[at]).length / a.filter((ink, at) => ink || b[at]).length;

  test.each([
    ['Arabic joins', 'مُحَمَّد لأن', 'fallback/noto-sans-arabic-arabic-400-normal.woff'],
    ['Persian breaks at a non-joiner', 'علی\u200cرضا ۱۲۳', 'fallback/noto-sans-arabic-arabic-400-normal.woff'],
    ['Hebrew has its points', 'דָּוִד כהן', 'fallback/noto-sans-hebrew-hebrew-400-normal.woff'],
    ['Thai stacks its marks', 'น้ำฝนที่ปิ่น', 'fallback/noto-sans-thai-thai-400-normal.woff'],
    ['Devanagari after Latin has its conjuncts', 'Dr कीर्ति क्षत्रिय', 'NotoSans-Regular.ttf'],
  ])('%s', async (_, text, file) => {
    GlobalFonts.register(Buffer.from(await readFont(file)), file);
    const shapes = [label(text, { x: 2, y: 15 - 0.355 * SIZE }, { size: SIZE, color: '#000000' })];
    const expected = inkOfCanvas((context) => {
      context.font = `${SIZE * PIXELS}px "${file}"`;
      context.fillText(text, 2 * PIXELS, 15 * PIXELS);
    });

    const page = { width: WIDTH, height: HEIGHT, draw: async () => shapes };
    const pdf = await writePdf(
      [page],
      { title: '', author: '', language: 'en', bleedMm: 0 },
      await Typesetter.load(FONTS),
    );
    const scan = await (await readPdf(pdf)).pages[0].scan(PIXELS);
    const onPaper = inkOf((x, y) => scan.colorAt((x + 0.5) / PIXELS, (y + 0.5) / PIXELS)[0] < 128);
    expect(overlap(onPaper, expected)).toBeGreaterThan(0.8);

    const { picture } = await typesetImage({ ...page, shapes }, POND, FONTS);
    const svg = toSvg(picture).replace('<svg', `<svg width="${WIDTH * PIXELS}" height="${HEIGHT * PIXELS}"`);
    const image = await loadImage(Buffer.from(svg));
    expect(
      overlap(
        inkOfCanvas((context) => context.drawImage(image, 0, 0)),
        expected,
      ),
    ).toBeGreaterThan(0.8);
  });
});

test.each([
  ['simplified Chinese', ['张伟', '李直'], [], ['SC']],
  ['traditional Chinese', ['陳美玲', '李直'], [], ['TC']],
  ['a class with a name in kana', ['山田さくら', '林直子'], [], ['JP']],
  ['a class with a character that only Japan has', ['渡辺', '林直子'], [], ['JP']],
  ['shared characters in a Japanese browser', ['林直子'], ['en-US', 'ja'], ['JP']],
  ['shared characters in Hong Kong', ['林直子'], ['zh-HK'], ['TC']],
  ['kana in a Chinese browser', ['山田さくら'], ['zh-CN'], ['JP']],
  ['a Chinese name in a Japanese browser', ['王伟'], ['ja'], ['SC']],
  ['a name with a character that the usual font lacks', ['𠮷田'], ['zh-CN', 'not a tag'], ['JP']],
  ['Hangul with Hanja', ['김민준 金'], [], ['KR']],
])('the forms for %s', async (_, names, locales, families) => {
  expect(familiesIn(await pdfOf(POND, { names }, { ...FONTS, locales }))).toEqual(families);
});

test('the language of the phrases counts before the user’s', async () => {
  const language = { ...ENGLISH, tag: 'ja' };
  expect(familiesIn(await pdfOf(POND, { names: ['林直子'], language }, { ...FONTS, locales: ['zh'] }))).toEqual(['JP']);
});

test('the letters of a bent label share one font', async () => {
  expect(familiesIn(await pdfOf(labeled('山田さくら', 10), {}, { ...FONTS, locales: ['zh'] }))).toEqual(['JP']);
});

test.each(['Mill Burn', 'Žabí rybník', '山田さくら', 'สมชาย น้ำฝน'])(
  'the bent label %s is read back whole',
  async (text) => {
    expect((await printed(labeled(text, 10))).text.replaceAll(' ', '')).toContain(text.replaceAll(' ', ''));
  },
);

test('an added font wins over the fallback fonts', async () => {
  const { regular } = (await FONTS.readIndex()).jp.find(({ characters }) => characters.includes('日'));
  const added = await readFont(`fallback/${regular}`);
  expect(familiesIn(await pdfOf(POND, { names: ['日'] }))).toEqual(['SC']);
  expect(familiesIn(await pdfOf(POND, { names: ['日'] }, { ...FONTS, extra: [added] }))).toEqual(['JP']);
});

test('a job reads only the fallback files that its text needs', async () => {
  const paths = [];
  const fonts = await loadFonts((path) => {
    paths.push(path);
    return readFont(path);
  });
  paths.length = 0;
  await pdfOf(POND, { names: ['Łucja', 'Σοφία', 'प्रिया'] }, fonts);
  expect(paths).toEqual([]);
  await pdfOf({ ...POND, notes: '김민준' }, { names: ['王'] }, fonts);
  expect(paths).toEqual(['fallback/index.json', expect.stringContaining('noto-sans-sc-')]);
});

test.each(['index.json', '.woff'])(
  'a job that cannot load %s says so, and the next one tries again',
  async (ending) => {
    let isOffline = true;
    const fonts = await loadFonts((path) =>
      isOffline && path.endsWith(ending) ? Promise.reject(new Error()) : readFont(path),
    );
    expect((await pdfOf(POND, { names: ['王'] }, fonts)).warnings).toEqual([
      expect.stringMatching(/could be loaded for 王 \(U\+738B\).*connection/),
    ]);
    isOffline = false;
    expect((await pdfOf(POND, { names: ['王'] }, fonts)).warnings).toEqual([]);
  },
);

const notesPage = async (notes) => (await printed({ ...POND, notes }, { include: 'notes', paper: 'a4' })).pages[0];

test.each([
  ['Chinese', '这个球场围绕着池塘，请注意风向。', /[\p{sc=Han}，。]/u],
  ['Thai', 'สนามนี้มีน้ำล้อมรอบกรีน', /\p{sc=Thai}/u],
])('long notes in %s fill their lines and stay on the page', async (_, sentence, script) => {
  const words = (await notesPage(sentence.repeat(20))).words.filter(({ text }) => script.test(text));
  const { left } = words[0];
  expect(Math.max(...words.map(({ right }) => right)) - left).toBeGreaterThan(150);
  expect(Math.max(...words.map(({ right }) => right)) - left).toBeLessThan(166);
  expect(words.map(({ text }) => text.replaceAll(' ', '')).join('')).toBe(sentence.repeat(20));
});

test('notes that run from right to left start at the right, also where the font changes', async () => {
  const { words } = await notesPage('7. אחד **שניים** Golf שלושה');
  const [number, ...rest] = ['7', 'אחד', 'שניים', 'Golf', 'שלושה'].map(
    (word) => words.find(({ text }) => text.includes(word)).x,
  );
  expect(number).toBeGreaterThan(160);
  expect([number, ...rest]).toEqual([number, ...rest].toSorted((a, b) => b - a));
});

test('names that share a sheet keep their order and their brackets, whichever way they run', async () => {
  const { pages } = await printed(POND, { players: 3, names: ['אחד (5B)', 'שניים', 'Zed'] });
  const [bracket, second, last] = ['5B', 'שניים', 'Zed'].map(
    (name) => pages[0].words.find(({ text }) => text.includes(name)).x,
  );
  expect([bracket < second, second < last]).toEqual([true, true]);
});

test('a picture has outlines for other scripts, keeps other text, and warns of what no font has', async () => {
  const course = labeled('池塘 ليلى 🦆');
  expect([labeled('Pond'), course].map((each) => needsTypesetting(mapImage(each, LOOK)))).toEqual([false, true]);
  const { picture, warnings } = await typesetImage(mapImage(course, LOOK), course, FONTS);
  const svg = toSvg(picture);
  expect(svg.match(/.{12}池塘/g)).toEqual(['aria-label="池塘']);
  expect(svg).toContain('>A</text>');
  expect(warnings).toEqual([expect.stringContaining('No font has 🦆 (U+1F986),')]);
});

test('a browser’s picture leaves to the browser what no font has', async () => {
  const course = labeled('குளம் 🦆');
  const { picture, warnings } = await typesetImage(mapImage(course, LOOK), course, { ...FONTS, viewerHasFonts: true });
  expect(toSvg(picture)).toContain('>குளம் 🦆</text>');
  expect(warnings).toEqual([expect.stringContaining('relies on the computer’s own')]);
});

test('the card has the names of holes in other scripts', async () => {
  const [sheet] = POND.sheets;
  const course = { ...POND, sheets: [{ ...sheet, holes: [{ ...sheet.holes[0], name: '池塘' }] }] };
  const { picture, warnings } = await cardImage(course, DEFAULT_PRINT_OPTIONS, FONTS);
  expect(toSvg(picture)).toMatch(/aria-label="[^"]*池塘/);
  expect(warnings).toEqual([]);
});
