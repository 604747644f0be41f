/** Asks the solver for the choices of bots and for advice during a game. */

import { notify } from '@/app/_ui/notices';
import { serialNumberOf } from '@/lib/core/cache';
import { casual } from '@/lib/golf/analysis/bots/casual';
import { situationOf } from '@/lib/golf/analysis/bots/situation';
import { type Answer, choicesFor } from '@/lib/golf/rules/answers';
import { type Game, needOf, playerUp } from '@/lib/golf/rules/game';
import type { BotName } from '@/lib/golf/rules/setup';
import { analysisWorker } from '../analysis-worker';

const worker = analysisWorker();

function choose(bot: BotName, game: Game): Promise<Answer> {
  const situation = situationOf(game);
  return worker.call<Answer>((api) => api.choose(bot, serialNumberOf(situation.field), situation));
}

function valueAfter(game: Game, answer: Answer): Promise<number> {
  const situation = situationOf(game);
  return worker.call((api) => api.valueAfter(serialNumberOf(situation.field), situation, answer));
}

/** If the worker fails, the choice is the casual bot's, which is quick enough to make here. */
export async function askBot(game: Game): Promise<Answer> {
  const { name, bot } = game.setup.players[playerUp(game) as number];
  try {
    return await choose(bot as BotName, game);
  } catch {
    if (bot === 'best') notify(`${name} could not work out the best play, and plays as a casual bot would.`);
    return casual(situationOf(game));
  }
}

export interface Advice {
  readonly game: Game;
  readonly best: Answer;
  /** The best answer leads to this mean score. */
  readonly value: number;
}

export async function askCaddie(game: Game): Promise<Advice> {
  const best = await choose('best', game);
  return { game, best, value: await valueAfter(game, best) };
}

interface Regret extends Advice {
  readonly chosen: Answer;
  /** The choice costs this many strokes on average. */
  readonly cost: number;
}

/** Finds the costliest choice of each person who played the last finished hole. */
export async function reviewHole(states: readonly Game[], answers: readonly Answer[]): Promise<Map<number, Regret>> {
  const index = states[states.length - 1].played.length - 1;
  const worst = new Map<number, Regret>();
  for (const [step, chosen] of answers.entries()) {
    const game = states[step];
    const need = needOf(game);
    const seat = playerUp(game);
    if (
      game.played.length !== index ||
      seat === null ||
      game.setup.players[seat].bot ||
      need.kind !== chosen.kind ||
      choicesFor(need).length < 2
    )
      continue;
    // Spending focus that the caddie would have saved is a matter of taste, and cannot be priced on this hole.
    if (need.kind === 'focus' && situationOf(game).allowance === 0) continue;
    const advice = await askCaddie(game);
    const cost = (await valueAfter(game, chosen)) - advice.value;
    if (cost > (worst.get(seat)?.cost ?? -Infinity)) worst.set(seat, { ...advice, chosen, cost });
  }
  return worst;
}
