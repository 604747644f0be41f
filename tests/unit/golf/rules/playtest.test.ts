import { expect, test } from 'vitest';
import { writeAnswer } from '../../../../lib/golf/rules/notation';
import { startPlaytest } from '../../../../lib/golf/rules/playtest';
import { courseWith } from '../../support';
import { answersIn } from '../support';

const HOLE = { par: 3, tees: ['A1'], cup: 'A4' };
const courseOn = (terrain) => courseWith({ terrain: [...terrain], holes: [HOLE, HOLE] });
const COURSE = courseOn('fffg');

const PLAYED = {
  ...startPlaytest(COURSE, { holes: [1] }, null),
  answers: answersIn('roll 2 5, roll 1, tee A1, wind SE, drop A3, wind S, drop A2, straight wedge, roll 3'),
};

test.each([
  ['the same hole keeps the focus, the last wind and the last drop', COURSE, 1, 'roll 2 5, roll 1, wind S, drop A2'],
  ['a drop that is now in water is left out', courseOn('fwfg'), 1, 'roll 2 5, roll 1, wind S'],
  [
    'a roll that the rules no longer ask for is left out',
    { ...COURSE, rules: { focus: 2 } },
    1,
    'roll 1, wind S, drop A2',
  ],
  ['another hole starts afresh', COURSE, 2, ''],
])('in a playtest, %s', (_, course, hole, script) =>
  expect(
    startPlaytest(course, { holes: [hole] }, PLAYED)
      .answers.map(writeAnswer)
      .join(', '),
  ).toBe(script),
);

test('focus that the designer has fixed stays', () => {
  const fixed = startPlaytest(COURSE, { holes: [1], focusPerHole: 3 }, PLAYED);
  expect(startPlaytest(COURSE, { holes: [1] }, fixed).setup.focusPerHole).toBe(3);
});

const scriptOf = (course, options, previous) =>
  startPlaytest(course, { holes: [1], ...options }, previous)
    .answers.map(writeAnswer)
    .join(', ');

test('a hole that is started over goes back to the tee, in the same wind', () =>
  expect(scriptOf(COURSE, { from: 'tee' }, PLAYED)).toBe('roll 2 5, roll 1, wind S'));

const LONG = (terrain) => ({
  ...courseWith({ terrain: [...terrain], holes: [{ par: 3, tees: ['A1'], cup: 'A8' }] }),
  rules: { accuracyNumbers: 6, focus: 0, wind: 'none', spin: false },
});
const ONE_SHOT = 'tee A1, straight wedge, roll 4, aim S';

test.each([
  ['the same strokes lead back to the lie', 'ffffsffg', `${ONE_SHOT}, straight wedge, roll 2`, ONE_SHOT],
  ['a drop does where they no longer would', 'fsfffffg', 'tee A1, drop A2, straight iron, roll 1 2, aim S', null],
  ['a flooded lie leads to the tee', 'ffffwffg', ONE_SHOT, ''],
  ['a ball that has not been hit starts on the tee', 'fffffffg', 'tee A1, straight iron', ''],
  ['a finished hole starts again', 'fffffffg', `${ONE_SHOT}, straight wedge, roll 3, aim S`, ''],
])('after an edit, %s', (_, terrain, played, script) => {
  const before = { ...startPlaytest(LONG('fffffffg'), { holes: [1] }, null), answers: answersIn(played) };
  expect(scriptOf(LONG(terrain), { from: 'lie' }, before)).toBe(script ?? 'drop A5');
});
