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
