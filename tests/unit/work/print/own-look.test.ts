import { deflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { TITLE_FONTS } from '../../../../lib/core/drawing/font-faces';
import { picturesIn, whyTooHeavy } from '../../../../lib/work/pictures';
import { parseShareLink, shareLink } from '../../../../lib/work/share-link';
import { bytesIn, noisyUrl, pictureUrl, sidewaysPhoto, urlOf } from '../../pictures';
import { readWith } from '../../support';
import { CLASSIC, hexMmOn, POND, plainCourse, printed, STARTER } from './printing';

vi.setConfig({ testTimeout: 60_000 });

const courseWith = (sheet, course) => readWith(sheet, course).value;
const sourceOf = (pdf) => Buffer.from(pdf).toString('latin1');
const fontsIn = (pdf) => [...new Set(sourceOf(pdf).match(/(?<=\/FontName \/\w{6}\+)[\w-]+/g))];
const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
].map((color) => color.map((value) => expect.closeTo(value, -1.5)));

test('labels are text on the map, each just once, and a map without pictures is pure vector', async () => {
  const labels = [
    { text: '<b>Inn</b> & (Co)', hex: 'F3' },
    { text: 'River', hex: 'F9', bend: 20, turn: 30 },
  ];
  const { text, pdf } = await printed(
    courseWith({ labels, holes: [{ par: 3, tees: ['A12'], cup: 'L12' }], decorations: [{ name: 'hotel', hex: 'C6' }] }),
  );
  expect(text.match(/<b>Inn<\/b> & \(Co\)/g)).toHaveLength(1);
  expect(text.replaceAll(' ', '').match(/River/g)).toHaveLength(1);
  expect(text).toContain('only scenery');
  expect(sourceOf(pdf)).not.toContain('/Subtype /Image');
});

test.each(TITLE_FONTS)('the font %s sets any title that the body font can', async (titleFont) => {
  const name = 'Où est le “Łąka” − Поле';
  const { text, warnings, pdf } = await printed({ ...CLASSIC, name, titleFont });
  expect([text.replaceAll(' ', ''), warnings]).toEqual([expect.stringContaining(name.replaceAll(' ', '')), []]);
  expect(fontsIn(pdf).some((font) => font.startsWith('Alegreya'))).toBe(titleFont === 'classic');
});

test('notes come before the map, with their markup set and not shown', async () => {
  const notes = '# Welcome\nMind **the pond**, and *enjoy*.\n\n- one\n- two\n\n[x](y) <i>z</i>';
  const { pages, pdf } = await printed({ ...POND, notes }, { include: 'notes' });
  expect(pages[0].text).toMatch(/Welcome Mind the pond ?, and enjoy ?\. • one • two \[x\]\(y\) <i>z<\/i>/);
  expect(fontsIn(pdf)).toContain('NotoSans-Italic');
});

test('long notes stay inside the margins, and lose no word', async () => {
  const notes = `${'x'.repeat(400)}\n\n${Array.from({ length: 300 }, (_, index) => `${index + 1}. **item${index}** of *many*`).join('\n')}`;
  const { pages, text } = await printed({ ...POND, notes }, { include: 'notes', paper: 'a5' });
  expect(text.match(/item\d+/g)).toHaveLength(300);
  expect(pages.flatMap(({ words }) => words).filter(({ left, right }) => left < 7.9 || right > 140.1)).toEqual([]);
});

const tipped = (course, tip) => ({
  ...course,
  sheets: course.sheets.map((sheet) => ({ ...sheet, holes: sheet.holes.map((hole) => ({ ...hole, tip })) })),
});

test.each(['sheet', 'hole', 'two-up', 'booklet', 'poster'])(
  'as %s, each hole’s tip is printed once',
  async (layout) => {
    const { text } = await printed(tipped(plainCourse({ cols: 12, holes: 2, sheets: 2 }), 'Keepleft.'), { layout });
    expect(text.match(/Keepleft/g)).toHaveLength(4);
  },
);

test('the coach’s tips are renewed for other rules, and name no wind where the winds are fixed', async () => {
  const textOf = async (fields, options) => (await printed({ ...STARTER, ...fields }, options)).text;
  expect(await textOf()).toMatch(/Water guards the green\. Hope for a wind toward\sthe\snortheast/);
  expect(await textOf({}, { winds: 'monday' })).toMatch(/^(?!.*Hope for).*Water guards the green/s);
  expect(await textOf({ rules: { wind: 'none' } })).toMatch(/^(?!.*Hope for).*\d\sto\s\d\sstrokes/s);
});

test('tips that would squeeze the map follow the player’s card', async () => {
  const { pages, warnings } = await printed(tipped(plainCourse({ cols: 36, holes: 18 }), 'Long words. '.repeat(40)));
  expect(hexMmOn(pages[0])).toBe(hexMmOn((await printed(plainCourse({ cols: 36, holes: 18 }))).pages[0]));
  expect(pages.at(-1).text).toMatch(/^Player’s card.*Long words/s);
  expect(warnings[0]).toContain('first 300 characters');
});

test('a photo fills the cover the right way up, and with bleed reaches past the cut', async () => {
  const course = courseWith({}, { cover: urlOf(sidewaysPhoto(280, 200), 'image/jpeg') });
  const home = await (await printed(course, { include: 'cover' })).pages[0].scan(1);
  expect([home.colorAt(190, 100), home.colorAt(20, 100), home.colorAt(190, 190), home.colorAt(4, 100)]).toEqual([
    RED,
    BLUE,
    BLUE,
    [255, 255, 255],
  ]);
  const shop = await (await printed(course, { include: 'cover', bleedMm: 3 })).pages[0].scan(2);
  expect([shop.colorAt(6.6, 100), shop.colorAt(5, 100)]).toEqual([BLUE, [255, 255, 255]]);
});

test('a logo is on every page and stored once; in ink saver it is gray, and the cover is drawn', async () => {
  const course = {
    ...courseWith({}, { logo: pictureUrl(40, 40, 'image/jpeg'), cover: pictureUrl(20, 40, 'image/jpeg') }),
    notes: 'Hello',
  };
  const corners = async ({ pages }) =>
    Promise.all(pages.slice(1).map(async (page) => (await page.scan(2)).colorAt(10, 12)));
  const color = await printed(course, { include: 'cover,notes' });
  expect(await corners(color)).toEqual([RED, RED]);
  expect(sourceOf(color.pdf).match(/\/Subtype \/Image/g)).toHaveLength(2);
  const saver = await printed(course, { include: 'cover,notes', style: 'ink-saver' });
  for (const [red, green, blue] of await corners(saver)) expect([green, blue, red < 200]).toEqual([red, red, true]);
  expect(sourceOf(saver.pdf).match(/\/Subtype \/Image/g)).toHaveLength(1);
});

test('water shows through a picture that lies on it', async () => {
  const sheet = {
    terrain: ['.....', '.....', '..w..', '.....', '.....'],
    decorations: [{ picture: 'own', hex: 'C3', size: 3 }],
  };
  const [page] = (await printed(courseWith(sheet, { pictures: { own: pictureUrl(40, 40) } }))).pages;
  const [column, beside, row] = ['C', 'D', '3'].map((name) => page.words.find(({ text }) => text === name));
  const scan = await page.scan();
  const [overWater, overRough] = [scan.colorAt(column.x, row.y), scan.colorAt(beside.x, row.y + 3)];
  expect(overRough).toEqual(BLUE);
  expect(overWater[1]).toBeGreaterThan((overRough[1] + 0xbf) / 2);
});

/** A sound header before other pixel data. */
function pngWithData(data) {
  const png = bytesIn(pictureUrl(8, 8));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  return urlOf(
    Buffer.concat([png.subarray(0, 33), length, Buffer.from('IDAT'), data, Buffer.alloc(4), png.subarray(-12)]),
  );
}

test.each([
  ['garbled', Buffer.from('not the pixels at all')],
  ['far more than it says', deflateSync(Buffer.alloc(20_000_000))],
])('a picture whose pixels are %s is refused by name', async (_, data) => {
  await expect(printed(courseWith({}, { logo: pngWithData(data) }))).rejects.toThrow(
    'The picture of 8 × 8 pixels is damaged',
  );
});

test('bleed gives each page its boxes and eight crop marks, and moves nothing on it', async () => {
  const [plain, bled] = [await printed(CLASSIC), await printed(CLASSIC, { bleedMm: '3' })];
  const boxOf = (name) =>
    new RegExp(`/${name} \\[(.*?)\\]`)
      .exec(sourceOf(bled.pdf))[1]
      .split(' ')
      .map((points) => Math.round((points * 25.4) / 72));
  expect(['MediaBox', 'BleedBox', 'TrimBox'].map(boxOf)).toEqual([
    [0, 0, 228, 315],
    [6, 6, 222, 309],
    [9, 9, 219, 306],
  ]);
  expect(sourceOf(plain.pdf)).not.toContain('TrimBox');
  expect(bled.pages[0].words[0].x - plain.pages[0].words[0].x).toBeCloseTo(9);
  const scan = await bled.pages[0].scan(10);
  const spanOf = ({ left, right, top, bottom }) => [left, right, top, bottom].map(Math.round);
  expect(spanOf(scan.inkedBox({ bottom: 6 }))).toEqual([9, 219, 0, 5]);
  expect(spanOf(scan.inkedBox({ left: 222 }))).toEqual([223, 228, 9, 306]);
});

const withPicture = (url) =>
  courseWith(
    { labels: [{ text: 'Inn', hex: 'A1' }], decorations: [{ picture: 'own', hex: 'C3' }] },
    { pictures: { own: url }, logo: url },
  );

test('a link takes small pictures along, and says so if it leaves large ones out', () => {
  const small = withPicture(pictureUrl());
  expect(shareLink(small, '').warnings).toEqual([]);
  expect(parseShareLink(shareLink(small, '').value).value).toEqual(small);
  const { value, warnings } = shareLink(withPicture(noisyUrl(150)), '');
  expect(warnings[0].message).toContain('no room for the course’s 1 picture, and leaves it out');
  const opened = parseShareLink(value);
  expect([picturesIn(opened.value), opened.warnings, opened.value.sheets[0].decorations.length]).toEqual([[], [], 1]);
});

test('so does a QR code', async () => {
  const { text, warnings } = await printed(withPicture(noisyUrl(40)), {
    include: 'qr',
    address: 'https://links.example',
  });
  expect(text).toContain('Scan to play');
  expect(warnings).toEqual([expect.stringContaining('The QR code has no room for the course’s 1 picture')]);
});

test('pictures count toward the limit of a file', () => {
  const picture = (megabytes) => ({ width: 1, height: 1, source: 'x'.repeat(megabytes * 2 ** 20) });
  expect(whyTooHeavy({ ...POND, logo: picture(4), cover: picture(3) })).toBeNull();
  expect(whyTooHeavy({ ...POND, logo: picture(4), cover: picture(4) })).toMatch(/would be 8\.0 MB\. Its limit is 8 MB/);
});
