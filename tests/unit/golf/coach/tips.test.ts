import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { languageOf } from '../../../../lib/core/language/built-in';
import { inEnglish, speaker } from '../../../../lib/core/language/catalog';
import { LANGUAGE_CODES } from '../../../../lib/core/language/codes';
import { coachHole } from '../../../../lib/golf/coach/coaching';
import { hasStaleTip } from '../../../../lib/golf/coach/tip-basis';
import { sayTip } from '../../../../lib/golf/coach/tip-wording';
import { placeOf, tipFor, tipOnHole, withTips, withTipsRenewed } from '../../../../lib/golf/coach/tips';
import { courseOf } from '../../../../lib/golf/course/course';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { placeCup, reorderHole, toggleTee, updateHole } from '../../../../lib/golf/edit/holes';
import { paintTerrain } from '../../../../lib/golf/edit/paint';
import { resizeSheet } from '../../../../lib/golf/edit/sheets';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { fixtureCourse, hex, readProjectFile, readProjectText, readWith } from '../../support';

vi.setConfig({ testTimeout: 60_000 });

/** Played from the bottom to the top, with a patch in the given rows. */
function sheetWith(rows) {
  const lane = Array.from(
    { length: 20 },
    (_, row) => rows[row + 1] ?? (row > 1 && row < 6 ? '....gggg....' : '...ffffff...'),
  );
  const terrain = [...Array(6).fill('.'.repeat(12)), ...lane].map((row) => `......${row}......`);
  return readWith({ terrain, holes: [{ par: 4, tees: ['L26'], cup: 'L10' }] }).value.sheets[0];
}

const CREEK = sheetWith(Object.fromEntries([10, 11, 12, 13].map((row) => [row, 'w'.repeat(12)])));

test('a tip names a hazard with its place, and its price is the coach’s', () => {
  const hole = { sheet: CREEK, holeIndex: 0 };
  const [{ cost }] = coachHole(hole, 'standard').hazards;
  expect(tipFor(hole).hazard).toMatchObject({ terrain: 'water', place: 'across', cost: Number(cost.toFixed(1)) });
});

test.each([
  ['N10 N11', 'right'],
  ['J10 J11', 'left'],
  ['L8 L7', 'behind'],
  ['L12 L13', 'short'],
  ['N10 L8 J10', 'around'],
  ['K20 L20', 'across'],
  ['P20', 'farRight'],
  ['G20', 'farLeft'],
])('going north to L10, a hazard on %s is %s', (names, place) => {
  expect(placeOf({ hexes: names.split(' ').map(hex) }, hex('L26'), hex('L10'))).toBe(place);
});

test('going south, left and right change places', () => {
  expect(placeOf({ hexes: [hex('N26')] }, hex('L10'), hex('L26'))).toBe('left');
});

const FROZEN = fixtureCourse('frozen/version-2');
const [MARSH] = FROZEN.sheets;

const tipsOn = (course) => holesOf(course).map(tipOnHole);
const told = (hole, say = inEnglish, holeIndex = 0) => sayTip(say, { hole, holeIndex });
const staleOn = (course) => holesOf(course).map((hole) => hasStaleTip(hole, 'standard'));

test('the coach’s tip is translated, and a designer’s is left as it is', () => {
  const german = speaker(languageOf('de'));
  const coachTip = { hazard: { terrain: 'trees', place: 'behind', cost: 0.4, wording: 'second' }, bestWind: 'S' };
  const hole = { ...MARSH.holes[0], coachTip };
  expect(told(hole, german)).toBe(
    'Achte auf die Bäume hinter dem Grün. Dort verlieren selbst die Besten etwa einen halben Schlag. Dein bester Freund ist Wind in Richtung Süden.',
  );
  expect(told({ ...hole, tip: 'Tee off with the iron.' }, german)).toBe('Tee off with the iron.');
  expect(told({ ...hole, cup: null }), 'a draft has no tip of the coach’s').toBe('');
});

test.each([
  [0.2, 'Mind the water on the left.'],
  [0.3, 'about half a stroke there.'],
  [0.8, 'about a stroke there.'],
  [1.3, 'more than a stroke there.'],
])('a hazard that costs %d strokes is told without a decimal', (cost, ending) => {
  const coachTip = { hazard: { terrain: 'water', place: 'farLeft', cost, wording: 'second' } };
  expect(told({ ...MARSH.holes[0], coachTip }).slice(-ending.length)).toBe(ending);
});

test.each(LANGUAGE_CODES)('in %s, three holes that are alike get three wordings, with no decimal', (code) => {
  for (const coachTip of [{ club: 'iron' }, { aceIn: 7 }, { pickUpPercent: 6 }, { mean: 3.7 }, { worstWind: 'N' }]) {
    const tips = [0, 1, 2].map((index) => told({ ...MARSH.holes[0], coachTip }, speaker(languageOf(code)), index));
    expect(new Set(tips).size).toBe(3);
    expect(tips.join(' ')).not.toMatch(/\d[.,]\d/);
  }
});

test('it speaks of no hazard and no wind where there is none', () => {
  const [hole] = withTips(sheetWith({}), { wind: 'none' }).holes;
  expect(told(hole)).toMatch(/^(?!.*(wind|water|sand|trees)).+/i);
});

test('after an edit the coach renews its own tips, and writes none that nobody asked for', () => {
  const [{ coachTip }] = withTips(CREEK).holes;
  const drained = (fields) => told(withTipsRenewed(updateHole(sheetWith({}), 0, fields)).holes[0]);
  expect(drained({ coachTip })).toMatch(/^(?!.*water).+/i);
  expect([drained({ coachTip, tip: 'Mind the water.' }), drained({})]).toEqual(['Mind the water.', '']);
});

test.each([
  ['a new name and par', { ...FROZEN, sheets: [updateHole(MARSH, 0, { name: 'Other', par: 5, marker: null })] }],
  ['rules that change no play', { ...FROZEN, rules: { ...RULEBOOK, local: 'No talking.' } }],
  ['a save', unwrap(parseCourse(writeCourse(FROZEN)))],
])('a tip stays true after %s', (_, course) => {
  expect([staleOn(course), tipsOn(course)]).toEqual([[false, false, false], tipsOn(FROZEN)]);
});

test('a reorder leaves every tip as it was', () => {
  const course = courseOf('', [reorderHole(MARSH, 0, 2)]);
  const [first, ...rest] = tipsOn(FROZEN);
  expect(staleOn(course)).toEqual([false, false, false]);
  expect(tipsOn(course)).toEqual([...rest, first]);
});

test.each([
  ['a new pond', { sheets: [paintTerrain(MARSH, [hex('F22')], 'water')] }],
  ['a moved cup', { sheets: [placeCup(MARSH, 0, hex('O13'))] }],
  ['one tee fewer', { sheets: [toggleTee(MARSH, 0, hex('D25'))] }],
  ['rough where the sheet ended', { sheets: [resizeSheet(MARSH, { left: 2, right: 0, top: 0, bottom: 0 })] }],
  ['other rules', { rules: { wind: 'none' } }],
])('a tip is stale after %s', (_, change) => {
  expect(staleOn({ ...FROZEN, ...change })[0]).toBe(true);
});

test('the frozen file of version 2 opens whole, and is written as it was', () => {
  const text = readProjectText('tests/fixtures/frozen/version-2.course.json');
  expect([writeCourse(FROZEN), parseCourse(text).warnings]).toEqual([text, []]);
  expect(parseCourse(text.replace('"bestWind": "NE"', '"bestWind": " ne"')).value).toEqual(FROZEN);
});

test('the tips of a version 1 file say the same if they were true, and are renewed if not', () => {
  const file = JSON.parse(readProjectFile('tests/fixtures/frozen/version-1-tips.course.json'));
  const opened = (fields) => unwrap(parseCourse(JSON.stringify({ ...file, ...fields })));
  expect(tipsOn(opened())).toEqual([
    'Water guards the green. Hope for a wind toward the northeast.',
    expect.stringMatching(/trees on the direct line.*half a stroke.*one tee shot in 8/),
    expect.stringMatching(/water around the green.*wind toward the south\./),
  ]);
  expect(tipsOn(opened({ rules: { wind: 'none' } })).join()).not.toContain('wind');
});

test.each([
  [1, 'Beware a wind to the southwest.', true],
  [1, 'Mind the sand on the left, at a cost of 0.1 strokes. Take care: 5% of balls are picked up.', true],
  [1, 'The danger is the trees short of the green, at a cost of 1.2 strokes. The best play averages 3.7.', true],
  [1, 'Tee off with the iron.', true],
  [1, 'Tee off with the wood.', false],
  [1, 'Beware a wind to the southwest. Good luck!', false],
  [2, 'Tee off with the iron.', false],
])('in version %i, “%s” is the coach’s: %s', (version, tip, isCoachs) => {
  const [hole] = readWith({ holes: [{ par: 3, tip }] }, { version }).value.sheets[0].holes;
  expect([hole.tip, hole.coachTip]).toEqual(isCoachs ? [undefined, {}] : [tip, undefined]);
});

const LIBRARY = readdirSync(new URL('../../../../courses', import.meta.url)).filter(
  (file) => file.endsWith('.course.json') && !file.startsWith('golf-school'),
);

test.each(LIBRARY)('every hole of %s has a tip, and it is true', (file) => {
  for (const placed of holesOf(parseCourse(readProjectText(`courses/${file}`)).value))
    expect([placed.hole.tip, placed.hole.coachTip]).toEqual([undefined, tipFor(placed)]);
});
