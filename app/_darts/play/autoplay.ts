import type { Autoplay } from '@/app/_play/game-runner';
import type { LazyWorker } from '@/app/_workers/lazy-worker';
import { Refusal } from '@/lib/core/file/problem';
import { formatNumber } from '@/lib/core/words';
import { answerDarts, type DartsGame, type Throw } from '@/lib/darts/rules/game';
import { MOST_THROWS } from '@/lib/darts/rules/saved-game';
import { throwAt } from '@/lib/darts/rules/throwing';
import type { BotApi } from './bot.worker';

export const FLIGHT_MS = 450;
const LOOK_MS = 1100;

export function dartsAutoplay(bots: LazyWorker<BotApi>): Autoplay<DartsGame, Throw> {
  return {
    advance(game, thrown) {
      // Bots at a dead end would throw on forever, and a longer game could not be opened again.
      if (game.throws.length >= MOST_THROWS)
        throw new Refusal(`A game ends after ${formatNumber(MOST_THROWS)} throws.`);
      return answerDarts(game, thrown);
    },
    usesChance: () => true,
    pauseMs: ({ throws }) => (throws.length > 0 ? FLIGHT_MS + LOOK_MS : FLIGHT_MS),
    automatic(game) {
      const { isBot, scatterMm } = game.players[game.seat];
      if (!isBot || game.winner !== null) return null;
      return async (random) => throwAt(await bots.call((api) => api.aim(game)), scatterMm, random);
    },
  };
}
