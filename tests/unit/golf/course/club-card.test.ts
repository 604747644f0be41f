import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../lib/core/file/problem';
import { hexAt } from '../../../../lib/core/hex/hex';
import { rankByDifficulty, strokeIndexesOf } from '../../../../lib/golf/analysis/stroke-index';
import { tileAt } from '../../../../lib/golf/course/course';
import { findDesignProblems } from '../../../../lib/golf/course/design-problems';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { inUnit, toMeters, unitForLocale } from '../../../../lib/golf/course/lengths';
import { parseCourse } from '../../../../lib/golf/course/read';
import { writeCourse } from '../../../../lib/golf/course/write';
import { shownLieAt } from '../../../../lib/golf/drawing/lies';
import { asNewcomers, setCardField, setStrokeIndex } from '../../../../lib/golf/edit/club-card';
import { setPar } from '../../../../lib/golf/edit/holes';
import { joinSheets } from '../../../../lib/golf/edit/join-sheets';
import { eraseGround, paintTerrain } from '../../../../lib/golf/edit/paint';
import { withoutHole } from '../../../../lib/golf/edit/sheets';
import { fixtureCourse, plainRows, readProjectText, readWith } from '../../support';

const REAL = fixtureCourse('frozen/real');
const indexesOf = (course) => holesOf(course).map(({ hole }) => hole.strokeIndex);

test('the frozen sample opens whole, and is written as it was', () => {
  expect(holesOf(REAL).map(({ hole }) => [hole.lengthM, hole.realLine.length])).toEqual([
    [354, 2],
    [150, 2],
    [486, 3],
  ]);
  expect([REAL.dedication, REAL.plan.greens.length]).toEqual(['For the Tuesday four', 3]);
  expect(JSON.parse(writeCourse(REAL))).toEqual(JSON.parse(readProjectText('tests/fixtures/frozen/real.course.json')));
});

describe('a faulty field', () => {
  const hole = (fields) => ({ holes: [{ par: 4, ...fields }] });
  const cases = [
    ['sheets[0].holes[0].lengthM', hole({ lengthM: 'long' }), {}],
    ['sheets[0].holes[0].strokeIndex', hole({ strokeIndex: 0 }), {}],
    ['sheets[0].holes[0].realLine', hole({ realLine: '1,2 3' }), {}],
    ['sheets[0].faded', { faded: ['f'] }, {}],
    ['plan.woods[0]', {}, { plan: { woods: ['1,2 3,1e9'] } }],
    ['plan', {}, { plan: { roads: Array(11).fill('1,2 '.repeat(4000)) } }],
    ['dedication', {}, { dedication: {} }],
  ];

  test.each(cases)('%s is refused, and named', (path, sheet, course) =>
    expect(readWith(sheet, { ...course, version: 2 }).problems[0].path).toBe(path),
  );

  test.each(cases)('%s is kept aside in a file of version 1', (_, sheet, course) =>
    expect(writeCourse(unwrap(readWith(sheet, { ...course, version: 1 })))).toContain('setAside'),
  );
});

test('points may be typed with spaces and decimals', () =>
  expect(readWith({}, { plan: { paths: [' 1.5, -2  3 ,4 '] } }).value.plan.paths).toEqual([
    [
      { x: 1.5, y: -2 },
      { x: 3, y: 4 },
    ],
  ]));

test('every length in yards comes back as it was typed', () => {
  for (let yards = 10; yards <= 2000; yards++) expect(inUnit(toMeters(yards, 'yards'), 'yards')).toBe(yards);
});

test.each([
  ['en-US,en;q=0.9', 'yards'],
  ['en_GB.UTF-8', 'yards'],
  ['en-AU', 'meters'],
  ['de', 'meters'],
  [undefined, 'meters'],
])('golfers in %s go by %s', (locale, unit) => expect(unitForLocale(locale)).toBe(unit));

describe('the stroke index', () => {
  test('is odd on the nine with the hardest hole, and even on the other', () =>
    expect(strokeIndexesOf(Array.from({ length: 18 }, (_, overPar) => ({ overPar })))).toEqual([
      18, 16, 14, 12, 10, 8, 6, 4, 2, 17, 15, 13, 11, 9, 7, 5, 3, 1,
    ]));

  test('is worked out anew for holes that share one', () =>
    expect(strokeIndexesOf([2, 2, 1].map((strokeIndex, overPar) => ({ strokeIndex, overPar })))).toEqual([3, 2, 1]));

  test('goes by the strokes over par', () => {
    const [first, second] = holesOf(REAL);
    expect(rankByDifficulty(holesOf(setPar(setPar(REAL, first, 6), second, 1)))).toEqual([3, 1, 2]);
  });

  test('is swapped with that of the hole that had it', () => {
    const [first, second, third] = indexesOf(REAL);
    expect(indexesOf(setStrokeIndex(REAL, holesOf(REAL)[0], third))).toEqual([third, second, first]);
  });

  test('can be taken away', () =>
    expect(
      parseCourse(writeCourse(setStrokeIndex(REAL, holesOf(REAL)[0]))).value.sheets[0].holes[0],
    ).not.toHaveProperty('strokeIndex'));

  test('is pointed out if two holes have it', () => {
    const twice = setCardField(REAL, holesOf(REAL)[2], 'strokeIndex', indexesOf(REAL)[0]);
    expect(findDesignProblems(twice)).toMatchObject([{ code: 'same-stroke-index', hole: 3 }]);
  });
});

test('a pasted hole keeps its line only on its own plan, and its index only if that is free', () => {
  const pastedInto = (course) => Object.keys(asNewcomers(REAL.sheets[0], course).holes[0]);
  expect(pastedInto(REAL)).toContain('realLine');
  expect(pastedInto(REAL)).not.toContain('strokeIndex');
  expect(pastedInto(fixtureCourse('three-lanes'))).toContain('strokeIndex');
  expect(pastedInto(fixtureCourse('three-lanes'))).not.toContain('realLine');
});

test('a real hole takes its own sheet along when it is removed, but no sheet that it shares', () => {
  const sheetsLeft = (course) => withoutHole(course, holesOf(course)[1]).sheets.map(({ holes }) => holes.length);
  expect([REAL, joinSheets(REAL)].map(sheetsLeft)).toEqual([[1, 1], [2]]);
});

test('pale grass is rough, which the brush and the eraser cover', () => {
  const [sheet] = readWith({ faded: plainRows(12, 'f') }).value.sheets;
  const hex = hexAt(3, 3);
  expect([shownLieAt(sheet, hex), tileAt(sheet, hex).wedges[0]]).toEqual(['faded', 'rough']);
  for (const covered of [paintTerrain(sheet, [hex], 'rough'), eraseGround(sheet, [hex])])
    expect(shownLieAt(covered, hex)).toBe('rough');
});
