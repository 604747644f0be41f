import { hexName } from '../../../../lib/core/hex/names';
import { RULEBOOK } from '../../../../lib/golf/rules/rulebook';
import { defaultSetup, withRules } from '../../../../lib/golf/rules/setup';
import { courseWith } from '../../support';
import { gameOn, play } from '../support';

/**
 * A sheet of one column, written from A1 southward, with the wind to the south. The ball lies on the
 * first character that is a capital. `o` is the cup, and `v` and `^` are fairway hills.
 */
export function lane(picture, focus = 0, changes = {}) {
  const codes = [...picture, '.', '.'];
  const nameOf = (index) => `A${index + 1}`;
  const hills = codes.flatMap((code, index) =>
    'v^'.includes(code) ? [[nameOf(index), code === 'v' ? 'S' : 'N']] : [],
  );
  const course = courseWith({
    terrain: codes.map((code) => ({ o: 'g', v: 'f', '^': 'f', R: '.' })[code] ?? code.toLowerCase()),
    hills: Object.fromEntries(hills),
    holes: [
      {
        par: 3,
        tees: [nameOf(codes.length - 2)],
        cup: nameOf(picture.includes('o') ? picture.indexOf('o') : codes.length - 1),
      },
    ],
  });
  const game = gameOn(course, { ...withRules(defaultSetup(course), { ...RULEBOOK, ...changes }), focusPerHole: focus });
  return play(game, `wind S, drop ${nameOf(picture.search(/[A-Z]/))}`);
}

export const ballOf = (game) => (game.hole ?? game.played[0]).balls[0];

/** Such as "water A3 2": how the first shot ended, where the ball then lies, and the strokes it cost. */
export function outcomeOf(game) {
  const { shots, at, strokes } = ballOf(game);
  return `${shots[0]?.shot.ending} ${at === null ? '' : hexName(at)} ${strokes}`;
}
