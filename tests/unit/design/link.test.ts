import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../lib/core/dice/random';
import { unwrap } from '../../../lib/core/file/problem';
import { parseShareLink, shareLink } from '../../../lib/design/link';
import { anyCourse, fixtureCourse, holds, readProjectFile } from '../support';

const COURSE = fixtureCourse('frozen/version-1');
const LINK = String(readProjectFile('tests/fixtures/frozen/version-1.link.txt')).trim();

function linkHolding(content) {
  const data = deflateSync(content).toString('base64url');
  return `#1.${data.length}.${data}`;
}

test('any course comes back from its link', () => {
  holds(
    fc.property(anyCourse(), (course) => {
      expect(unwrap(parseShareLink(unwrap(shareLink(course, 'https://example.org/'))))).toEqual(course);
    }),
    30,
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
  ['damaged', `${LINK.slice(0, -9)}AAAAAAAAA`],
  ['newer Hexlinks', LINK.replace('#1.', '#2.')],
  ['longer than the limit of 60,000 characters', '#1.60001.abc'],
  ['larger than the limit of 8 MB', linkHolding(Buffer.alloc(20_000_000))],
  ['The field "format" should be', linkHolding('{}')],
])('a bad link is refused: %s', (message, link) => {
  expect(parseShareLink(link).problems[0].message).toContain(message);
});

test('a course too large for a link is refused', () => {
  const notes = seededRandom(1).dice(150_000).join('');
  expect(shareLink({ ...COURSE, notes }, '').problems[0].message).toMatch(/too large for a link.*Send the file/);
});

test('a mangled link gives a problem or the very same course', () => {
  holds(
    fc.property(fc.nat(LINK.length), fc.nat(3), fc.stringMatching(/^[\w.#%-]{0,3}$/), (at, length, typed) => {
      const read = parseShareLink(LINK.slice(0, at) + typed + LINK.slice(at + length));
      if (read.ok) expect(read.value).toEqual(COURSE);
      else expect(read.problems[0].message).toMatch(/^This link/);
    }),
    500,
  );
});
