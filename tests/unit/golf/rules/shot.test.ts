import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../../lib/core/file/problem';
import { hexName } from '../../../../lib/core/hex/names';
import { sum } from '../../../../lib/core/numbers';
import { fieldOf, lieAt } from '../../../../lib/golf/course/field';
import { aimsFor } from '../../../../lib/golf/rules/flight';
import { forecast } from '../../../../lib/golf/rules/forecast';
import { needOf } from '../../../../lib/golf/rules/game';
import { rangeOfClub, rulesFrom } from '../../../../lib/golf/rules/lies';
import { narrate } from '../../../../lib/golf/rules/narration';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { courseWith, hex } from '../../support';
import { gameOn, ground, play } from '../support';
import { ballOf, lane, outcomeOf } from './lane';

const CALM = 'roll 1 1';
const clean = (distance) => `straight wedge, roll ${distance}, roll 1, aim S`;
const putt = (distance) => `straight putter, roll ${distance}, aim S`;

const CASES = {
  distance: [
    ['is the roll from the fairway', 'Fffff', `${clean(3)}, spin none, ${CALM}`, 'rest A4 1'],
    [
      'is halved and rounded up by a miss, with no spin',
      'Fffff',
      `straight wedge, roll 5, roll 5, aim S, ${CALM}`,
      'rest A4 1',
    ],
    ['is 2 less from the rough', 'R....', `${clean(5)}, ${CALM}`, 'rest A4 1'],
    ['is 2 less from trees', 'T....', `roll 1, ${clean(3)}, ${CALM}`, 'rest A2 1'],
    ['loses the 2 before it is halved', 'R....', `straight iron, roll 4 5, roll 6, aim S, ${CALM}`, 'rest A5 1'],
    [
      'is the roll from sand, with no check or spin',
      'Sfff',
      `straight sand wedge, roll 2, aim S, ${CALM}`,
      'rest A3 1',
    ],
    ['is the roll on the green, with no check or spin', 'Gggg', `${putt(2)}, ${CALM}`, 'rest A3 1'],
    ['too short to bend goes straight', 'F...', `curved wedge, roll 3, roll 1, aim S, ${CALM}`, 'rest A4 1'],
    ['of 1 goes straight on a curved putt', 'Ggg', `curved putter, roll 1, aim S, ${CALM}`, 'rest A2 1'],
  ],
  'a fluff': [
    ['is a 1 from sand', 'Sff', 'straight sand wedge, roll 1', 'fluffed A1 1'],
    ['is 2 or less from the rough', 'R..', 'straight wedge, roll 4, roll 1', 'fluffed A1 1'],
    ['from the rough is judged after halving', 'R..', 'straight wedge, roll 6, roll 5', 'fluffed A1 1'],
    ['is 0 or less from trees', 'T..', 'roll 1, straight wedge, roll 2, roll 1', 'fluffed A1 1'],
    ['is a failed escape', 'T..', 'roll 5', 'fluffed A1 1'],
  ],
  trees: [
    ['take one check for all of them', 'Ft.t..', `${clean(5)}, roll 4, ${CALM}`, 'rest A6 1'],
    ['stop the ball in the first on a failed check', 'F.tt..', `${clean(5)}, roll 5`, 'rest A3 1'],
    ['at the end of the path take no check, and no wind', 'F.t.', clean(2), 'rest A3 1'],
    ['take no check after an escape', 'Ttt..', `roll 1, ${clean(5)}, ${CALM}`, 'rest A4 1'],
    ['stop putts', 'Gtg', `${putt(2)}, roll 6`, 'rest A2 1'],
    ['stop bunker shots', 'Stf', 'straight sand wedge, roll 2, aim S, roll 6', 'rest A2 1'],
  ],
  'the cup': [
    ['takes a ball that lands on it', 'F.o', clean(2), 'holed A3 1'],
    ['takes a passing putt on a check', 'Ggogg', `${putt(4)}, roll 2`, 'holed A3 1'],
    ['lets a putt run on after a failed check', 'Ggogg', `${putt(4)}, roll 5, ${CALM}`, 'rest A5 1'],
    ['ignores a passing approach', 'F.o..', `${clean(4)}, ${CALM}`, 'rest A5 1'],
    ['comes after a tree that stands before it', 'Gtog', `${putt(3)}, roll 1, roll 1`, 'holed A3 1'],
    ['comes before a tree that stands behind it', 'Ggotg', `${putt(4)}, roll 5, roll 5`, 'rest A4 1'],
    ['gives a gimme on the green', 'Go', 'gimme', 'holed A2 1'],
    ['gives no gimme off the green', 'Fo', clean(1), 'holed A2 1'],
  ],
  hazards: [
    ['are flown over freely', 'Fws..', `${clean(4)}, ${CALM}`, 'rest A5 1'],
    ['are putted over freely', 'Gwsg', `${putt(3)}, ${CALM}`, 'rest A4 1'],
    ['of sand end the shot', 'F.s.', clean(2), 'rest A3 1'],
    ['of water cost two, with a drop on the last dry hex', 'Fw.ww', clean(4), 'water A3 2'],
    ['of water may drop the ball where it began', 'Fww', clean(2), 'water A1 2'],
    ['of water never drop the ball in the cup', 'F.ow', clean(3), 'water A2 2'],
    ['of water drop the ball with no wind or hill', 'Fvw.', clean(2), 'water A2 2'],
    ['off the sheet cost two, and the ball goes back', '.F', 'straight wedge, roll 2, roll 1, aim N', 'out A2 2'],
  ],
  spin: [
    ['moves the ball one hex before the wind', 'Fffff', `${clean(2)}, spin N, roll 1 3`, 'rest A4 1'],
    ['works on the green, and holes', 'F.go', `${clean(2)}, spin S`, 'holed A4 1'],
    ['into sand ends the shot', 'F.fs', `${clean(2)}, spin S`, 'rest A4 1'],
    ['into trees ends the shot', 'F.ft', `${clean(2)}, spin S`, 'rest A4 1'],
  ],
  wind: [
    ['blows the difference of two dice', 'F......', `${clean(1)}, roll 6 2`, 'rest A6 1'],
    ['blows putts too', 'Gggg', `${putt(1)}, roll 1 2`, 'rest A3 1'],
    ['stops in the first sand', 'F..ss..', `${clean(1)}, roll 6 1`, 'rest A4 1'],
    ['stops in the first trees', 'F..tt..', `${clean(1)}, roll 6 1`, 'rest A4 1'],
    ['loses the ball in the first water', 'F..w...', `${clean(1)}, roll 6 1`, 'water A3 2'],
    ['blows the ball off the sheet', 'F.', `${clean(1)}, roll 6 1`, 'out A1 2'],
    ['holes a ball that ends on the cup', 'F..o.', `${clean(1)}, roll 3 1`, 'holed A4 1'],
    ['blows a ball over the cup', 'F..o.', `${clean(1)}, roll 4 1`, 'rest A5 1'],
  ],
  'a hill': [
    ['rolls the ball after the wind', 'F.v...', `${clean(1)}, roll 1 2, roll 3`, 'rest A6 1'],
    ['rolls the ball after a calm', 'F..^', `${clean(3)}, spin none, ${CALM}, roll 2`, 'rest A2 1'],
    ['does nothing to a ball blown over it', 'F.v..', `${clean(1)}, roll 1 3`, 'rest A4 1'],
    ['rolls once a shot', 'F.v.v.', `${clean(1)}, roll 1 2, roll 2`, 'rest A5 1'],
    ['rolls into sand', 'F.vs..', `${clean(1)}, roll 1 2, roll 3`, 'rest A4 1'],
    ['rolls into water', 'F.v.w.', `${clean(1)}, roll 1 2, roll 3`, 'water A4 2'],
    ['rolls off the sheet', 'F.^', `${clean(1)}, roll 1 2, roll 3`, 'out A1 2'],
    ['rolls into the cup', 'F.v.o', `${clean(1)}, roll 1 2, roll 2`, 'holed A5 1'],
    ['rolls over the cup', 'F.vo.', `${clean(1)}, roll 1 2, roll 2`, 'rest A5 1'],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('%s', (_, picture, script, outcome) => expect(outcomeOf(play(lane(picture), script))).toBe(outcome));
});

const onSheet = (fields, script) => play(gameOn(courseWith(fields)), script);

test('a path may leave the sheet and come back', () => {
  const sheet = { terrain: ground(7, 2, '.'), holes: [{ par: 3, tees: ['A1'], cup: 'A2' }] };
  const game = onSheet(sheet, `roll 1, tee A1, curved wedge, roll 6, roll 1, aim NE right 3, ${CALM}`);
  expect(outcomeOf(game)).toBe('rest G1 1');
});

test('a hill under sand does not roll the ball', () => {
  const sheet = { terrain: [...'f.s..'], hills: { A3: 'S' }, holes: [{ par: 3, tees: ['A1'], cup: 'A5' }] };
  expect(outcomeOf(onSheet(sheet, `roll 4, tee A1, ${clean(1)}, roll 1 2`))).toBe('rest A3 1');
});

test.each([
  ['fairway', 'curved', 3, 6],
  ['fairway', 'curved', 4, 12],
  ['fairway', 'curved', 10, 84],
  ['fairway', 'straight', 10, 6],
  ['green', 'curved', 1, 6],
  ['green', 'curved', 6, 60],
])('from the %s, a %s shot of %i has %i aims', (lie, shape, distance, aims) =>
  expect(aimsFor(rulesFrom(RULEBOOK, lie), shape, distance)).toHaveLength(aims),
);

test.each([
  ['wood', 'fairway', 3, 18],
  ['iron', 'rough', 3, 10],
  ['wedge', 'trees', 1, 4],
  ['sand wedge', 'sand', 2, 6],
  ['putter', 'green', 1, 6],
])('the %s from the %s goes %i to %i hexes', (club, lie, least, most) =>
  expect(rangeOfClub(RULEBOOK, club, lie)).toEqual({ least, most }),
);

describe('the lie', () => {
  const [sheet] = courseWith({
    terrain: ['ffggfws', 'fff..ff'],
    areas: ['2r2.122', '1111122'],
    mixed: { A2: 'wwwssf', B2: 'tttfff', C2: 'gttttw' },
    holes: [
      { par: 3, tees: ['F1'], cup: 'G1' },
      { par: 3, tees: ['D2'], cup: 'E2' },
    ],
    range: { tees: ['G2'], zones: [{ points: 1, hexes: ['B1'] }] },
  }).sheets;
  test.each([
    ['easy takes the easiest terrain', 0, 'easy', 'A2 B2 C2', 'fairway fairway green'],
    ['standard takes the most wedges, and the easier of a tie', 0, 'standard', 'A2 B2 C2', 'water fairway trees'],
    ['hard takes the hardest terrain', 0, 'hard', 'A2 B2 C2', 'water trees water'],
    ['is rough on the short grass of other holes and the range', 0, 'standard', 'A1 B1 C1', 'rough rough rough'],
    ['is as painted on own ground and nobody’s', 0, 'standard', 'D1 E1', 'green fairway'],
    ['is fairway on own tees, and green on the own cup', 0, 'standard', 'F1 G1', 'fairway green'],
    ['is ordinary on the tees and cups of other holes', 1, 'standard', 'F1 G1', 'water sand'],
    ['on the range has the holes for foreign', 'range', 'standard', 'B1 E1 G2', 'fairway rough fairway'],
  ])('%s', (_, owner, difficulty, names, lies) => {
    const field = fieldOf(sheet, owner, difficulty);
    expect(names.split(' ').map((name) => lieAt(field, hex(name)))).toEqual(lies.split(' '));
  });
});

describe('focus', () => {
  test.each([
    ['a distance', 'F..', 'straight wood, roll 1 2 3', true],
    ['a passed accuracy check', 'F..', 'straight wedge, roll 2, keep, roll 1', true],
    ['a failed accuracy check', 'F..', 'straight wedge, roll 2, keep, roll 6', true],
    ['an escape', 'T..', 'roll 6', true],
    ['a bunker shot', 'S..', 'straight sand wedge, roll 1', true],
    ['a putt', 'Ggg', 'straight putter, roll 1', true],
    ['a tree check', 'Gtg', 'straight putter, roll 2, keep, aim S, roll 6', true],
    ['a cup check', 'Ggog', 'straight putter, roll 3, keep, aim S, roll 6', true],
    ['the wind', 'Ggv.', 'straight putter, roll 1, keep, aim S, roll 1 2', false],
    ['a hill', 'Ggv.', 'straight putter, roll 1, keep, aim S, roll 1 2, roll 1', false],
    ['a roll that was kept', 'Ggg', 'straight putter, roll 1, keep', false],
    ['a roll with no point left', 'Ggg', 'straight putter, roll 1, reroll, roll 1, reroll, roll 1', false],
  ])('for %s', (_, picture, script, isOffered) =>
    expect(needOf(play(lane(picture, 2), script)).kind === 'focus').toBe(isOffered),
  );

  test('rolls all the distance dice again, for one point', () => {
    const game = play(lane('F..', 2), 'straight wood, roll 1 1 1, reroll');
    expect(needOf(game)).toEqual({ kind: 'roll', purpose: 'distance', dice: 3 });
    expect(game.focus).toEqual([1]);
  });
});

describe('the stroke limit', () => {
  const fluffs = (times) => Array(times).fill('straight sand wedge, roll 1');
  const [holeOut, intoWater] = ['straight sand wedge, roll 2, aim S', 'straight sand wedge, roll 3, aim S'];
  test.each([
    ['lets the tenth stroke hole', [...fluffs(9), holeOut], 10],
    ['scores 14 after ten', fluffs(10), 14],
    ['is reached by a penalty', [...fluffs(8), intoWater], 14],
    ['is passed by a penalty', [...fluffs(9), intoWater], 14],
    ['is not reached at nine', [...fluffs(7), intoWater], null],
  ])('%s', (_, scripts, score) => expect(ballOf(play(lane('S.ow'), ...scripts)).score).toBe(score));
});

test.each([
  ['R.', '', 'straight wood', 'No wood from the rough.'],
  ['T.', 'roll 1', 'straight wood', 'No wood from the trees.'],
  ['F.', '', 'straight putter', 'The putter is for the green alone.'],
  ['F.', '', 'straight sand wedge', 'The sand wedge is for sand alone.'],
  ['G.', '', 'straight wedge', 'On the green you must putt.'],
  ['S.', '', 'straight iron', 'Sand needs the sand wedge.'],
  ['S.', '', 'curved sand wedge', 'A shot from sand has to be straight.'],
  ['Go', '', 'straight putter', 'this is a gimme'],
  ['T.', '', 'straight iron', 'The dice have to be rolled now.'],
  ['F.', '', 'gimme', 'A club and a shape have to be declared now.'],
  ['F.', 'straight iron', 'roll 3', 'This roll needs 2 dice'],
  ['F.', 'straight iron', 'roll 3 7', 'each showing 1 to 6'],
  ['F.', 'straight iron', 'roll 3 1.5', 'each showing 1 to 6'],
  ['F.', 'straight iron, roll 3 3', 'reroll', 'Focus can only reroll'],
  ['F.', 'straight iron, roll 3 3, roll 1', 'aim S left 3', 'This shot has to fly straight.'],
  ['F.', 'curved iron, roll 3 3, roll 1', 'aim S', 'bends once, after at least 3 hexes'],
  ['F.', 'curved iron, roll 3 3, roll 1', 'aim S left 2', 'bends once, after at least 3 hexes'],
  ['F.', 'curved iron, roll 3 3, roll 1', 'aim S left 6', 'before its last'],
  ['Ffw', clean(1), 'spin S', 'Spin cannot take the ball into water'],
  ['Ffw', clean(1), 'spin NE', 'or out of bounds'],
  ['Fw', '', 'drop A2', 'A ball cannot be dropped in water'],
  ['F.o', '', 'drop A3', 'in the cup'],
  ['F.', '', 'drop C1', 'or out of bounds'],
  ['Go', 'gimme', 'roll 1', 'Play is over.'],
  ['Go', 'gimme', 'wind N', 'No hole is being played.'],
])('on %s after “%s”, “%s” is refused: %s', (picture, before, answer, reason) => {
  const game = play(lane(picture), before);
  expect(() => play(game, answer)).toThrow(Refusal);
  expect(() => play(game, answer)).toThrow(reason);
});

test('a designer can turn the wind in the middle of a shot', () =>
  expect(outcomeOf(play(lane('F....'), `${clean(4)}, wind N, roll 1 3`))).toBe('rest A3 1'));

test('the forecast weighs the tree check and the wind', () => {
  const fates = forecast(play(lane('Ft..w'), clean(2)).shot);
  const chances = Object.fromEntries(
    fates.map(({ value, chance }) => [`${value.ending} ${hexName(value.hex)}`, chance]),
  );
  expect(chances).toEqual({
    'rest A2': expect.closeTo(1 / 3, 9),
    'rest A3': expect.closeTo((2 / 3) * (6 / 36), 9),
    'rest A4': expect.closeTo((2 / 3) * (10 / 36), 9),
    'water A5': expect.closeTo((2 / 3) * (20 / 36), 9),
  });
  expect(sum(Object.values(chances))).toBeCloseTo(1, 12);
});

test.each([
  ['Fw.ww', clean(4), 'Water costs two strokes. The ball is dropped in the rough at A3.'],
  ['F.', `${clean(1)}, roll 6 1`, 'Out of bounds costs two strokes. The ball goes back to A1.'],
  [
    'R..',
    'straight wedge, roll 4, roll 1',
    'Fluffed: a shot from the rough needs a distance of at least 3. The ball stays.',
  ],
  ['T..', 'roll 5', 'Fluffed: the ball stays in the trees.'],
  ['Go', 'gimme', 'In the cup!'],
])('on %s, the log of “%s” ends with the reason', (picture, script, line) =>
  expect(narrate(ballOf(play(lane(picture), script)).shots[0].shot).at(-1)).toBe(line),
);
