import { describe, expect, test } from 'vitest';
import { newAbout } from '../../../../lib/core/file/about';
import { unwrap } from '../../../../lib/core/file/problem';
import { inEnglish } from '../../../../lib/core/language/catalog';
import { coverViewOf, planOnCover, withCoverView } from '../../../../lib/golf/course/cover-view';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { setCardField } from '../../../../lib/golf/edit/club-card';
import { joinSheets } from '../../../../lib/golf/edit/join-sheets';
import { LAYOUTS } from '../../../../lib/golf/print/options';
import { optionsForLocale } from '../../../../lib/work/print/options';
import { codesOfDesign, parseShareLink, shareLink } from '../../../../lib/work/share-link';
import { eventOn } from '../../golf/events/support';
import { fixtureCourse } from '../../support';
import { hexMmOn, printed } from './printing';

const REAL = fixtureCourse('frozen/real');

const ROUND = {
  ...REAL,
  sheets: Array.from({ length: 18 }, (_, index) => {
    const sheet = REAL.sheets[index % 3];
    return { ...sheet, holes: [{ ...sheet.holes[0], name: '', strokeIndex: 18 - index }] };
  }),
};

const textOf = ({ words }) =>
  words
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, ' ');
const pagesOf = async (course, options) => (await printed(course, options)).pages.map(textOf);

test('a yardage book has the plan on its cover and overview, and a page for each hole with its facts', async () => {
  const [cover, overview, first, , , card] = await pagesOf(REAL, { include: 'cover,overview' });
  expect(cover).toMatch(/For the Tuesday four/);
  expect(overview).toMatch(/ N 100 m .*Long Lane Par 4 · 354 m/);
  expect(first).toMatch(/Hole 1: Long Lane .*Par 4 Meters 354 Stroke index \d/);
  expect(card).toMatch(/For the Tuesday four .*Meters 354 150 486 990 Par 4 3 5 12 Stroke index \d \d \d/);
  expect(card).toContain('Pale grass');
});

test('a framed view takes the place of the plan on the cover', () =>
  expect([REAL, withCoverView(REAL, coverViewOf(REAL))].map((course) => planOnCover(course) !== null)).toEqual([
    true,
    false,
  ]));

test('yards follow the locale, and add up as they are printed', async () => {
  const pages = await pagesOf(REAL, optionsForLocale('en-GB'));
  expect(pages[0]).toContain('Yards 387');
  expect(pages[3]).toContain('Yards 387 164 531 1082');
});

test.each(['a4', 'a5'])('a card on %s has Out, In and Total', async (paper) => {
  const text = (await pagesOf(ROUND, { paper })).slice(18).join(' ');
  expect(text).toMatch(/ 9 Out Meters (354 150 486 ){3}2970 Par (4 3 5 ){3}36 Stroke index 18 17/);
  expect(text).toMatch(/ 18 In Total Meters (354 150 486 ){3}2970 5940 Par (4 3 5 ){3}36 72 Stroke index 9 8/);
});

test('a card on which a length is missing gives no sum of them, and the hexes as well', async () => {
  const pages = await pagesOf(setCardField(REAL, holesOf(REAL)[1], 'lengthM'));
  expect(pages[3]).toMatch(/Meters 354 486 Hexes \d+ \d+ \d+ \d+ Par/);
});

test('the longest usual hole is playable on half a page', async () => {
  const { pages, warnings } = await printed(REAL, { paper: 'a5' });
  expect(REAL.sheets[2].rows).toBe(31);
  expect(hexMmOn(pages[2])).toBeGreaterThan(5);
  expect(warnings).toEqual([]);
});

test.each(LAYOUTS)('the layout %s gives every hole its length, joined or not', async (layout) => {
  for (const course of [REAL, joinSheets(REAL)]) {
    const text = (await pagesOf(course, { layout, style: 'ink-saver', hexMm: 6 })).join(' ');
    for (const meters of [354, 150, 486]) expect(text).toContain(`Meters ${meters} Stroke index`);
  }
});

test.each(LAYOUTS)('an event prints the map of each of its holes, in the layout %s', async (layout) => {
  const event = eventOn({ holes: [1, 3] }, REAL);
  const text = (await pagesOf({ ...newAbout('event', 'Cup'), event, what: 'sheets' }, { layout, hexMm: 6 })).join(' ');
  expect(text.match(/Meters \d+ Stroke index \d /g).map((each) => each.split(' ')[1])).toEqual(['354', '486']);
});

describe('a link', () => {
  test('has the plan', () => expect(unwrap(parseShareLink(unwrap(shareLink(REAL, ''))))).toEqual(REAL));

  test('leaves out the plan if it has no room, and says so', () => {
    const { value, warnings } = shareLink(REAL, '', unwrap(shareLink(REAL, '')).length - 100);
    const { plan: _plan, ...rest } = REAL;
    expect(unwrap(parseShareLink(value))).toEqual(rest);
    expect(warnings[0].message).toContain('no room for the course’s real plan, and leaves it out');
  });

  test('of 18 sheets takes a few QR codes, and not one for each', () => {
    const { value, warnings } = codesOfDesign(ROUND, { address: 'https://example.org', modules: 120, say: inEnglish });
    expect(value.length).toBeLessThanOrEqual(6);
    expect(value[0].title).toMatch(/1 of \d/);
    expect(warnings[0].message).toContain('The QR code has no room for the course’s real plan');
  });
});
