import { expect, test } from 'vitest';
import { describeAction, describeForecast, describeRoute } from '../../../app/_golf/play/aim-words';
import { planRoute } from '../../../app/_golf/play/planned-spin';
import { recentShots, sceneOf } from '../../../app/_golf/play/scene';
import { targetsOf } from '../../../app/_golf/play/targets';
import { seededRandom } from '../../../lib/core/dice/random';
import { hexName } from '../../../lib/core/hex/names';
import { sum } from '../../../lib/core/numbers';
import { choicesFor } from '../../../lib/golf/rules/answers';
import { forecast } from '../../../lib/golf/rules/forecast';
import { answerGame, needOf, startGame } from '../../../lib/golf/rules/game';
import { writeAnswer } from '../../../lib/golf/rules/notation';
import { defaultSetup } from '../../../lib/golf/rules/setup';
import { answerShot } from '../../../lib/golf/rules/shot';
import { gameOn, ground, play, playersNamed } from '../golf/support';
import { courseWith } from '../support';
import { designIn } from '../work/print/printing';
import { AUTOPLAY, strokesIn, tapThrough } from './golf-taps';

test('a stroke under the Junior rules takes at most 2.3 taps', () => {
  const course = designIn('courses/duckling-dell.course.json');
  const usual = defaultSetup(course);
  const start = startGame(course, { ...usual, players: playersNamed('ABC', usual.rules) });
  const games = Array.from({ length: 20 }, (_, seed) => tapThrough(start, seed));
  const taps = games.flatMap((each) => each.taps);
  expect(taps.length / sum(games.map(({ game }) => strokesIn(game)))).toBeLessThanOrEqual(2.3);
  expect(new Set(taps)).toEqual(new Set(['declare', 'aim', 'focus', 'next']));
});

const COURSE = {
  ...courseWith({
    terrain: ground(9, 14, 'f', { g: 'E2 E3 E4 E5', t: 'E9', s: 'A13', w: 'D7' }),
    holes: [{ par: 3, tees: ['E13'], cup: 'E2' }],
  }),
  rules: { wind: 'none', curves: false },
};

const after = (script, setup) => play(gameOn(COURSE, setup), script);

const nextOf = (game) => {
  const automatic = AUTOPLAY.automatic(game);
  return automatic && writeAnswer(automatic(seededRandom(1)));
};

test.each([
  ['the only tee', '', 'tee E13'],
  ['the putter', 'tee E13, drop E5', 'straight putter'],
  ['the sand wedge', 'tee E13, drop A13', 'straight sand wedge'],
  ['a gimme', 'tee E13, drop E3', 'gimme'],
])('nobody is asked about %s', (_, script, answer) => expect(nextOf(after(script))).toBe(answer));

test.each([
  ['a fair distance is kept', 'straight wood, roll 3 4 4', 'keep'],
  ['a feeble one waits', 'straight wood, roll 1 1 2', null],
  ['so does one far past the cup', 'straight wood, roll 6 6 5', null],
  ['a failed cup check waits', 'drop E5, straight putter, roll 4, keep, aim N, roll 6', null],
  ['a passed one is kept', 'drop E5, straight putter, roll 4, keep, aim N, roll 1', 'keep'],
])('with focus left, %s', (_, script, answer) =>
  expect(nextOf(after(`tee E13, ${script}`, { focusPerHole: 2 }))).toBe(answer),
);

const AIMING = 'tee E13, straight iron, roll 3 3, roll 1';
const routeTo = (game, name) => targetsOf(sceneOf(game)).find(({ hex }) => hexName(hex) === name)?.routes[0];

test('one choice offers every hex that an aim and a spin can reach', () => {
  const game = after(AIMING);
  const reached = choicesFor(needOf(game)).flatMap((aim) => {
    const aimed = answerShot(game.shot, aim);
    const landed = aimed.stage === 'tree' ? answerShot(aimed, { kind: 'roll', dice: [1] }) : aimed;
    return landed.stage === 'spin'
      ? choicesFor(needOf({ shot: landed })).map((spin) => answerShot(landed, spin).ball)
      : [];
  });
  const offered = targetsOf(sceneOf(game)).map(({ hex }) => hex);
  expect(reached).toHaveLength(6);
  expect(offered).toEqual(expect.arrayContaining(reached));
  expect(routeTo(game, 'D7')).toBeUndefined();
});

test('the spin that was chosen with the aim follows the tree check, as an answer of its own', () => {
  const game = after(AIMING);
  const route = routeTo(game, 'E6');
  expect([describeAction(game.shot, route), describeRoute(route)]).toEqual([
    'Land at E7, and spin to E6',
    'Fly straight to the north, over a tree at E9, then spin',
  ]);
  expect(describeForecast(game.shot, forecast(answerShot(game.shot, route.answer), route.spin))).toBe(
    'It may end on the fairway (67%) or in the trees (33%).',
  );
  const cleared = play(answerGame(game, route.answer), 'roll 1');
  expect(nextOf(cleared)).toBeNull();
  planRoute(game.shot, route);
  expect(nextOf(cleared)).toBe('spin N');
});

test('a person’s shot stays to be read while a gimme and a putt go by themselves', () => {
  const script =
    'tee E13, drop E5, straight putter, roll 2, aim N, tee E13, straight wedge, roll 2, roll 6, aim N, gimme';
  const game = after(script, { players: playersNamed('AB') });
  expect(recentShots(sceneOf(game)).map(({ player }) => player)).toEqual([1, 0]);
  expect(recentShots(sceneOf(play(game, 'straight iron')))).toEqual([]);
});
