/** Plays as the screen does, and counts the taps. */
import { asksOnlyAboutFocus, golfAutoplay } from '../../../app/_golf/play/autoplay';
import { planRoute } from '../../../app/_golf/play/planned-spin';
import { sceneOf } from '../../../app/_golf/play/scene';
import { suggestedAnswer, suggestedHex, targetsOf } from '../../../app/_golf/play/targets';
import { seededRandom } from '../../../lib/core/dice/random';
import { answerGame, needOf } from '../../../lib/golf/rules/game';

export const AUTOPLAY = golfAutoplay({ real: false, seed: '' }, () => Promise.reject(new Error('No bots play here.')));

/** Gives the answers of the big button. */
function bigButton(scene) {
  const { need, shot, implied } = scene;
  if (asksOnlyAboutFocus(scene, false)) return implied;
  if (need.kind === 'next') return [{ kind: 'next' }];
  if (need.kind === 'declare') return [...implied, suggestedAnswer(scene)];
  const hex = suggestedHex(scene);
  const [route] = targetsOf(scene).find((target) => target.hex === hex).routes;
  if (shot) planRoute(shot, route);
  return [...implied, route.answer];
}

/** Returns the finished game, and what each tap was about. */
export function tapThrough(start, seed) {
  const [random, taps] = [seededRandom(seed), []];
  let game = start;
  while (needOf(game).kind !== 'nothing') {
    const [automatic, scene] = [AUTOPLAY.automatic(game), sceneOf(game)];
    const isWindOfAPlayoff = scene.isBetweenHoles && scene.need.kind === 'roll';
    if (!automatic) taps.push(asksOnlyAboutFocus(scene, false) ? 'focus' : scene.need.kind);
    if (isWindOfAPlayoff) game = answerGame(game, { kind: 'roll', dice: random.dice(1) });
    else game = (automatic ? [automatic(random)] : bigButton(scene)).reduce(answerGame, game);
  }
  return { game, taps };
}

export const strokesIn = ({ played }) => played.flatMap(({ balls }) => balls.flatMap(({ shots }) => shots)).length;
