import { needOf, playerUp } from '../../../../lib/golf/rules/game';
import { standingsOf } from '../../../../lib/golf/rules/standings';
import { courseWith } from '../../support';
import { gameOn, play, playersNamed } from '../support';

/** Every hole runs from A1 to the cup at A3, and the range has zones at A2 and A4. */
const HOLE = { par: 3, tees: ['A1'], cup: 'A3' };
export const COURSE = courseWith({
  terrain: [...'f....w'],
  holes: [HOLE, HOLE, HOLE, { par: 3, tees: ['A1'] }],
  range: {
    tees: ['A1', 'A3'],
    zones: [
      { points: 2, hexes: ['A2'] },
      { points: 3, hexes: ['A4', 'A6'] },
    ],
  },
});

export const IN = 'straight wedge, roll 2, roll 1, aim S';
/** One stroke that the wind blows back onto the tee. */
const MISS = 'straight wedge, roll 1, roll 1, aim S, roll 1 2';

export const start = (names, setup = {}) => gameOn(COURSE, { players: playersNamed(names), ...setup });
export const nameUp = (game) => game.setup.players[playerUp(game)].name;
export const isOver = (game) => needOf(game).kind === 'nothing';
export const totalsOf = (game) => standingsOf(game).map(({ side, total, place }) => [side, total, place]);

/** Plays the next hole so that the ball of each player drops at the given stroke. Gives the game, and who hit in turn. */
export function playHole(before, scores) {
  let game = before;
  while (!game.hole) game = play(game, needOf(game).kind === 'roll' ? 'roll 1' : 'next');
  let turns = '';
  while (game.played.length === before.played.length) {
    const { at, strokes } = game.hole.balls[game.hole.turn];
    turns += nameUp(game);
    game = play(game, at === null ? 'tee A1' : '', strokes + 1 === scores[nameUp(game)] ? IN : MISS);
  }
  return { game, turns };
}

export const playHoles = (game, ...holes) => holes.reduce((before, scores) => playHole(before, scores).game, game);
