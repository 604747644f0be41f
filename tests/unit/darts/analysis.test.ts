import { expect, test, vi } from 'vitest';
import { sum } from '../../../lib/core/numbers';
import { balanceOf, CALLED_OFF_AFTER, deadEnds, seatFor, simulateGames } from '../../../lib/darts/analysis/balance';
import { DartsBot } from '../../../lib/darts/analysis/bot';
import { aimOfCell, meanOf, scoreChances, throwOddsOf } from '../../../lib/darts/analysis/odds';
import { CENTER, scoreOf } from '../../../lib/darts/board/board';
import { areaAt } from '../../../lib/darts/board/faces';
import { findBoardProblems } from '../../../lib/darts/board/problems';
import { startDarts } from '../../../lib/darts/rules/game';
import { readProjectFile } from '../support';
import { BUNDLED, boardIn, boardWith, box, CLASSIC, disc, drawn } from './boards';

vi.setConfig({ testTimeout: 60_000 });

test.each(JSON.parse(readProjectFile('tests/fixtures/expected.json')).darts)(
  'at a scatter of $scatterMm mm, the mean is within 1% of $centerMean',
  ({ file, scatterMm, centerMean }) => {
    const odds = throwOddsOf(boardIn(`tests/fixtures/${file}`), scatterMm);
    expect(Math.abs(odds.centerMean / centerMean - 1)).toBeLessThan(0.01);
    expect(odds.best.mean).toBeGreaterThanOrEqual(odds.centerMean);
    expect(sum(odds.chances.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  },
);

test.each([2, 4])('games of %d go alike whether or not busts are scored in full', (players) => {
  const rings = [15, 30, 45, 60].map((outerMm) => [outerMm, [0, 1, 2, 3, 0, 5, 1, 9, 1, 2, 0, 4]]);
  const board = { ...boardWith(...rings), dieMm: 40 };
  const seats = Array(players).fill(seatFor(board, 30));
  const figuresWith = (exactUpTo) => simulateGames(board, seats, 200, 'busts', undefined, exactUpTo);
  expect(figuresWith()).toEqual(figuresWith(() => Infinity));
});

test('the heat map agrees with throws at its cells', () => {
  const { map } = throwOddsOf(CLASSIC, 15);
  for (const cell of [2050, 3570, 5100, 6100, 7540]) {
    expect(Math.abs(map.means[cell] / meanOf(scoreChances(CLASSIC, aimOfCell(map, cell), 15)) - 1)).toBeLessThan(0.02);
  }
});

test('the best aim is found off center, with x to the right and y down', () => {
  const { best, centerMean } = throwOddsOf(boardWith([40, [0]], [90, [0, 9, 0, 0]]), 10);
  expect(Math.min(best.xMm, best.yMm)).toBeGreaterThan(30);
  expect(best.mean).toBeGreaterThan(30);
  expect(centerMean).toBeLessThan(1);
});

test('a board of shapes off the center is mapped, aimed at and played', () => {
  const board = drawn([
    [1, box(100, 0, 260, 120)],
    [8, disc(220, 40, 20)],
  ]);
  const { best, centerMean } = throwOddsOf(board, 10);
  expect([centerMean, Math.hypot(best.xMm - 220, best.yMm - 40) < 15]).toEqual([0, true]);
  expect(balanceOf(board, 30)).toMatchObject({ findings: [], games: Array(4).fill({ unfinished: 0 }) });
});

test('a circle that is drawn scores as the ring of its size', () => {
  const meanOn = (board) => throwOddsOf(board, 30).centerMean;
  expect(
    meanOn(
      drawn([
        [1, disc(0, 0, 90)],
        [6, disc(0, 0, 20)],
      ]),
    ),
  ).toBeCloseTo(meanOn(boardWith([20, [6]], [90, [1]])), 1);
});

test('with no scatter, a throw scores its area', () => {
  expect(throwOddsOf(CLASSIC, 0).centerMean).toBeCloseTo(21, 9);
});

test('a bot aims high from far, and low to finish or to stay in', () => {
  const board = boardWith([30, [9]], [90, [1]]);
  const bot = new DartsBot(board, 5);
  const aimedScore = (seat, ...left) => {
    const aim = bot.aim({ ...startDarts(board, Array(left.length).fill({})), seat, left });
    return scoreOf(board, areaAt(board, { x: aim.x * 0.999, y: aim.y * 0.999 }));
  };
  expect([aimedScore(0, 100, 100), aimedScore(0, 7, 100), aimedScore(2, 60, 50, 12)]).toEqual([9, 1, 1]);
});

test('bots beat players who always aim at the center', () => {
  const naive = { bot: { aim: () => CENTER }, scatterMm: 30 };
  expect(simulateGames(CLASSIC, [naive, seatFor(CLASSIC, 30)], 1000, 'duel').wins[1]).toBeGreaterThan(0.55);
});

test('a simulation follows from its seed', () => {
  const seats = Array(3).fill(seatFor(CLASSIC, 30));
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => simulateGames(CLASSIC, seats, 100, seed));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(sum(first.wins)).toBeCloseTo(1, 9);
});

test.each([2, 5])('a game of %d that cannot end is called off', (players) => {
  const board = boardWith([90, [0]]);
  const figures = simulateGames(board, Array(players).fill(seatFor(board, 30)), 3, 'endless');
  expect(figures).toMatchObject({ unfinished: 1, throws: CALLED_OFF_AFTER });
});

test('dead ends are the remainders that can be reached but not finished', () => {
  expect(deadEnds([1])).toEqual([]);
  expect(deadEnds([10])).toEqual([]);
  expect(deadEnds([30])).toEqual([10, 40, 70, 100]);
  expect(deadEnds([0])).toEqual([100]);
});

test.each([
  ['dead-end', 'left with 10, 40, 70 or 100', boardWith([90, [30]])],
  ['drags', 'With 2 players the game drags', boardWith([40, [1]])],
  ['first-round', 'end in their first round', boardWith([85, [20]], [90, [1]])],
  ['rarely-hit', 'the 2 in ring 3', boardWith([60, [5]], [300, [1]], [310, Array(8).fill(2)])],
])('the finding %s says "%s"', (code, words, board) => {
  expect(balanceOf(board, 30).findings).toContainEqual(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test.each(BUNDLED)('the bundled board %s plays well', (name) => {
  const board = boardIn(`courses/${name}.darts.json`);
  const { findings, skillWins } = balanceOf(board, 30);
  expect([...findBoardProblems(board), ...findings]).toEqual([]);
  expect(skillWins).toBeGreaterThan(0.5);
});
