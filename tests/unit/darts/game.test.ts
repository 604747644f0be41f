import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../lib/core/dice/random';
import { mean, sum } from '../../../lib/core/numbers';
import { CENTER } from '../../../lib/darts/board/board';
import { ontoBoard } from '../../../lib/darts/board/extent';
import { answerDarts, startDarts } from '../../../lib/darts/rules/game';
import { parseThrow, writeThrow } from '../../../lib/darts/rules/saved-game';
import { throwAt } from '../../../lib/darts/rules/throwing';
import { holds } from '../support';
import { anyBoard, boardWith, CLASSIC } from './boards';

/** Sector n scores n, so that any score is one throw. */
const LADDER = boardWith([90, Array.from({ length: 120 }, (_, index) => index + 1)]);

const playersOf = (amount) => Array(amount).fill({ name: '', scatterMm: 30, isBot: false });
const play = (players, ...lines) => lines.map(parseThrow).reduce(answerDarts, startDarts(LADDER, playersOf(players)));
const scoring = (players, ...points) => play(players, ...points.map((each) => (each ? `1 on 1:${each}` : '1 on')));

test.each([
  ['a 1 on a 3 scores 3', '1 on 1:3', 97],
  ['a 1 between a 2 and a 3 scores 5', '1 on 1:2 1:3', 95],
  ['three areas all count', '4 on 1:1 1:2 1:3', 76],
  ['an area counts once', '2 on 1:3 1:3', 94],
  ['a die off the board scores 0', '6 at 200 0 0', 100],
])('%s', (_, line, left) => {
  expect(play(2, line)).toMatchObject({ left: [left, 100], seat: 1 });
});

test('two players subtract in turn', () => {
  expect(scoring(2, 6, 1, 6)).toMatchObject({ left: [88, 99], round: 2, seat: 1, exits: [] });
});

test('for two, a throw below 0 is void', () => {
  expect(scoring(2, 93, 0, 8)).toMatchObject({ left: [7, 100], seat: 1, winner: null, exits: [] });
});

test('for two, the first with 0 to 5 left wins at once', () => {
  expect([94, 95, 100, 101].map((points) => scoring(2, points).winner)).toEqual([null, 0, 0, null]);
});

test.each([3, 4, 5])('each of %d players makes one throw fewer than that', (players) => {
  const seats = scoring(players, ...Array(players).fill(1)).throws.map(({ seat }) => seat);
  expect(seats).toEqual([...Array(players - 1).fill(0), 1]);
});

test('after a round, whoever has the most left is out, and turns get shorter', () => {
  expect(scoring(3, 1, 1, 5, 5, 9, 9)).toMatchObject({
    exits: [{ seat: 0, cause: 'most-left' }],
    seat: 1,
    throwsLeft: 1,
  });
});

test('a player below 0 is out at once, and the others keep their throws for the round', () => {
  expect(scoring(4, 101)).toMatchObject({ exits: [{ seat: 0, cause: 'bust' }], seat: 1, throwsLeft: 3 });
});

test('the most left goes out even in a round in which another went bust', () => {
  expect(scoring(3, 101, 1, 1, 2, 2)).toMatchObject({ exits: [{ seat: 0 }, { seat: 1 }], winner: 2 });
});

test('the last one in wins without throwing', () => {
  expect(scoring(3, 101, 101)).toMatchObject({ winner: 2, left: [100, 100, 100] });
});

test('exactly 0 is safe, but every throw must be made', () => {
  expect(scoring(3, 100)).toMatchObject({ seat: 0, exits: [], winner: null });
  expect(scoring(3, 100, 0)).toMatchObject({ seat: 1, exits: [] });
  expect(scoring(3, 100, 1).exits).toMatchObject([{ seat: 0, cause: 'bust' }]);
});

test('if several tie for the most left, nobody goes out', () => {
  expect(scoring(3, 1, 1, 2, 0, 9, 9)).toMatchObject({ exits: [], round: 2, throwsLeft: 2 });
});

test('the last two of an elimination keep its rules', () => {
  const firstRound = [1, 1, 5, 5, 9, 9];
  expect(scoring(3, ...firstRound, 88).winner).toBeNull();
  expect(scoring(3, ...firstRound, 91).winner).toBe(2);
  expect(scoring(3, ...firstRound, 20, 1).winner).toBe(1);
});

test.each([
  [() => play(1), '2 to 5 players'],
  [() => play(6), '2 to 5 players'],
  [() => play(2, '7 on'), '1 to 6'],
  [() => play(2, '1 on 2:1'), 'no such area'],
  [() => scoring(2, 100, 1), 'is over'],
])('illegal call %# is refused', (call, reason) => {
  expect(call).toThrow(reason);
});

test('on any board, only players who are in throw, and the books balance', () => {
  holds(
    fc.property(anyBoard, fc.integer({ min: 2, max: 5 }), fc.nat(), (board, players, seed) => {
      const random = seededRandom(seed);
      let game = startDarts(board, playersOf(players));
      while (game.winner === null && game.throws.length < 60) {
        expect(game.seats).toContain(game.seat);
        const thrown = throwAt(CENTER, 30, random);
        expect(parseThrow(writeThrow(thrown))).toEqual(thrown);
        game = answerDarts(game, thrown);
      }
      for (const [seat, left] of game.left.entries()) {
        const counted = game.throws.filter((each) => each.seat === seat && !each.busts);
        expect(left).toBe(100 - sum(counted.map(({ points }) => points)));
        expect(left).toBeGreaterThanOrEqual(0);
      }
      if (players > 2 && game.winner !== null) expect(game.seats).toEqual([game.winner]);
    }),
  );
});

test('throws scatter around the aim by the given deviation on each axis', () => {
  const random = seededRandom('scatter');
  const throws = Array.from({ length: 20_000 }, () => throwAt({ x: 10, y: -20 }, 30, random));
  for (const [axis, aim] of Object.entries({ x: 10, y: -20 })) {
    const misses = throws.map(({ landing }) => landing[axis] - aim);
    expect(mean(misses)).toBeCloseTo(0, 0);
    expect(Math.sqrt(mean(misses.map((miss) => miss ** 2)))).toBeCloseTo(30, 0);
  }
  expect(mean(throws.map(({ face }) => face))).toBeCloseTo(3.5, 1);
});

test('an aim beyond the board moves to its edge', () => {
  expect([CENTER, { x: 0, y: 180 }].map((aim) => ontoBoard(CLASSIC, aim))).toEqual([CENTER, { x: 0, y: 90 }]);
});
