import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeScore } from '../../../../lib/golf/rules/commentary';
import { dealingOrder, strokesGiven, suggestHandicaps } from '../../../../lib/golf/rules/handicaps';
import { winnerOf } from '../../../../lib/golf/rules/hole';
import { defaultSetup } from '../../../../lib/golf/rules/setup';
import { parseSavedGame, writeSavedGame } from '../../../../lib/work/saved-game';
import { courseWith, holds, readProjectText } from '../../support';
import { play, playersNamed } from '../support';
import { COURSE, isOver, playHoles, start, totalsOf } from './short-holes';

const withHandicaps = (handicaps, setup = {}) =>
  start('', {
    players: playersNamed(Object.keys(handicaps)).map((each) => ({ ...each, handicap: handicaps[each.name] })),
    ...setup,
  });

const holesWith = (...holes) =>
  courseWith({ terrain: [...'fffffg'], holes: holes.map((hole) => ({ par: 3, tees: ['A1'], cup: 'A4', ...hole })) })
    .sheets[0].holes;

test.each([
  ['follows the stroke index', [{ strokeIndex: 7 }, { strokeIndex: 2 }, { strokeIndex: 11 }], [2, 1, 3]],
  ['takes the longest hole first where there is none', [{}, { cup: 'A6' }, {}], [2, 1, 3]],
  ['puts holes without one last', [{ cup: 'A6' }, { strokeIndex: 18 }], [2, 1]],
])('the order of dealing %s', (_, holes, order) => expect(dealingOrder(holesWith(...holes))).toEqual(order));

test('strokes are dealt one at a time, going round as often as needed', () =>
  holds(
    fc.property(fc.integer({ min: 0, max: 99 }), fc.integer({ min: 1, max: 20 }), (handicap, holes) => {
      const dealt = Array(holes).fill(0);
      for (let stroke = 0; stroke < handicap; stroke++) dealt[stroke % holes]++;
      expect(dealt.map((_, index) => strokesGiven(handicap, index + 1, holes))).toEqual(dealt);
    }),
  ));

test('stroke play is decided on net scores', () => {
  const game = playHoles(withHandicaps({ A: 0, B: 4 }), { A: 2, B: 3 }, { A: 2, B: 3 }, { A: 2, B: 3 });
  expect(totalsOf(game)).toEqual([
    [1, 5, 1],
    [0, 6, 2],
  ]);
  expect(describeScore(game.setup, game.played[0], game.played[0].balls[1])).toBe('B: 3 (par), net 1');
});

test('Stableford counts its points from the net score', () =>
  expect(totalsOf(playHoles(withHandicaps({ A: 2 }, { competition: 'stableford', holes: [1] }), { A: 4 }))).toEqual([
    [0, 3, 1],
  ]));

test('a hole of a match goes on for as long as the strokes given can still change it', () => {
  const [hole] = playHoles(withHandicaps({ A: 0, B: 2 }, { competition: 'match', holes: [1] }), { A: 1, B: 3 }).played;
  expect([hole.balls.map(({ score }) => score), winnerOf(hole)]).toEqual([[1, 3], null]);
  const [lost] = playHoles(withHandicaps({ A: 0, B: 1 }, { competition: 'match', holes: [1] }), { A: 1, B: 5 }).played;
  expect([lost.balls.map(({ strokes }) => strokes), winnerOf(lost)]).toEqual([[1, 2], 0]);
});

test('a play-off hole gives the strokes that it gave in the round', () => {
  const level = playHoles(withHandicaps({ A: 0, B: 1 }, { holes: [1, 2] }), { A: 2, B: 3 }, { A: 2, B: 2 });
  expect(isOver(level)).toBe(false);
  const game = playHoles(level, { A: 2, B: 2 });
  expect([isOver(game), totalsOf(game)[0][0]]).toEqual([true, 1]);
});

test('the stroke limit counts the real strokes', () => {
  const [{ balls }] = playHoles(withHandicaps({ A: 5 }, { holes: [1] }), { A: 11 }).played;
  expect([balls[0].strokes, balls[0].score]).toEqual([10, 14]);
});

test.each([
  ['foursomes', [3, 1]],
  ['four-ball', [2, 3, 0, 1]],
])('in %s, the balls get %j', (sides, given) => {
  const { hole } = play(withHandicaps({ A: 2, B: 3, C: 0, D: 1 }, { sides, holes: [1] }), 'roll 1');
  expect(hole.balls.map((ball) => ball.given)).toEqual(given);
});

test('four-ball counts the better net ball, and says which', () => {
  const game = playHoles(withHandicaps({ A: 0, B: 2 }, { sides: 'four-ball', holes: [1] }), { A: 2, B: 3 });
  const [hole] = game.played;
  expect(hole.balls.map((ball) => describeScore(game.setup, hole, ball))).toEqual([
    'A: 2 (birdie)',
    'B: 3 (par), net 1, which counts for the side',
  ]);
});

test('the range counts no strokes, and so knows no handicap', () =>
  expect(play(withHandicaps({ A: 9 }, { competition: 'range' }), 'roll 1').hole.balls[0].given).toBe(0));

test('a saved game keeps its handicaps, and one without any is written as before', () => {
  const frozen = readProjectText('tests/fixtures/frozen/handicaps.game.json');
  const record = parseSavedGame(frozen).value;
  expect(record.setup.players.map(({ handicap }) => handicap)).toEqual([undefined, 4]);
  expect(writeSavedGame(record)).toBe(frozen);
  expect(writeSavedGame({ ...record, design: COURSE, setup: defaultSetup(COURSE), answers: [] })).not.toContain(
    'handicap',
  );
});

const round = (name, holes, overPar) => ({ name, holes, overPar });

test.each([
  ['the best plays without', [round('Ann', 3, 3), round('Ben', 6, 18)], [0, 18]],
  ['the best may be under par', [round('Ann', 9, -2), round('ben', 9, 1)], [0, 3]],
  ['a stranger is taken to play to par', [round('Ben', 3, 1)], [0, 3]],
  ['one hole is too little to go by', [round('Ben', 1, 9)], [0, 0]],
  ['only the latest ten rounds count', [...Array(10).fill(round('Ben', 9, 2)), round('Ben', 9, 60)], [0, 2]],
  ['none passes the limit', [round('Ben', 3, 40)], [0, 99]],
])('in a suggestion for nine holes, %s', (_, rounds, handicaps) =>
  expect(suggestHandicaps(rounds, ['Ann', 'Ben'], 9)).toEqual(handicaps),
);
