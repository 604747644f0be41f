/** Decides which steps of a game of golf go by themselves, and how fast. */
import { createStore } from 'zustand';
import type { Autoplay } from '@/app/_play/game-runner';
import { recall } from '@/app/_ui/preferences';
import type { DiceSource } from '@/lib/core/file/saved-game';
import { botOrder } from '@/lib/golf/analysis/bots/situation';
import { type Answer, KEEP } from '@/lib/golf/rules/answers';
import { answerGame, type Game, needOf, playerUp, venueNeedingWind } from '@/lib/golf/rules/game';
import { isSureToFluff, type MoveEvent, type Shot } from '@/lib/golf/rules/shot';
import { sceneOf, shotsOn } from './scene';

const FOCUS_STOPS = ['always', 'setbacks', 'never'] as const;
export type FocusStop = (typeof FOCUS_STOPS)[number];

/** Says when play waits for a player to think about focus, although nothing else has to be chosen. */
export const focusStop = createStore<FocusStop>(
  () => FOCUS_STOPS.find((each) => each === recall('focus-stop')) ?? 'always',
);

const STEP_MS = 550;

/** This pause lets the user read how a shot ended, before the next one begins by itself. */
const READING_MS = 1200;

export const moveMs = ({ way, cause }: MoveEvent): number => 200 + way.length * (cause === 'flight' ? 40 : 90);

function isSetback({ held, stage, setup }: Shot, kept: Shot): boolean {
  return stage === 'distance' ? isSureToFluff(kept) : !setup.accuracy.includes(held?.[0] ?? 0);
}

function keepsUnasked(game: Game, dice: DiceSource): boolean {
  const { need, shot } = sceneOf(game);
  const waitsAnyway = need.kind === 'roll' ? dice.real : need.kind !== 'nothing';
  if (waitsAnyway || focusStop.getState() === 'always') return false;
  return focusStop.getState() === 'never' || !isSetback(game.shot as Shot, shot as Shot);
}

/** `askBot` gives a bot's choice in a game. A learner makes every roll, to have time to read about it. */
export function golfAutoplay(
  dice: DiceSource,
  askBot: (game: Game) => Promise<Answer>,
  isGuided = false,
): Autoplay<Game, Answer> {
  return {
    advance: answerGame,
    usesChance: (answer) => answer.kind === 'roll',

    automatic(game) {
      const need = needOf(game);
      const isBot = Boolean(game.setup.players[playerUp(game) ?? -1]?.bot);
      if (need.kind === 'nothing' || need.kind === 'next') return null;
      if (need.kind === 'order') return isBot ? () => botOrder(need) : null;
      if (need.kind === 'clock') return need.running || isBot ? () => ({ kind: 'clock', atMs: Date.now() }) : null;
      if (need.kind === 'roll') {
        const waits = ((dice.real || isGuided) && !isBot) || (need.purpose === 'direction' && game.played.length > 0);
        return waits ? null : (random) => ({ kind: 'roll', dice: random.dice(need.dice) });
      }
      if (isBot) return () => askBot(game);
      if (need.kind !== 'focus') return null;
      return isSureToFluff(game.shot as Shot) || (!isGuided && keepsUnasked(game, dice)) ? () => KEEP : null;
    },

    pauseMs(game) {
      const { hole, shot, need } = sceneOf(game);
      const latest = hole && shotsOn(hole, shot).at(-1)?.shot;
      const last = latest?.events.at(-1);
      if (need.kind === 'clock' || venueNeedingWind(game)) return 0;
      if (!last || (shot?.club && shot.events.length === 0) || last.kind === 'reroll') return 120;
      const reading = latest !== shot && game.setup.competition !== 'speed' ? READING_MS : 0;
      return reading + (last.kind === 'move' ? moveMs(last) + 250 : STEP_MS);
    },
  };
}
