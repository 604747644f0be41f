import { expect, test } from 'vitest';
import { leavesOf } from '../../../../lib/core/drawing/shapes';
import { newAbout } from '../../../../lib/core/file/about';
import { DIRECTION_NAMES } from '../../../../lib/core/hex/names';
import { filledIn } from '../../../../lib/core/print/blanks';
import { holesOf } from '../../../../lib/golf/course/holes-of-course';
import { newTour } from '../../../../lib/golf/events/tour';
import { startGame } from '../../../../lib/golf/rules/game';
import { defaultSetup } from '../../../../lib/golf/rules/setup';
import { eventOn, LANES, listed, withCards } from '../../golf/events/support';
import { CLASSIC, designIn, POND, plainCourse, plan, printed } from './printing';

const ADDRESS = 'https://example.org';
const paperOf = (event, what) => ({ ...newAbout('event', event.name), event, what });
const textsOn = async (page) =>
  leavesOf(filledIn(await page.draw(), page.names ?? []))
    .flatMap(({ text }) => text ?? [])
    .join('|');
const pagesOf = async (subject, options) => Promise.all((await plan(subject, options)).pages.map(textsOn));

test('a game on screen has the winds that paper has for the same text, and has had since the first release', async () => {
  const course = plainCourse({ cols: 12, holes: 3, sheets: 3 });
  const { text } = await printed(course, { include: 'scorecards', winds: 'monday' });
  const onPaper = /Wind((?: [NSEW]{1,2}\b){9})/.exec(text)[1].trim();
  const windsOn = (holes) =>
    startGame(course, { ...defaultSetup(course), holes, winds: 'monday' }).winds.map((wind) => DIRECTION_NAMES[wind]);
  expect(windsOn(holesOf(course).map(({ number }) => number)).join(' ')).toBe(onPaper);
  expect(windsOn([8, 9])).toEqual(onPaper.split(' ').slice(7));
  expect(onPaper).toBe('NE SW S NE S NW SW NE S');
});

test.each([
  ['a course', POND],
  ['a board', CLASSIC],
  ['a course of two sheets', plainCourse({ cols: 12, sheets: 2 })],
])('%s gets a set for each name, which stands on every page of it', async (_what, design) => {
  const each = (await plan(design)).pages.length;
  const pages = await pagesOf(design, { names: ['Zoë <Roy>', ' ', 'Ben'] });
  expect(pages.map((text) => ['Zoë <Roy>', 'Ben'].filter((name) => text.includes(name)))).toEqual([
    ...Array(each).fill(['Zoë <Roy>']),
    ...Array(each).fill(['Ben']),
  ]);
});

test('players who share a sheet stand on its card', async () => {
  const [first, second] = await pagesOf(POND, { names: ['Al', 'Bo', 'Cy'], players: 2 });
  expect([first, second]).toEqual([
    expect.stringMatching(/Al & Bo.*\|A\|Al\|B\|Bo\|/),
    expect.stringMatching(/\|A\|Cy\|/),
  ]);
});

test('only the last set has the report, and too many sets are refused', async () => {
  const withReport = (await plan(POND, { include: 'report' })).pages.length;
  expect((await plan(POND, { include: 'report', names: ['Al', 'Bo'] })).pages).toHaveLength(withReport + 1);
  const names = Array.from({ length: 300 }, (_, index) => `Kid ${index}`);
  await expect(plan(plainCourse({ cols: 12, sheets: 2 }), { names })).rejects.toThrow(
    '300 sets of 3 pages are more than the limit of 600',
  );
});

test('an event prints its invitation, and just its own holes for each player or group', async () => {
  const event = listed(eventOn({ holes: [4, 6] }, designIn('courses/badger-wood.course.json')), ...'ABCDE');
  const [front, ...sheets] = await pagesOf(paperOf(event, 'groups'), { address: ADDRESS });
  expect(front).toMatch(
    /Cup\|Badger Wood · holes 4, 6, par 9 · Stroke play · winds “monday”.*Scan the code.*Group 1\|A\|B\|C\|Group 2\|D\|E/,
  );
  expect(sheets).toEqual(['A & B & C', 'A & B & C', 'D & E', 'D & E'].map((names) => expect.stringContaining(names)));
  expect(sheets[0]).toMatch(/Night Owl.*Out on a Limb/);
  expect(sheets[0]).not.toMatch(/Wide Awake|Left Ear/);
  expect((await plan(paperOf(event, 'sheets'), { address: ADDRESS })).pages).toHaveLength(11);
});

test('a long leaderboard goes on over pages, and loses nobody', async () => {
  const course = plainCourse({ cols: 40, holes: 18, sheets: 2 });
  const holes = holesOf(course).map(({ number }) => number);
  const cards = Array.from({ length: 70 }, (_, index) => [`Kid ${index}.`, holes.map(() => 3 + (index % 2))]);
  const { pages, text, warnings } = await printed(
    paperOf(withCards(eventOn({ holes }, course), Object.fromEntries(cards)), 'leaderboard'),
    { language: 'de' },
  );
  expect([pages.length > 2, warnings]).toEqual([true, []]);
  for (const [name] of cards) expect(text.split(name)).toHaveLength(3);
  expect(text).toMatch(/Platz.*=1 Kid 0\..* 108 −36.*=36 Kid 1\./s);
});

test('a season sheet has the events, the points so far, and blanks for the rest', async () => {
  const tour = newTour('Spring', [
    withCards(eventOn(), { Al: [3, 3], Bo: [4, 4], Cy: [null, null] }),
    { ...eventOn({}, LANES), name: 'Final' },
  ]);
  const [page] = await pagesOf(tour);
  expect(page).toMatch(
    /Spring\|A season of 2 events.*Cup.*Final.*1\|Al\|100\|100\|2\|Bo\|80\|80\|Cy\|–\|Points from first/,
  );
  await expect(plan(newTour('Empty', []))).rejects.toThrow('no events yet');
});
