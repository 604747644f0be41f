import { describe, expect, test } from 'vitest';
import { needOf, startGame } from '../../../../lib/golf/rules/game';
import { RULE_RANGES } from '../../../../lib/golf/rules/house-rules';
import { describeChanges } from '../../../../lib/golf/rules/local-rules';
import { narrate, scoreName } from '../../../../lib/golf/rules/narration';
import { PRESETS, presetOf, withPreset } from '../../../../lib/golf/rules/presets';
import { RULEBOOK, WIND_STRENGTHS } from '../../../../lib/golf/rules/rulebook';
import { defaultSetup, whyNotSetup, withRules } from '../../../../lib/golf/rules/setup';
import { fixtureCourse } from '../../support';
import { play, playersNamed } from '../support';
import { ballOf, lane, outcomeOf } from './lane';

const CALM = 'roll 1 1';
const clean = (distance) => `straight wedge, roll ${distance}, roll 1, aim S`;

test.each([
  [{ accuracyNumbers: 1 }, 'F....', `straight wedge, roll 4, roll 2, aim S, ${CALM}`, 'rest A3 1'],
  [{ accuracyNumbers: 6 }, 'Tt.t.', `straight wedge, roll 6, aim S, ${CALM}`, 'rest A5 1'],
  [{ accuracyNumbers: 6 }, 'Ft..', `straight wedge, roll 3, aim S, ${CALM}`, 'rest A4 1'],
  [{ accuracyNumbers: 6 }, 'Ggog', 'straight putter, roll 3, aim S', 'holed A3 1'],
  [{ wedgeDice: 2 }, 'F....', `${clean('1 3')}, ${CALM}`, 'rest A5 1'],
  [{ ironDice: 1 }, 'F....', `straight iron, roll 2, roll 1, aim S, ${CALM}`, 'rest A3 1'],
  [{ woodDice: 4 }, 'F....', `straight wood, roll 1 1 1 1, roll 1, aim S, ${CALM}`, 'rest A5 1'],
  [{ roughPenalty: 0 }, 'R....', `${clean(3)}, ${CALM}`, 'rest A4 1'],
  [{ roughPenalty: 0 }, 'R....', 'straight wedge, roll 2, roll 1', 'fluffed A1 1'],
  [{ roughPenalty: 3 }, 'T....', `roll 1, ${clean(4)}, ${CALM}`, 'rest A2 1'],
  [{ wind: 'light' }, 'F......', `${clean(1)}, roll 1 6`, 'rest A4 1'],
  [{ wind: 'none' }, 'F....', clean(2), 'rest A3 1'],
  [{ wind: 'none' }, 'Fv...', `${clean(1)}, spin none, roll 2`, 'rest A4 1'],
  [{ windAfterPutts: false }, 'Ggggg', 'straight putter, roll 2, aim S', 'rest A3 1'],
  [{ windAfterPutts: false }, 'F....', `${clean(1)}, roll 1 3`, 'rest A4 1'],
  [{ spin: false }, 'Ffff', `${clean(2)}, ${CALM}`, 'rest A3 1'],
  [{ gimmeHexes: 2 }, 'Ggo', 'gimme', 'holed A3 1'],
  [{ gimmeHexes: 0 }, 'Go', 'straight putter, roll 1, aim S', 'holed A2 1'],
  [{ waterCost: 1, outCost: 3 }, 'Ffw', clean(2), 'water A2 1'],
  [{ waterCost: 1, outCost: 3 }, 'Ffx', clean(2), 'out A1 3'],
])('under %j on %s, “%s” ends as %s', (changes, picture, script, outcome) =>
  expect(outcomeOf(play(lane(picture, 0, changes), script))).toBe(outcome),
);

describe('a hex painted out of bounds', () => {
  test.each([
    ['is out for a ball that lands there', 'Ffx.', clean(2), 'out A1 2'],
    ['is flown over', 'Fxx.', `${clean(3)}, ${CALM}`, 'rest A4 1'],
    ['is putted over', 'Gxgg', `straight putter, roll 2, aim S, ${CALM}`, 'rest A3 1'],
    ['catches a ball that is blown across', 'F.x..', `${clean(1)}, roll 1 4`, 'out A1 2'],
    ['catches a ball that rolls across', 'Fvx..', `${clean(1)}, spin none, ${CALM}, roll 3`, 'out A1 2'],
    ['is passed over for a drop', 'F.xw', clean(3), 'water A2 2'],
  ])('%s', (_, picture, script, outcome) => expect(outcomeOf(play(lane(picture), script))).toBe(outcome));

  test.each([
    [`${clean(1)}, spin S`, 'Spin cannot'],
    ['drop A3', 'cannot be dropped'],
  ])('refuses “%s”', (script, reason) => expect(() => play(lane('Ffx'), script)).toThrow(reason));
});

test('without curves, not even a putt may bend', () =>
  expect(() => play(lane('Gggg', 0, { curves: false }), 'curved putter')).toThrow('has to be straight'));

test('a ball is picked up at the limit of the house rules, for their score', () => {
  const game = play(lane('Fx', 0, { strokeLimit: 4, pickUpScore: 4 }), clean(1), clean(1));
  expect([ballOf(game).score, scoreName(ballOf(game), 4)]).toEqual([4, 'picked up at the stroke limit']);
});

test.each([
  [{ waterCost: 3 }, 'Ffw', clean(2), 'Water costs three strokes.'],
  [{ outCost: 1 }, 'Ffx', clean(2), 'ends out of bounds at A3. Out of bounds costs one stroke.'],
  [{ wind: 'light' }, 'F....', `${clean(1)}, roll 1 4`, 'Wind roll 1 and 4, halved: 1 hex to the south.'],
  [{ wind: 'light' }, 'F....', `${clean(1)}, roll 1 2`, 'too little to move the ball'],
  [{}, 'F.s....', `${clean(1)}, roll 1 6`, 'a speed of 5 to the south, but the ball goes only 1 hex.'],
  [{}, 'F..s...', `${clean(1)}, roll 1 3`, 'Wind roll 1 and 3: 2 hexes to the south.'],
  [{ spin: false }, 'Fv.w...', `${clean(1)}, ${CALM}, roll 5`, 'Hill roll: 5, but the ball goes only 2 hexes.'],
  [{}, 'R....', 'straight wedge, roll 4, roll 1', 'makes 2 hexes, too short to leave the rough.'],
  [{ roughPenalty: 1 }, 'R....', `${clean(5)}, ${CALM}`, '5 − 1 for the rough makes 4 hexes'],
  [{ gimmeHexes: 2 }, 'Ggo', 'gimme', 'within 2 hexes of the cup'],
])('under %j the log follows', (changes, picture, script, words) =>
  expect(narrate(ballOf(play(lane(picture, 0, changes), script)).shots[0].shot).join(' ')).toContain(words),
);

describe('a game', () => {
  const COURSE = { ...fixtureCourse('frozen/version-1'), rules: { focus: 2, wind: 'none', accuracyNumbers: 5 } };

  test('starts under its course’s rules, with nothing rolled that they do not need', () => {
    const game = startGame(COURSE, defaultSetup(COURSE));
    expect([needOf(game).kind, game.focus, game.setup.players[0].accuracy]).toEqual(['tee', [2], [1, 2, 3, 4, 5]]);
  });

  test('gives the same focus on the range', () =>
    expect(startGame(COURSE, { ...defaultSetup(COURSE), competition: 'range' }).focus).toEqual([2]));

  test('may be played under other rules', () =>
    expect(needOf(startGame(COURSE, withRules(defaultSetup(COURSE), RULEBOOK))).purpose).toBe('focus'));

  test('needs as many accuracy numbers as its rules say', () =>
    expect(whyNotSetup(COURSE, { ...defaultSetup(COURSE), players: playersNamed('A') })).toBe(
      'A needs five different accuracy numbers from 1 to 6.',
    ));
});

describe('the local rules', () => {
  test('are empty under the rulebook', () => expect(describeChanges(RULEBOOK)).toEqual([]));

  test.each(
    Object.entries({
      ...Object.fromEntries(
        Object.entries(RULE_RANGES).map(([name, [least, most]]) => [
          name,
          Array.from({ length: most - least + 1 }, (_, index) => least + index),
        ]),
      ),
      wind: WIND_STRENGTHS,
      windAfterPutts: [false],
      curves: [false],
      spin: [false],
    }),
  )('have a sentence of its own for each value of %s', (name, values) => {
    const changed = values.filter((value) => value !== RULEBOOK[name]);
    const sentences = changed.flatMap((value) => describeChanges({ ...RULEBOOK, [name]: value }));
    expect(new Set(sentences).size).toBe(changed.length);
  });
});

test('a preset is known again, and keeps the rules in words', () => {
  const junior = withPreset({ ...RULEBOOK, woodDice: 4, local: 'No shouting.' }, PRESETS[1]);
  expect([presetOf(junior).name, junior.woodDice, junior.local]).toEqual(['Junior', 3, 'No shouting.']);
  expect(presetOf({ ...junior, spin: false })).toBeUndefined();
});
