import { describe, expect, test } from 'vitest';
import { DIRECTION_NAMES } from '../../../../lib/core/hex/names';
import { botOrder } from '../../../../lib/golf/analysis/bots/situation';
import { needOf, venueNeedingWind } from '../../../../lib/golf/rules/game';
import { LONGEST_PLAYOFF } from '../../../../lib/golf/rules/progress';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { playerNamed, whyNotSetup } from '../../../../lib/golf/rules/setup';
import { leadersOf, stablefordPoints, standingsOf, totalOf } from '../../../../lib/golf/rules/standings';
import { play, playersNamed } from '../support';
import { COURSE, isOver, nameUp, playHole, playHoles, start, totalsOf } from './short-holes';

describe('before play', () => {
  test('each player gets 6 focus points less the difference of two dice', () =>
    expect(play(start('ABC', { focusPerHole: null }), 'roll 3 3, roll 1 6, roll 4 2').focus).toEqual([6, 1, 4]));

  test('focus lasts the round, and is not given anew for a play-off', () => {
    const ace = 'tee A1, straight wedge, roll 1, reroll, roll 2, roll 1, aim S';
    const game = play(start('AB', { focusPerHole: null, holes: [1] }), 'roll 1 6, roll 1 6, roll 1', ace, ace);
    const playoff = play(game, 'roll 3');
    expect([playoff.hole.isPlayoff, playoff.hole.wind, playoff.focus]).toEqual([true, 2, [0, 0]]);
  });

  test('the wind goes clockwise from north, and is known before the tee is chosen', () => {
    const games = [1, 2, 3, 4, 5, 6].map((face) => play(start('A', { holes: [1] }), `roll ${face}`));
    expect(games.map(({ hole }) => DIRECTION_NAMES[hole.wind])).toEqual(['N', 'NE', 'SE', 'S', 'SW', 'NW']);
    expect(needOf(games[0]).kind).toBe('tee');
  });

  test('every hole’s wind is rolled before the first tee, and nothing is rolled between holes', () => {
    const unready = play(start('A'), 'roll 1, roll 4');
    expect([venueNeedingWind(unready).number, unready.hole]).toEqual([3, null]);
    const first = playHoles(play(unready, 'roll 6'), { A: 1 });
    expect(needOf(first)).toEqual({ kind: 'next' });
    expect(playHoles(first, { A: 1 }, { A: 1 }).played.map(({ wind }) => wind)).toEqual([0, 3, 5]);
  });

  test('a wind may be named instead of rolled', () =>
    expect(play(start('A'), 'wind SW, roll 1, wind NE').winds).toEqual([4, 0, 1]));

  test('a check passes on the player’s own numbers', () => {
    const game = start('A', { holes: [1], players: [{ ...playerNamed(RULEBOOK, 'A'), accuracy: [3, 4, 5, 6] }] });
    const distanceAfter = (face) => play(game, `roll 1, tee A1, straight wedge, roll 4, roll ${face}`).shot.distance;
    expect([1, 6].map(distanceAfter)).toEqual([2, 4]);
  });

  test('only a tee can be teed off from', () =>
    expect(() => play(start('A', { holes: [1] }), 'roll 1, tee A2')).toThrow('That hex is not one of the tees.'));

  test.each([
    [{ players: [] }, 'A game takes 1 to 99 players.'],
    [{ players: playersNamed('A'.repeat(100)) }, 'A game takes 1 to 99 players.'],
    [
      { players: [{ ...playerNamed(RULEBOOK, 'A'), accuracy: [1, 1, 2, 3] }] },
      'A needs four different accuracy numbers',
    ],
    [
      { players: [{ ...playerNamed(RULEBOOK, 'A'), accuracy: [1, 2, 3, 7] }] },
      'A needs four different accuracy numbers',
    ],
    [{ competition: 'match' }, 'Match play needs at least two sides.'],
    [{ sides: 'foursomes' }, 'Sides of two need an even number of players.'],
    [{ sides: 'four-ball', competition: 'speed' }, 'Sides of two play stroke play or match play.'],
    [{ holes: [] }, 'There is no hole to play.'],
    [{ holes: [5] }, 'The course has no hole 5.'],
    [{ holes: [4] }, 'Hole 4 needs a cup before it can be played.'],
    [{ competition: 'range', rangeSheet: 1 }, 'The driving range needs a tee and a zone.'],
  ])('impossible set-up %# is refused with its reason', (setup, reason) => {
    expect(whyNotSetup(COURSE, { ...start('A').setup, ...setup })).toContain(reason);
    expect(() => start('A', setup)).toThrow(reason);
  });
});

describe('the order of play', () => {
  test('goes shot by shot, and passes over those who have holed', () =>
    expect(playHole(start('ABC'), { A: 3, B: 1, C: 2 }).turns).toBe('ABCACA'));

  test('puts the winner of a hole last', () =>
    expect(playHoles(start('ABC'), { A: 1, B: 2, C: 3 }).order).toEqual([1, 2, 0]));

  test('is reversed if nobody won alone', () =>
    expect(playHoles(start('ABC'), { A: 1, B: 1, C: 3 }).order).toEqual([2, 1, 0]));

  describe('by dice', () => {
    const won = play(
      start('ABC', { firstOrder: 'highest-chooses', holes: [1] }),
      'roll 2, roll 5, roll 5, roll 1, roll 2',
    );

    test('is chosen by whoever rolls highest', () => {
      expect([needOf(won).kind, nameUp(won)]).toEqual(['order', 'C']);
      expect(playHole(play(won, 'order 2 1 3'), { A: 1, B: 1, C: 1 }).turns).toBe('BAC');
    });

    test.each(['order 1 2', 'order 1 1 2', 'order 1 2 4', 'order 1 2 3 3', 'order a b c'])('cannot be “%s”', (answer) =>
      expect(() => play(won, answer)).toThrow('The order has to name each of the 3 sides once.'),
    );

    test('has a bot go last', () => {
      const game = play(start('ABC', { firstOrder: 'highest-chooses' }), 'roll 6, roll 5, roll 5');
      expect(botOrder(needOf(game)).sides).toEqual([1, 2, 0]);
    });
  });
});

describe('stroke play', () => {
  test('is won with the fewest strokes', () => {
    const game = playHoles(start('ABC', { holes: [1, 2] }), { A: 4, B: 1, C: 2 }, { A: 1, B: 2, C: 3 });
    expect(isOver(game)).toBe(true);
    expect(totalsOf(game)).toEqual([
      [1, 3, 1],
      [0, 5, 2],
      [2, 5, 2],
    ]);
  });

  test('has those tied play off from the first hole, until one is left', () => {
    const round = [1, 2].map(() => ({ A: 2, B: 2, C: 2, D: 3 }));
    const game = playHoles(start('ABCD', { holes: [1, 2] }), ...round, { A: 1, B: 2, C: 1 }, { A: 3, C: 2 });
    const playoffs = game.played.filter((hole) => hole.isPlayoff);
    expect(playoffs.map((hole) => `hole ${hole.venue.number}, ${hole.balls.length} balls`)).toEqual([
      'hole 1, 3 balls',
      'hole 2, 2 balls',
    ]);
    expect(isOver(game)).toBe(true);
    expect(standingsOf(game).map(({ side }) => side)).toEqual([2, 0, 1, 3]);
    expect(totalOf(game, 2)).toBe(4);
  });

  test('is shared after the longest play-off', () => {
    const game = playHoles(start('AB', { holes: [1] }), ...Array(1 + LONGEST_PLAYOFF).fill({ A: 1, B: 1 }));
    expect([isOver(game), leadersOf(game)]).toEqual([true, [0, 1]]);
  });

  test('takes 99 players', () => {
    const names = Array.from({ length: 99 }, (_, seat) => `Player ${seat}`);
    const scores = Object.fromEntries(names.map((name, seat) => [name, seat === 70 ? 1 : 2 + (seat % 3)]));
    const game = playHoles(start(names, { holes: [1] }), scores);
    expect([isOver(game), leadersOf(game)]).toEqual([true, [70]]);
    expect(names.map((_, side) => totalOf(game, side))).toEqual(Object.values(scores));
  });
});

describe('match play', () => {
  const match = (names, setup) => start(names, { competition: 'match', ...setup });

  test('counts holes and not strokes, and gives a tied hole to nobody', () => {
    const game = playHoles(match('AB'), { A: 1, B: 9 }, { A: 2, B: 2 }, { A: 3, B: 2 });
    expect([totalOf(game, 0), totalOf(game, 1)]).toEqual([1, 1]);
    expect([isOver(game), leadersOf(game)]).toEqual([true, [0, 1]]);
  });

  test.each([
    ['lets the other try to tie', 'AB', { A: 2, B: 9 }, 'ABAB'],
    ['ends at once if the other cannot tie', 'AB', { A: 9, B: 2 }, 'ABAB'],
    ['ends once it is tied and cannot be won', 'ABC', { A: 1, B: 1, C: 9 }, 'AB'],
  ])('a hole %s', (_, names, scores, turns) => expect(playHole(match(names), scores).turns).toBe(turns));
});

describe.each(['stroke', 'match'])('as %s play', (competition) => {
  test('foursomes alternate shots with one ball, and alternate the tee shots', () => {
    const first = playHole(start('ABCD', { competition, sides: 'foursomes' }), { A: 3, C: 3 });
    expect(first.turns).toBe('ACBDAC');
    expect(playHole(first.game, { D: 1, B: 1 }).turns).toBe('DB');
  });

  test('four-ball counts the lower score of each side', () => {
    const game = playHoles(start('ABCD', { competition, sides: 'four-ball', holes: [1] }), { A: 5, B: 2, C: 3, D: 3 });
    expect([totalOf(game, 0), totalOf(game, 1)]).toEqual(competition === 'stroke' ? [2, 3] : [1, 0]);
  });
});

test('partners keep their own focus and accuracy numbers', () => {
  const players = [playerNamed(RULEBOOK, 'A'), { ...playerNamed(RULEBOOK, 'B'), accuracy: [3, 4, 5, 6] }];
  const game = play(
    start('AB', { players, holes: [1], sides: 'foursomes', focusPerHole: null }),
    'roll 1 6, roll 2 2, roll 1, tee A1, straight wedge, roll 6, reroll, roll 1, roll 1, aim S, roll 1 2',
  );
  expect([game.focus, game.shot.focus, game.shot.setup.accuracy]).toEqual([[0, 6], 6, [3, 4, 5, 6]]);
});

test('Stableford gives 2 points for par and never fewer than 0, and the most points win', () => {
  expect([1, 3, 4, 5, 6, 7, 14].map((strokes) => stablefordPoints(RULEBOOK, 4, strokes))).toEqual([
    5, 3, 2, 1, 0, 0, 0,
  ]);
  const game = playHoles(start('AB', { competition: 'stableford', holes: [1, 2] }), { A: 3, B: 9 }, { A: 4, B: 1 });
  expect(totalsOf(game)).toEqual([
    [1, 4, 1],
    [0, 3, 2],
  ]);
});

test('in speed golf each player goes around alone, in the same winds, and the least time wins', () => {
  let game = play(start('AB', { competition: 'speed', holes: [1, 2] }), 'roll 1, roll 4, clock 1000');
  game = play(playHoles(game, { A: 1 }, { A: 1 }), 'clock 9000, clock 20000');
  game = play(playHoles(game, { B: 5 }, { B: 1 }), 'clock 25000');
  expect(game.played.map(({ wind }) => wind)).toEqual([0, 3, 0, 3]);
  expect(isOver(game)).toBe(true);
  expect(totalsOf(game)).toEqual([
    [1, 5000, 1],
    [0, 8000, 2],
  ]);
});

describe('the range', () => {
  const range = (names = 'A') => play(start(names, { competition: 'range', focusPerHole: null }), 'roll 1');
  const ball = (tee, distance) => `tee ${tee}, straight wedge, roll ${distance}, keep, roll 1, keep, aim S`;
  const [NEAR, FAR] = [`${ball('A1', 1)}, roll 1 1`, `${ball('A3', 1)}, roll 1 1`];
  const WET = ball('A1', 5);

  test('gives everyone 6 focus points, and a choice of tee for each ball in turn', () => {
    const game = play(range('AB'), NEAR);
    expect([game.focus, needOf(game).kind, nameUp(game)]).toEqual([[6, 6], 'tee', 'B']);
  });

  test.each([
    ['scores a zone once', Array(10).fill(NEAR), 2],
    ['adds 5 for all zones with a ball to spare', [...Array(8).fill(NEAR), FAR], 10],
    ['adds nothing if that takes the tenth ball', [...Array(9).fill(NEAR), FAR], 5],
    ['scores nothing for a ball in water, even in a zone', Array(10).fill(WET), 0],
    ['scores nothing for a ball blown out of bounds', Array(10).fill(`${ball('A1', 1)}, roll 1 6`), 0],
    ['scores where the ball rests, not where it lands', Array(10).fill(`${ball('A1', 3)}, roll 1 3`), 2],
  ])('%s', (_, balls, points) => {
    const game = play(range(), ...balls);
    expect([isOver(game), totalOf(game, 0)]).toEqual([true, points]);
  });
});
