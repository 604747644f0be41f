/** Bots play many balls from one lie, so that a designer sees where they go. */
import type { Random } from '../../../core/dice/random';
import type { Hex } from '../../../core/hex/hex';
import { usualAccuracy } from '../../rules/checks';
import { movesOf } from '../../rules/forecast';
import { scoreAfter } from '../../rules/hole';
import type { Lie } from '../../rules/lies';
import type { BotName } from '../../rules/setup';
import { answerShot, type Ending, needOfShot, startShot, strokesFor } from '../../rules/shot';
import type { Bot, Situation } from './situation';

/** Each of the two bots plays this many balls. */
export const BALLS_EACH = 10;

export interface TrialShot {
  readonly lie: Lie;
  /** This is the whole way from the start, through the flight and all that followed it. */
  readonly way: readonly Hex[];
  readonly ending: Ending;
}

export interface TrialBall {
  readonly bot: BotName;
  readonly shots: readonly TrialShot[];
  readonly score: number;
}

function playBall(start: Situation, bot: Bot, random: Random): Omit<TrialBall, 'bot'> {
  const { rules, field, wind } = start;
  let [from, { strokes, allowance }] = [start.shot?.setup.from ?? (bot(start) as { hex: Hex }).hex, start];
  const shots: TrialShot[] = [];
  for (;;) {
    let shot = startShot({ rules, field, from, wind, accuracy: usualAccuracy(rules) }, allowance);
    while (shot.ending === null) {
      const need = needOfShot(shot);
      const situation = { ...start, strokes, shot, allowance: shot.focus };
      shot = answerShot(shot, need.kind === 'roll' ? { kind: 'roll', dice: random.dice(need.dice) } : bot(situation));
    }
    const { lie, ending } = shot;
    shots.push({ lie, way: [from, ...movesOf(shot).flatMap(({ way }) => way.slice(1))], ending });
    strokes += strokesFor(rules, ending);
    const score = scoreAfter(rules, ending, strokes);
    if (score !== null) return { shots, score };
    [from, allowance] = [shot.ball, shot.focus];
  }
}

/** Plays out a hole from the start of the shot at hand, in its wind. */
export const playTrial = (start: Situation, bots: Readonly<Record<BotName, Bot>>, random: Random): TrialBall[] =>
  (Object.keys(bots) as BotName[]).flatMap((bot) =>
    Array.from({ length: BALLS_EACH }, () => ({ bot, ...playBall(start, bots[bot], random) })),
  );
