import { readdirSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeCount, Encoder } from '../../../../lib/core/compression/bit-coder';
import { TextModel } from '../../../../lib/core/compression/text-model';
import { seededRandom } from '../../../../lib/core/dice/random';
import { unwrap } from '../../../../lib/core/file/problem';
import { compressFields } from '../../../../lib/core/links/compressed-fields';
import { dataOf, linkTo } from '../../../../lib/core/links/envelope';
import { DESIGN_TRAINING_TEXT } from '../../../../lib/core/links/training-texts';
import { tipOnHole } from '../../../../lib/golf/coach/tips';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { withoutPictures } from '../../../../lib/work/pictures';
import { forLink, parseShareLink, shareLink } from '../../../../lib/work/share-link';
import { parseDesign, writeWork } from '../../../../lib/work/work';
import { anyCourse, courseText, fixtureCourse, holds, readProjectFile, readProjectText } from '../../support';

const COURSE = fixtureCourse('frozen/version-1');
const LINK = readProjectText('tests/fixtures/frozen/version-1.link.txt').trim();
const SHORT = readProjectText('tests/fixtures/frozen/version-2.link.txt').trim();
const noise = seededRandom(1);

function linkHolding(content) {
  const data = deflateSync(content).toString('base64url');
  return `#1.${data.length}.${data}`;
}

test('any course comes back from its link', () => {
  holds(
    fc.property(anyCourse(), (course) => {
      expect(unwrap(parseShareLink(unwrap(shareLink(course, 'https://example.org/'))))).toEqual(course);
    }),
    12,
  );
});

test.each([
  ['as it was frozen', LINK],
  ['as a bare fragment', LINK.split('#')[1]],
  ['wrapped by an email', LINK.replace(/.{60}/g, '$&\r\n')],
  ['wrapped and then escaped by a browser', LINK.replace(/.{60}/g, '$&%0A')],
  ['inside a sentence', `Try ${LINK} and tell me.`],
  ['after another # in a sentence', `My #1 course: ${LINK}`],
])('the version 1 link opens whole %s', (_how, link) => {
  expect(unwrap(parseShareLink(link))).toEqual(COURSE);
});

test.each([
  ['holds no design', 'https://example.org/open'],
  ['cut off: 25 of its characters are missing', LINK.slice(0, -25)],
  ['cut off: 7 of its characters are missing', SHORT.slice(0, -7)],
  ['damaged', `${SHORT.slice(0, -9)}AAAAAAAAA`],
  ['damaged', `${LINK.slice(0, -9)}AAAAAAAAA`],
  ['newer Hexlinks', LINK.replace('#1.', '#4.')],
  ['longer than the limit of 60,000 characters', '#1.60001.abc'],
  ['larger than the limit of 8 MB', linkHolding(Buffer.alloc(20_000_000))],
  ['The field "format" should be', linkHolding('{}')],
])('a bad link is refused: %s', (message, link) => {
  expect(parseShareLink(link).problems[0].message).toContain(message);
});

test.each([
  ['it needs', Buffer.from(Array.from({ length: 46_000 }, () => noise.int(0, 255))).toString('base64')],
  ['its text is longer', 'a'.repeat(200_001)],
])('a course too large for a link is refused: %s', (cause, notes) => {
  expect(shareLink({ ...COURSE, notes }, '').problems[0].message).toMatch(
    new RegExp(`too large for a link: ${cause}.*Send the file`),
  );
});

test('the frozen link of version 2 opens whole, and is what its fields still give', () => {
  const course = fixtureCourse('frozen/decorated');
  expect(unwrap(parseShareLink(SHORT))).toEqual(forLink(course));
  const design = { ...JSON.parse(writeWork(forLink(course))), version: 1 };
  expect(linkTo('https://example.org', dataOf({ kind: 'design', bytes: compressFields({ design }) }))).toBe(SHORT);
});

test.each([
  ['quoted and wrapped by an email', SHORT.replace(/.{60}/g, '$&\r\n> ')],
  ['escaped by a chat', SHORT.replaceAll('_', '\\_')],
  ['in brackets, before a full stop', `(${SHORT}).`],
  ['with its # escaped', SHORT.replace('#', '%23')],
])('a link opens %s', (_how, link) => {
  expect(unwrap(parseShareLink(link))).toEqual(unwrap(parseShareLink(SHORT)));
});

const LIBRARY = readdirSync(new URL('../../../../courses', import.meta.url));

test.each(LIBRARY)('the link of %s opens whole, and its data is far shorter than that of version 1', (name) => {
  const design = withoutPictures(unwrap(parseDesign(readProjectText(`courses/${name}`))));
  const link = unwrap(shareLink(design, ''));
  const dataIn = (each) => each.split('.')[2];
  expect(unwrap(parseShareLink(link))).toEqual(forLink(design));
  // The digits of outlines can hardly be foretold.
  const share = design.areas ? 0.7 : 1 / 3;
  expect(dataIn(link).length).toBeLessThanOrEqual(
    share * dataIn(linkHolding(JSON.stringify(JSON.parse(writeWork(design))))).length,
  );
  expect(link).not.toMatch(/[-_]$/);
});

test('a course has the same tips when it comes out of its link', () => {
  const course = unwrap(parseDesign(readProjectText('courses/duckling-dell.course.json')));
  const tips = [course, unwrap(parseShareLink(unwrap(shareLink(course, ''))))].map((each) =>
    holesOf(each).map(tipOnHole),
  );
  expect(tips[0]).not.toContain('');
  expect(tips[1]).toEqual(tips[0]);
});

test('a board keeps an unknown field that a course has too', () => {
  const board = { ...JSON.parse(readProjectFile('tests/fixtures/classic.darts.json')), sheets: [{ terrain: 'none' }] };
  const design = unwrap(parseDesign(JSON.stringify(board)));
  expect(unwrap(parseShareLink(unwrap(shareLink(design, ''))))).toEqual(design);
});

test('a sound link to a sheet that is too large is refused before its map is read', () => {
  const encoder = new Encoder();
  new TextModel(DESIGN_TRAINING_TEXT).code(encoder, courseText({}), Infinity);
  for (const side of [100_000, 100_000]) codeCount(encoder, side);
  expect(parseShareLink(linkTo('', dataOf({ kind: 'design', bytes: encoder.finish() }))).problems[0].message).toContain(
    'damaged',
  );
});

test.each([
  [1, LINK, 500],
  [2, SHORT, 60],
])('a mangled link of version %i gives a problem or the very same course', (_version, link, runs) => {
  const course = unwrap(parseShareLink(link));
  holds(
    fc.property(fc.nat(link.length), fc.nat(3), fc.stringMatching(/^[\w.#%-]{0,3}$/), (at, length, typed) => {
      const read = parseShareLink(link.slice(0, at) + typed + link.slice(at + length));
      if (read.ok) expect(read.value).toEqual(course);
      else expect(read.problems[0].message).toMatch(/^This link/);
    }),
    runs,
  );
});
