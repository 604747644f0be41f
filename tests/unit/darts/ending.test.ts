import { expect, test } from 'vitest';
import { newBoard, ringOf } from '../../../lib/darts/board/board';
import { playKeyOf } from '../../../lib/darts/board/play-key';
import { bestThrowOf, scoresOf, seatsByPlace } from '../../../lib/darts/rules/ending';
import { answerDarts, startDarts } from '../../../lib/darts/rules/game';

const BOARD = { ...newBoard('Ten'), rings: [ringOf(100, [10])] };

const after = (names, faces) =>
  [...faces].reduce(
    (game, face) => answerDarts(game, { face: Number(face) || 1, areas: face === '0' ? [] : [{ ring: 0, sector: 0 }] }),
    startDarts(
      BOARD,
      [...names].map((name) => ({ name, scatterMm: 30, isBot: name === 'R' })),
    ),
  );

test('of two players, the winner’s throws are the score, and a throw that was too much is not the best', () => {
  const game = after('AB', '5664');
  expect(seatsByPlace(game)).toEqual([1, 0]);
  expect(bestThrowOf(game, 0).points).toBe(50);
  expect(scoresOf(game, false)).toMatchObject({ unit: 'throws', people: [{ name: 'A' }, { name: 'B', score: 2 }] });
});

test('of more players, whoever stayed in longer is placed higher, and what the winner has left is the score', () => {
  const game = after('ABR', '11223314');
  expect(seatsByPlace(game)).toEqual([2, 1, 0]);
  expect(scoresOf(after('ABR', '44112200'), true)).toMatchObject({
    unit: 'left',
    people: [{ name: 'A', score: 20 }, { name: 'B' }],
  });
});

test('a record outlasts a new look, and no new score', () => {
  expect(playKeyOf({ ...BOARD, name: 'New', theme: 'dusk' })).toBe(playKeyOf(BOARD));
  expect(playKeyOf({ ...BOARD, rings: [ringOf(100, [9])] })).not.toBe(playKeyOf(BOARD));
});
