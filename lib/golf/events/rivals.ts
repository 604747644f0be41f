/** The bots of a career play an event through the engine, with dice that its key seeds. */
import { type Random, seededRandom } from '../../core/dice/random';
import { BestBot } from '../analysis/bots/best';
import { casual } from '../analysis/bots/casual';
import { playOut } from '../analysis/bots/simulate';
import { type Bot, focusShare } from '../analysis/bots/situation';
import { fieldOf } from '../course/field';
import { choicesFor } from '../rules/answers';
import { fullFocus } from '../rules/checks';
import { startGame } from '../rules/game';
import { rulesOf } from '../rules/house-rules';
import { playerNamed } from '../rules/setup';
import { needOfShot } from '../rules/shot';
import { RIVALS } from './career';
import { type Card, type GolfEvent, holesIn, setupFor } from './event';

/** It makes up its mind once for each shot, as half of a good plan is a bad one. */
function botOf(skill: number, best: BestBot, random: Random): Bot {
  const whims = new Map<number, boolean>();
  return (situation) => {
    const { strokes, shot } = situation;
    if (!whims.has(strokes)) whims.set(strokes, random.chance(Math.abs(skill)));
    if (!whims.get(strokes)) return casual(situation);
    if (skill > 0) return best.choose(situation);
    return shot?.stage === 'aim' ? random.pick(choicesFor(needOfShot(shot))) : casual(situation);
  };
}

/** All play one hole, and then all the next, so that each hole is solved once. */
export function playRivals(event: GolfEvent): Card[] {
  const { course, difficulty, key } = event;
  const rules = rulesOf(course);
  const dice = RIVALS.map(({ name }) => seededRandom(key, name));
  let games = RIVALS.map(({ name }) => startGame(course, setupFor(event, playerNamed(rules, name))));
  for (const [index, { sheet, holeIndex }] of holesIn(event).entries()) {
    const best = new BestBot(
      fieldOf(sheet, holeIndex, difficulty),
      rules,
      focusShare(fullFocus(rules), event.holes.length - index),
    );
    games = games.map((game, seat) =>
      playOut(game, botOf(RIVALS[seat].skill, best, dice[seat]), dice[seat], index + 1),
    );
    best.solution?.shots.release();
  }
  return games.map(({ played }) => ({ scores: played.map(({ balls }) => balls[0].score) }));
}
