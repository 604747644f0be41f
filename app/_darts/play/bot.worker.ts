import { expose } from 'comlink';
import type { Point } from '@/lib/core/geometry/plane';
import { DartsBot } from '@/lib/darts/analysis/bot';
import type { DartsGame } from '@/lib/darts/rules/game';

/** A worker serves one game, so its bots differ only by their scatter. */
const bots = new Map<number, DartsBot>();

function aim(game: DartsGame): Point {
  const { scatterMm } = game.players[game.seat];
  const bot = bots.get(scatterMm) ?? new DartsBot(game.board, scatterMm);
  bots.set(scatterMm, bot);
  return bot.aim(game);
}

const api = { aim };

export type BotApi = typeof api;

expose(api);
