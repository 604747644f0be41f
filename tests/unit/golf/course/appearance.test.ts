import { expect, test } from 'vitest';
import { describeProblem } from '../../../../lib/core/file/problem';
import { hexName } from '../../../../lib/core/hex/names';
import { parseBoard, writeBoard } from '../../../../lib/darts/board/file';
import { fieldOf } from '../../../../lib/golf/course/field';
import { markerFootprint, placeMarkers } from '../../../../lib/golf/course/markers';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { addDecorations } from '../../../../lib/golf/edit/decorations';
import { bytesIn, pictureUrl, sidewaysPhoto, urlOf } from '../../pictures';
import { hex, readProjectFile, readProjectText, readWith, withTodaysVersion } from '../../support';

const FROZEN = readProjectText('tests/fixtures/frozen/decorated.course.json');
const HOLE = { par: 3, tees: ['F11'], cup: 'F2' };

const written = (course) => JSON.parse(writeCourse(course));

test('the frozen course with every appearance field opens whole, and is written as it was', () => {
  const { value, warnings } = parseCourse(FROZEN);
  expect([writeCourse(value), warnings]).toEqual([withTodaysVersion(FROZEN), []]);
  expect(value).toMatchObject({
    theme: 'survey',
    titleFont: 'western',
    colors: { water: '#3366cc' },
    logo: { width: 4, height: 2 },
  });
  expect(value.sheets[0].decorations.map(({ kind }) => kind)).toEqual(['path', 'drawing', 'drawing', 'label']);
  expect(value.sheets[0].holes[0].tip).toBe('Stay dry.');
});

test('they change no lie', () => {
  const [sheet] = parseCourse(FROZEN).value.sheets;
  expect(fieldOf(sheet, 0, 'standard')).toEqual(fieldOf({ ...sheet, decorations: [] }, 0, 'standard'));
});

test('a label needs only its text and its hex, and is read as people type it', () => {
  const { value, warnings } = readWith(
    { labels: { text: 1898, hex: ' f 12', size: '1.5', color: 'C00' } },
    { theme: ' Winter' },
  );
  expect(warnings).toEqual([]);
  expect(written(value)).toMatchObject({
    theme: 'winter',
    sheets: [{ labels: [{ text: '1898', hex: 'F12', size: 1.5, color: '#cc0000' }] }],
  });
});

/** Returns a file's fields with all that is set aside in its old place. */
const putBack = (fields) =>
  JSON.parse(JSON.stringify(fields), (_, value) => (value?.setAside ? { ...value, ...value.setAside } : value));

const PNG = bytesIn(pictureUrl());

test.each([
  [{ labels: [{ text: 'Inn', hex: 'Z99' }] }, {}, 'sheets[0].labels[0].hex: Z99 is off the sheet'],
  [{ labels: [{ text: 'Inn', hex: 'A1', size: 9 }] }, {}, 'labels[0].size: This should be a number from 0.4 to 2'],
  [{ labels: [{ text: 'x'.repeat(81), hex: 'A1' }] }, {}, 'limit of 80 characters'],
  [{ labels: 'see the back' }, {}, 'labels[0]: This should be a label'],
  [{ paths: [{ hexes: ['A1', 'A1'] }] }, {}, 'at least two hexes'],
  [{ paths: [{ hexes: Array(40).fill(['A1', 'A12']).flat() }] }, {}, 'limit of 600 hexes'],
  [{ decorations: [{ name: 'dragon', hex: 'A1' }] }, {}, 'not "dragon"'],
  [{ decorations: [{ picture: 'crest', hex: 'A1' }] }, {}, 'no picture "crest"'],
  [{ holes: [{ ...HOLE, tip: { by: 'me' } }] }, {}, 'holes[0].tip: This should be text'],
  [{ tracing: true }, {}, 'tracing: This should be a group'],
  [{}, { theme: 'dark' }, 'theme: This should be parkland, links, desert, winter or survey'],
  [{}, { colors: { water: 'blue' } }, 'colors.water: This should be a color'],
  [{}, { colors: { lava: '#ff0000' } }, '"lava" is none of'],
  [{}, { colors: ['red'] }, 'colors: This should be names and their values'],
  [{}, { license: { id: 'MIT' } }, 'license: This should be text'],
  [{}, { logo: 'https://example.org/logo.png' }, 'logo: This should be a PNG or JPEG'],
  [{}, { logo: urlOf(Buffer.from('<svg onload="alert(1)"/>'), 'image/svg+xml') }, 'The editor makes one'],
  [{}, { logo: urlOf(Buffer.from('<svg onload="alert(1)"/>')) }, 'This should be a PNG or JPEG'],
  [{}, { cover: urlOf(PNG.subarray(0, -20)) }, 'cover: This picture is damaged, or has been cut off'],
  [{}, { cover: urlOf(sidewaysPhoto(40, 20).subarray(0, -9)) }, 'cover: This picture is damaged, or has been cut off'],
  [{}, { pictures: { wide: pictureUrl(4097, 1) } }, 'limit of 4,096 pixels'],
])('a faulty one is refused in version 2, and set aside in version 1: %j %#', (sheet, course, message) => {
  const { value, warnings } = readWith(sheet, course);
  expect(warnings.map(describeProblem)).toEqual([expect.stringContaining(message)]);
  expect(putBack(written(value))).toMatchObject({ ...course, sheets: [sheet] });
  expect(parseCourse(writeCourse(value))).toEqual({ ok: true, value, warnings: [] });
  const { problems } = readWith(sheet, { ...course, version: 2 });
  expect(problems.map(describeProblem)).toEqual([expect.stringContaining(message)]);
});

test('sound items count beside faulty ones, and what is set aside outlasts a new value', () => {
  const labels = [{ text: 'Inn', hex: 'A1' }, { text: 'Lost' }];
  const { value } = readWith({ labels }, { theme: 'dark', colors: { lava: '#ff0000', water: '#0000ff' } });
  expect(value.sheets[0].decorations).toMatchObject([{ text: 'Inn' }]);
  expect(written({ ...value, theme: 'desert' })).toMatchObject({
    theme: 'desert',
    colors: { water: '#0000ff' },
    setAside: { theme: 'dark', colors: { lava: '#ff0000' } },
    sheets: [{ labels: [labels[0]], setAside: { labels: [labels[1]] } }],
  });
});

test('a decoration is set aside with its faulty picture, and so are rules that are no group', () => {
  const [decorations, aside] = [[{ picture: 'crest', hex: 'A1' }], { pictures: { crest: 'crest.png' }, rules: 7 }];
  const { value } = readWith({ decorations }, { ...aside, setAside: 'mine' });
  expect(written(value)).toMatchObject({
    setAside: { ...aside, setAside: 'mine' },
    sheets: [{ setAside: { decorations } }],
  });
});

test('a picture that is on no map survives a save', () => {
  const pictures = { spare: pictureUrl() };
  expect(written(readWith({}, { version: 2, pictures }).value).pictures).toEqual(pictures);
});

test('past the limit of a sheet the rest are kept, and not shown', () => {
  const labels = Array.from({ length: 203 }, (_, index) => ({ text: `${index}`, hex: 'A1' }));
  const { value, warnings } = readWith({ labels });
  expect([value.sheets[0].decorations.length, warnings.length]).toEqual([200, 1]);
  const [sheet] = written(value).sheets;
  expect([...sheet.labels, ...sheet.setAside.labels]).toEqual(labels);
});

test('a picture is stored once however often it is used, and two of one name are told apart', () => {
  const withCrest = (url) =>
    readWith({ decorations: [{ picture: 'crest', hex: 'B2' }] }, { pictures: { crest: url } }).value;
  const [course, other] = [withCrest(pictureUrl()), withCrest(pictureUrl(8, 8))];
  const sheet = addDecorations(course.sheets[0], [...course.sheets[0].decorations, ...other.sheets[0].decorations]);
  const { pictures, sheets } = written({ ...course, sheets: [sheet] });
  expect(pictures).toEqual({ crest: pictureUrl(), 'crest 2': pictureUrl(8, 8) });
  expect(sheets[0].decorations.map(({ picture }) => picture)).toEqual(['crest', 'crest', 'crest 2']);
  expect(written({ ...course, sheets: [{ ...sheet, decorations: [] }] }).pictures).toBeUndefined();
});

test('a photo has its upright size, whatever its URL calls it', () => {
  const { logo } = readWith({}, { logo: urlOf(sidewaysPhoto(40, 20)) }).value;
  expect(logo).toMatchObject({ width: 20, height: 40, source: expect.stringMatching(/^data:image\/jpeg/) });
});

test('a board has a license, a font and pictures too', () => {
  const fields = {
    ...JSON.parse(readProjectFile('tests/fixtures/classic.darts.json')),
    version: 2,
    license: 'CC0',
    titleFont: 'rounded',
    logo: pictureUrl(),
  };
  const { value, warnings } = parseBoard(JSON.stringify(fields));
  expect([JSON.parse(writeBoard(value)), warnings]).toEqual([fields, []]);
});

test('a marker keeps clear of a decoration', () => {
  const [before] = placeMarkers(readWith({ holes: [HOLE] }).value.sheets[0]);
  const [after] = placeMarkers(
    readWith({ holes: [HOLE], decorations: [{ name: 'bench', hex: hexName(before) }] }).value.sheets[0],
  );
  expect(markerFootprint(after)).not.toContain(before);
  expect(markerFootprint(after)).not.toContain(hex('F11'));
});
