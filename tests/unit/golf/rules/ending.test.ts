import { expect, test } from 'vitest';
import { playKeyOf } from '../../../../lib/golf/course/play-key';
import { bestShotOf, describeBestShot, scoresOf } from '../../../../lib/golf/rules/ending';
import { rulesOf } from '../../../../lib/golf/rules/house-rules';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { playerNamed } from '../../../../lib/golf/rules/setup';
import { courseWith } from '../../support';
import { answersIn, gameOn, play } from '../support';
import { playHoles, start } from './short-holes';

const SHEET = { terrain: [...'ffffffgggg'], holes: [{ par: 3, tees: ['A1'], cup: 'A10' }] };
const LONG = { ...courseWith(SHEET), rules: { accuracyNumbers: 6, wind: 'none', spin: false, curves: false } };

test.each([
  ['straight iron, roll 4 5, aim S', 'A hole in one on hole 1!'],
  ['straight wedge, roll 6, aim S, straight putter, roll 3, aim S', 'Sank a putt from 3 hexes on hole 1.'],
  ['straight wedge, roll 5, aim S, straight wedge, roll 4, aim S', 'Holed out from 4 hexes on hole 1.'],
  ['straight iron, roll 4 4, aim S, gimme', 'Hit 8 hexes on hole 1, onto the green and 1 from the cup.'],
])('the best shot of “%s” is told as “%s”', (script, words) =>
  expect(describeBestShot(bestShotOf(play(gameOn(LONG), 'tee A1', script), 0))).toBe(words),
);

test('people’s real strokes are remembered, without the play-off and without bots', () => {
  const players = [{ ...playerNamed(RULEBOOK, 'A'), handicap: 1 }, playerNamed(RULEBOOK, 'B', 'casual')];
  const game = playHoles(start('', { players, holes: [1] }), { A: 3, B: 2 }, { A: 1, B: 2 });
  expect(scoresOf(game, [])).toMatchObject({ holes: 1, par: 3, isWhole: false, people: [{ name: 'A', score: 3 }] });
});

test.each([
  ['a shared ball', playHoles(start('AB', { sides: 'foursomes', holes: [1] }), { A: 1, B: 1 }), []],
  ['a hole that was not played out', playHoles(start('AB', { competition: 'match', holes: [1] }), { A: 1, B: 5 }), []],
  ['a dropped ball', playHoles(start('AB', { holes: [1] }), { A: 1, B: 2 }), answersIn('drop A2')],
])('%s gives no score', (_, game, answers) => expect(scoresOf(game, answers).people[1]).toEqual({ name: 'B' }));

test('only a game on all holes by the course’s rules is whole', () => {
  const isWhole = (setup) => scoresOf(gameOn(LONG, { focusPerHole: null, ...setup }), []).isWhole;
  expect(
    [{}, { competition: 'stableford' }, { difficulty: 'easy' }, { rules: { ...rulesOf(LONG), spin: true } }].map(
      isWhole,
    ),
  ).toEqual([true, true, false, false]);
});

test('a record outlasts an edit of names and par, and no edit of the ground, the cup or the rules', () => {
  const [hole] = SHEET.holes;
  const keyWith = (sheet, course = {}) => playKeyOf({ ...courseWith({ ...SHEET, ...sheet }), ...course });
  const alike = [
    keyWith({ holes: [{ ...hole, par: 4, name: 'Long' }] }),
    keyWith({}, { name: 'New', theme: 'links', rules: { local: 'Hush.' } }),
  ];
  const others = [
    keyWith({ terrain: [...'ffsfffgggg'] }),
    keyWith({ hills: { A3: 'N' } }),
    keyWith({ holes: [{ ...hole, cup: 'A9' }] }),
    keyWith({}, { rules: { spin: false } }),
  ];
  expect(alike).toEqual([keyWith({}), keyWith({})]);
  expect(new Set([keyWith({}), ...others]).size).toBe(5);
});
