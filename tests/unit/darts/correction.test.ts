import { expect, test } from 'vitest';
import { addRing, radiusRange, turnRing } from '../../../lib/darts/edit/rings';
import { withCorrection } from '../../../lib/darts/rules/correction';
import { answerDarts, startDarts } from '../../../lib/darts/rules/game';
import { describeRoundEnd } from '../../../lib/darts/rules/narration';
import { boardWith } from './boards';

/** Sector n scores n, so that any score is one throw. */
const LADDER = boardWith([90, Array.from({ length: 120 }, (_, index) => index + 1)]);

const scoring = (points) => ({ face: 1, areas: [{ ring: 0, sector: points - 1 }] });

const gameOf = (names, points) =>
  points.map(scoring).reduce(
    answerDarts,
    startDarts(
      LADDER,
      [...names].map((name) => ({ name, scatterMm: 30, isBot: false })),
    ),
  );

test.each([
  ['later throws stay', 'AB', [10, 20, 30, 40], 0, 11, [11, 20, 30, 40]],
  ['a win ends the game', 'AB', [10, 20, 30, 40], 0, 96, [96]],
  ['a bust takes the rest of that turn, and no other’s throws', 'ABC', [1, 2, 3, 4, 5], 0, 101, [101, 3, 4, 5]],
  ['a throw that is now missing is asked for, not taken from the next player', 'ABC', [101, 3, 4], 0, 1, [1]],
])('after a correction, %s', (_, names, points, index, corrected, expected) =>
  expect(withCorrection(gameOf(names, points), points.map(scoring), index, scoring(corrected))).toEqual(
    expected.map(scoring),
  ),
);

test.each([
  [[1, 1, 1, 1, 9], null],
  [[1, 1, 1, 1, 9, 9], 'A and B tie for the most left, with 98, so nobody goes out for it.'],
  [[1, 1, 1, 2, 9, 9], 'A has the most left, and is out.'],
])('the end of a round of %j is announced', (points, words) =>
  expect(describeRoundEnd(gameOf('ABC', points))).toBe(words),
);

test('edits leave no stray digits in a radius or a turn', () => {
  const board = boardWith([108.02, [1]], [129.02, [1, 2]]);
  expect(radiusRange(board, 0).max).toBe(128.02);
  expect(addRing(boardWith([108.02, [1]])).rings[1].outerMm).toBe(128.02);
  expect(turnRing(board, 1, 0.1).rings[1].turnDeg).toBe(0.1);
});
