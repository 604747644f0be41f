import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreOf, writeArea } from '../../../lib/darts/board/board';
import { ringsRadius } from '../../../lib/darts/board/sectors';
import { touchedAreas } from '../../../lib/darts/board/touching';
import { spellOut } from '../../../lib/darts/rules/scoring';
import { holds } from '../support';
import { anyBoard, boardWith, CLASSIC, tenths } from './boards';
import { sampledAreas } from './sampling';

const scoresUnder = (board, x, y, turnDeg = 0) =>
  touchedAreas(board, { x, y, turnDeg })
    .map((area) => scoreOf(board, area))
    .sort();

const HALF_DIAGONAL = 8 * Math.SQRT2;

test.each([
  ['on the center', 0, 0, 0, [6]],
  ['within a sector', 38, 0, 0, [2]],
  ['with a side on a ring’s line', 28, 0, 0, [2, 6]],
  ['with a side just clear of that line', 28.001, 0, 0, [2]],
  ['with a corner on a ring’s line', 20 + HALF_DIAGONAL, 0, 45, [2, 6]],
  ['with a corner just clear of that line', 20.001 + HALF_DIAGONAL, 0, 45, [2]],
  ['with a corner on a sector’s line', 36, 20, 0, [2, 4]],
  ['with a corner just clear of that one', 36, 19.999, 0, [2]],
  ['where three areas meet', 39, 39, 0, [1, 2, 4]],
  ['outside, with a side on the outer line', 0, 98, 0, [1]],
  ['just off the board', 0, 98.001, 0, []],
  ['as far off, but turned to reach it', 0, 98.001, 45, [1]],
  ['outside, with a corner on the outer line', 90 + HALF_DIAGONAL, 0, 45, [1]],
])('a die %s', (_, x, y, turnDeg, scores) => {
  expect(scoresUnder(CLASSIC, x, y, turnDeg)).toEqual(scores);
});

test('a die that covers the center, or has just a corner on it, touches every sector there', () => {
  const pie = boardWith([50, [1, 2, 3, 4, 5]]);
  expect([scoresUnder(pie, 3, -2, 10), scoresUnder(pie, 8, 8)]).toEqual(Array(2).fill([1, 2, 3, 4, 5]));
  expect(scoresUnder(pie, 8.01, 8.01)).toEqual([2, 3]);
});

test('a die counts the rings that lie wholly under it', () => {
  expect(scoresUnder(boardWith([1, [9]], [3, [7, 8]], [60, [1]]), 0, 0)).toEqual([1, 7, 8, 9]);
});

test('the areas touched are all that dense sampling finds, and none beyond a slightly larger die', {
  timeout: 30_000,
}, () => {
  const share = fc.integer({ min: -1100, max: 1100 }).map((value) => value / 1000);
  holds(
    fc.property(anyBoard, share, share, tenths(0, 360), (board, across, down, turnDeg) => {
      const landing = { x: across * ringsRadius(board), y: down * ringsRadius(board), turnDeg };
      const touched = touchedAreas(board, landing).map(writeArea);
      expect(new Set(touched).size).toBe(touched.length);
      expect(touched).toEqual(expect.arrayContaining([...sampledAreas(board, landing, board.dieMm, 60)]));
      expect([...sampledAreas(board, landing, board.dieMm + 1, 120)]).toEqual(expect.arrayContaining(touched));
    }),
    300,
  );
});

test.each([
  ['lies beside', 60, { x: 42, y: -30, turnDeg: 8 }],
  ['covers', 120, { x: 23, y: 4, turnDeg: 17 }],
])('a large die that %s the center of a dense board touches what sampling finds', (_, dieMm, landing) => {
  const rings = Array.from({ length: 12 }, (_, ring) => [7.5 * (ring + 1), Array(40).fill(1), ring]);
  const board = { ...boardWith(...rings), dieMm };
  const touched = touchedAreas(board, landing).map(writeArea);
  expect(touched).toEqual(expect.arrayContaining([...sampledAreas(board, landing, dieMm, 300)]));
  expect([...sampledAreas(board, landing, dieMm + 1, 600)]).toEqual(expect.arrayContaining(touched));
});

test('the sum is spelled out', () => {
  const spelled = (x, y) => spellOut(CLASSIC, 3, touchedAreas(CLASSIC, { x, y, turnDeg: 0 }));
  expect([spelled(0, 0), spelled(27, 27), spelled(200, 0)]).toEqual([
    '3 × 6 = 18',
    '3 × (2 + 4) = 18',
    'Off the board: 0',
  ]);
});
