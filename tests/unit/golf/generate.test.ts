import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { distance } from '../../../lib/core/hex/hex';
import { reportOnHole } from '../../../lib/golf/analysis/hole-report';
import { hasPlayableRange, holesOf, tileAt, totalPar } from '../../../lib/golf/course/course';
import { findDesignProblems } from '../../../lib/golf/course/design-problems';
import { parseCourse } from '../../../lib/golf/course/read';
import { isMixed } from '../../../lib/golf/course/terrain';
import { writeCourse } from '../../../lib/golf/course/write';
import { changedHexes } from '../../../lib/golf/edit/paint';
import { generateCourse, rerollHole } from '../../../lib/golf/generate/generate';
import { THEME_NAMES } from '../../../lib/golf/generate/themes';
import { SHEET_FOR_PAPER } from '../../../lib/golf/print/sheet-sizes';

const generate = (request, onProgress) =>
  generateCourse(
    { seed: 'test', holes: 3, par: 12, theme: 'parkland', size: SHEET_FOR_PAPER.a4, withRange: false, ...request },
    onProgress,
  );

const byTheme = Object.fromEntries(THEME_NAMES.map((theme) => [theme, generate({ theme })]));

function expectVouchedFor(course) {
  expect(findDesignProblems(course)).toEqual([]);
  for (const hole of holesOf(course)) {
    const { par, suggestedPar, findings } = reportOnHole(hole);
    expect(par).toBe(suggestedPar);
    expect(findings.filter(({ serious }) => serious)).toEqual([]);
  }
}

describe.each(THEME_NAMES)('a %s course', (theme) => {
  const { course } = byTheme[theme];
  const [sheet] = course.sheets;

  test('has the holes and par asked for, and the solver vouches for them', () => {
    expect([sheet.holes.length, totalPar(course)]).toEqual([3, 12]);
    expectVouchedFor(course);
  });

  test('has names, several tees, areas and soft edges, and each tee near the last green', () => {
    expect(new Set(sheet.holes.map(({ name }) => name)).size).toBe(3);
    expect(sheet.holes.every(({ tees }) => tees.length === 2 || tees.length === 3)).toBe(true);
    expect(sheet.tiles.flat().every(({ area }) => area !== null)).toBe(true);
    expect(sheet.tiles.flat().filter(({ wedges }) => isMixed(wedges)).length).toBeGreaterThan(100);
    for (const index of [1, 2])
      expect(distance(sheet.holes[index - 1].cup, sheet.holes[index].tees[0])).toBeLessThanOrEqual(13);
  });

  test('reads back equal', () => expect(parseCourse(writeCourse(course)).value).toEqual(course));
});

test.each([
  ['forest', (tile) => tile.wedges[0] === 'trees'],
  ['lakes', (tile) => tile.wedges[0] === 'water'],
  ['links', (tile) => tile.wedges[0] === 'sand'],
  ['mountain', (tile) => tile.hill !== null],
])('%s has the most of its own kind of ground', (theme, isTypical) => {
  const amounts = THEME_NAMES.map((each) => byTheme[each].course.sheets[0].tiles.flat().filter(isTypical).length);
  expect(THEME_NAMES[amounts.indexOf(Math.max(...amounts))]).toBe(theme);
});

test('a seed gives the same course on every machine, and another seed another', () => {
  const digest = ({ course }) => createHash('sha256').update(writeCourse(course)).digest('hex').slice(0, 16);
  expect(digest(byTheme.parkland)).toMatchInlineSnapshot(`"1e19ec272676669a"`);
  expect(digest(generate({ seed: 'other' }))).not.toBe(digest(byTheme.parkland));
});

test.each([
  ['the lowest par', { holes: 2, par: 6 }],
  ['the highest par', { holes: 2, par: 10 }],
  ['a long hole on small paper', { holes: 1, par: 5, size: SHEET_FOR_PAPER.a5 }],
])('meets %s', (_, request) => {
  const { course } = generate(request);
  expect(totalPar(course)).toBe(request.par);
  expectVouchedFor(course);
});

test('adds a range, and reports its progress over several sheets', () => {
  const progress = [];
  const { course } = generate({ holes: 4, par: 15, withRange: true }, (done) => progress.push(done));
  expect(course.sheets.map(hasPlayableRange)).toEqual([true, false]);
  expect(progress).toEqual([2, 4]);
  expect(findDesignProblems(course)).toEqual([]);
});

test('a reroll changes one hole’s ground and name, and nothing else', () => {
  const [before] = byTheme.parkland.course.sheets;
  const { course } = rerollHole(byTheme.parkland, 2);
  const [after] = course.sheets;
  expect([...new Set(changedHexes(before, after).map((hex) => tileAt(after, hex).area))]).toEqual([1]);
  expect(after.holes.toSpliced(1, 1)).toEqual(before.holes.toSpliced(1, 1));
  expect(after.holes[1].name).not.toBe(before.holes[1].name);
  expectVouchedFor(course);
  expect(() => rerollHole(byTheme.parkland, 4)).toThrow('There is no hole 4');
});

test.each([
  [{ holes: 18, par: 30 }, 'the total can be 54 to 90'],
  [{ holes: 1, par: 6 }, 'the total can be 3 to 5'],
  [{ holes: 73, par: 292 }, '1 to 72 holes'],
])('refuses %o, and says what is possible', (request, message) => {
  expect(() => generate(request)).toThrow(message);
});
