import { describe, expect, test } from 'vitest';
import { LESSON_IDS, SCHOOL_ID } from '../../../../app/_store/bundled';
import { loadBundled } from '../../../../app/_store/load-bundled';
import { inEnglish } from '../../../../lib/core/language/catalog';
import { paletteOf } from '../../../../lib/golf/drawing/themes';
import { rulesOf } from '../../../../lib/golf/rules/house-rules';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { featuresOf } from '../../../../lib/golf/teaching/context';
import { lessonOf } from '../../../../lib/golf/teaching/lesson';
import { LESSONS, lessonAfter } from '../../../../lib/golf/teaching/school';
import { POND, printed, STARTER } from './printing';

const COURSES = await Promise.all(LESSON_IDS.map(loadBundled));

const topicsOf = (course) =>
  lessonOf({
    rules: rulesOf(course),
    features: featuresOf(course.sheets[0], 'standard'),
    say: inEnglish,
    palette: paletteOf(course),
  }).topics.map(({ name }) => name);

test('each lesson adds its own rules in at most four pictures, and the last is the rulebook', () => {
  expect(COURSES.map(({ origin }) => origin)).toEqual(LESSONS);
  expect(COURSES.map(lessonAfter)).toEqual([...LESSONS.slice(1), undefined]);
  expect(COURSES.map(topicsOf)).toEqual([
    ['club', 'roll', 'line', 'putt'],
    ['rough', 'areas', 'sand', 'water'],
    ['check', 'cupCheck', 'trees', 'focus'],
    ['curve', 'curvedPutt', 'spin'],
    ['rolledFocus', 'direction', 'wind', 'hill'],
  ]);
  expect(rulesOf(COURSES.at(-1))).toEqual(RULEBOOK);
});

test('the first lesson has nothing but fairway and greens, and says nothing of rules that are off', async () => {
  const [first] = COURSES;
  const grounds = new Set(first.sheets[0].tiles.flat().flatMap(({ wedges, hill, area }) => [...wedges, hill, area]));
  expect(grounds).toEqual(new Set(['fairway', 'green', null]));
  const { text } = await printed(first);
  expect(text).toMatch(/Choose a club.*Roll.*Draw the line/s);
  expect(text).not.toMatch(/accuracy|check|focus|wind|curve|spin|rough|difficulty|handicap/i);
});

describe.each(COURSES)('$name', (course) => {
  test.each([
    ['en', 'letter'],
    ['de', 'letter'],
    ['fr', 'a4'],
    ['es', 'letter'],
  ])('is one page in %s on %s, with three holes and lines for four', async (language, paper) => {
    const { pages, warnings, text } = await printed(course, { language, paper, handicaps: '0,3' });
    expect([pages.length, warnings, course.sheets[0].holes.length]).toEqual([1, [], 3]);
    expect(text).toMatch(/\bA\b.*\bB 3\b.*\bC\b.*\bD\b/s);
  });
});

test('the pack has the lessons in order, and does not begin with all the rules', async () => {
  const pack = await loadBundled(SCHOOL_ID);
  const { pages, text } = await printed({ ...pack, designs: COURSES }, { language: 'de' });
  expect([pack.members, pages.length]).toEqual([LESSON_IDS, 8]);
  expect(text).toMatch(/Golfschule/);
});

test('a lesson can have the full card, and a short course that of a lesson', async () => {
  expect((await printed(COURSES[0], { card: 'full' })).text).toContain('The order of a shot');
  expect((await printed(COURSES[2], { include: 'rules' })).text).toMatch(/The order of a shot.*sand wedge/s);
  expect((await printed(STARTER, { card: 'lesson' })).text).toContain('Play as in the lesson before');
  expect((await printed(POND, { card: 'lesson', competition: 'match' })).warnings).toEqual([
    expect.stringContaining('A lesson is one page'),
  ]);
});

test('handicaps go by the names, and a ball of two has its partners’ mean', async () => {
  const named = await printed(STARTER, { names: ['Ann', 'Ben', 'Cy'], players: 2, handicaps: [0, 41, 57] });
  expect(named.text).toMatch(/Ben 41.*Cy 57/s);
  const pairs = await printed(STARTER, { competition: 'foursomes', handicaps: '80, 85' });
  expect(pairs.text).toMatch(/Stroke index \d \d \d.* 83\b/s);
  expect((await printed(STARTER)).text).not.toMatch(/Handicap|Net\b/);
});
