/** Plays an example through the engine, so that what is shown of it cannot differ from the rules. */
import { FACES, MEAN_FACE } from '../../core/dice/odds';
import type { Direction, Hex } from '../../core/hex/hex';
import { lowest } from '../../core/numbers';
import type { Sheet } from '../course/course';
import { fieldOf } from '../course/field';
import type { Answer, Check, RollNeed, ShotNeed } from '../rules/answers';
import { usualAccuracy } from '../rules/checks';
import { type Club, diceOf } from '../rules/clubs';
import type { Aim } from '../rules/flight';
import type { Rules } from '../rules/rulebook';
import { answerShot, needOfShot, type Shot, startShot } from '../rules/shot';

/** What the dice show and the golfer chooses. The engine asks only for what its rules have. */
export interface Script {
  readonly from: Hex;
  /** This is the sum of the distance dice. Any club can roll 4, 5 and 6. */
  readonly roll: number;
  readonly aim: Aim;
  /** By default the golfer takes the club for which the roll is most usual. */
  readonly club?: Club;
  /** Focus may be spent on a first roll of all ones. */
  readonly spendsFocus?: boolean;
  readonly fails?: Check;
  readonly spin?: Direction;
  readonly wind?: Direction;
  readonly windDice?: readonly number[];
  readonly hillDie?: number;
}

const CALM = [4, 4];

const diceSumming = (total: number, dice: number): number[] =>
  Array.from({ length: dice }, (_, die) => Math.floor((total + dice - 1 - die) / dice));

function diceFor({ purpose, dice }: RollNeed, shot: Shot, script: Script): readonly number[] {
  if (purpose === 'distance') return diceSumming(shot.focus > 0 ? dice : script.roll, dice);
  if (purpose === 'wind') return script.windDice ?? CALM;
  if (purpose === 'hill') return [script.hillDie ?? 1];
  return [purpose === script.fails ? FACES.length : (shot.setup.accuracy.at(-1) as number)];
}

function answerFor(need: ShotNeed, shot: Shot, script: Script): Answer {
  const misfit = (club: Club): number => {
    const each = script.roll / diceOf(shot.setup.rules, club);
    return each < 1 || each > FACES.length ? Infinity : Math.abs(each - MEAN_FACE);
  };
  switch (need.kind) {
    case 'declare':
      return {
        kind: 'declare',
        club: script.club ?? lowest(need.clubs, misfit),
        shape: script.aim.bend ? 'curved' : 'straight',
      };
    case 'roll':
      return { kind: 'roll', dice: diceFor(need, shot, script) };
    case 'focus':
      return { kind: 'focus', reroll: shot.stage === 'distance' };
    case 'aim':
      return { kind: 'aim', aim: script.aim };
    case 'spin':
      return { kind: 'spin', direction: script.spin ?? null };
    default:
      return { kind: 'gimme' };
  }
}

/** Plays a shot on the sheet's first hole to its end. */
export function playScript(rules: Rules, sheet: Sheet, script: Script): Shot {
  const setup = {
    rules,
    field: fieldOf(sheet, 0, 'standard'),
    from: script.from,
    wind: script.wind ?? 0,
    accuracy: usualAccuracy(rules),
  };
  let shot = startShot(setup, script.spendsFocus ? 1 : 0);
  while (shot.ending === null) shot = answerShot(shot, answerFor(needOfShot(shot), shot, script));
  return shot;
}

export const straight = (direction: Direction): Aim => ({ direction, bend: null });
