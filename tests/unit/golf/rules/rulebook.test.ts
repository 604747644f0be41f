import { expect, test } from 'vitest';
import { hexName } from '../../../../lib/core/hex/names';
import { needOf } from '../../../../lib/golf/rules/game';
import { narrate } from '../../../../lib/golf/rules/narration';
import { courseWith } from '../../support';
import { gameOn, ground, play } from '../support';

/** Plays shot by shot in a wind to the north, and checks where each shot leaves the ball. */
function playExample({ terrain, hills, tee, cup, focus = 0 }, shots) {
  const course = courseWith({ terrain, hills, holes: [{ par: 4, tees: [tee], cup }] });
  let game = play(gameOn(course, { focusPerHole: focus }), `roll 1, tee ${tee}`);
  for (const [index, [script, rest]] of shots.entries()) {
    game = play(game, script);
    const [ball] = (game.hole ?? game.played[0]).balls;
    expect([ball.strokes, hexName(ball.at)]).toEqual([index + 1, rest]);
  }
  expect(needOf(game).kind).toBe('nothing');
  return { game, ball: game.played[0].balls[0] };
}

test('the first example hole ends with a missed putt and a gimme, for 4', () => {
  const { ball } = playExample({ terrain: ground(5, 26, 'f', { g: 'C5 C4 C3 C2 E1' }), tee: 'A26', cup: 'D1' }, [
    ['curved wood, roll 3 4 4, roll 1, aim N right 9, spin N, roll 2 4', 'C13'],
    ['straight iron, roll 4 4, roll 6, aim N, roll 1 5', 'C5'],
    ['curved putter, roll 5, aim N right 3, roll 5, roll 3 3', 'E1'],
    ['gimme', 'D1'],
  ]);
  expect(ball.score).toBe(4);
  expect(narrate(ball.shots[1].shot)).toEqual([
    'Distance: 4 + 4 makes 8 hexes.',
    'Accuracy check failed with a 6: the distance is halved.',
    'The ball travels 4 hexes and ends on the fairway at C9.',
    'Wind roll 1 and 5: 4 hexes to the north.',
    'The wind carries it 4 hexes, and it ends on the green at C5.',
  ]);
});

test('the second example hole goes through trees and sand, for 5', () => {
  const terrain = ground(5, 32, 'f', { t: 'A28 C12 C11', s: 'D7', g: 'D4 D3 D2' });
  const { ball } = playExample({ terrain, tee: 'A32', cup: 'C2' }, [
    ['curved wood, roll 4 4 5, roll 2, aim N right 11, roll 3, spin N, roll 1 4', 'C16'],
    ['curved wood, roll 3 3 4, roll 2, aim N left 8, roll 6', 'C12'],
    ['roll 1, curved iron, roll 3 4, roll 4, aim N right 4', 'D7'],
    ['straight sand wedge, roll 3, aim N, roll 5 6', 'D3'],
    ['curved putter, roll 2, aim N left 1', 'C2'],
  ]);
  expect(ball.score).toBe(5);
});

test('the third example hole spends two focus points and rolls in off a hill, for 3', () => {
  const hole = { terrain: ground(6, 28, 'f'), hills: { C4: 'NE' }, tee: 'A28', cup: 'F2', focus: 3 };
  const { ball, game } = playExample(hole, [
    ['straight wood, roll 3 3 4, keep, roll 5, keep, aim N, roll 2 2', 'A23'],
    [
      'curved iron, roll 1 2, reroll, roll 3 4, keep, roll 6, reroll, roll 1, keep, aim N right 5, spin N, roll 6 3',
      'C13',
    ],
    ['straight iron, roll 3 3, keep, roll 2, keep, aim N, spin N, roll 1 3, roll 3', 'F2'],
  ]);
  expect(ball.score).toBe(3);
  expect(game.focus).toEqual([1]);
});
