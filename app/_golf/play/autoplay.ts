/** Decides which steps of a game of golf go by themselves, and how fast. */
import { createStore } from 'zustand';
import type { Autoplay } from '@/app/_play/game-runner';
import { recall } from '@/app/_ui/preferences';
import type { DiceSource } from '@/lib/core/file/saved-game';
import { distance } from '@/lib/core/hex/hex';
import { usualCarry } from '@/lib/golf/analysis/bots/casual';
import { botOrder } from '@/lib/golf/analysis/bots/situation';
import { type Answer, choicesFor, KEEP, type Need } from '@/lib/golf/rules/answers';
import type { Club } from '@/lib/golf/rules/clubs';
import { answerGame, type Game, needOf, playerUp, venueNeedingWind } from '@/lib/golf/rules/game';
import { isSureToFluff, type MoveEvent, type Shot } from '@/lib/golf/rules/shot';
import { plannedSpin } from './planned-spin';
import { type Scene, sceneOf } from './scene';

const FOCUS_STOPS = ['always', 'setbacks', 'never'] as const;
export type FocusStop = (typeof FOCUS_STOPS)[number];

/** Says when play waits for a player to think about focus, although nothing else has to be chosen. */
export const focusStop = createStore<FocusStop>(
  () => FOCUS_STOPS.find((each) => each === recall('focus-stop')) ?? 'setbacks',
);

const STEP_MS = 450;

/** This pause lets the user see how a shot ended, before the next one begins by itself. */
const READING_MS = 800;

export const moveMs = ({ way, cause }: MoveEvent): number => 200 + way.length * (cause === 'flight' ? 35 : 80);

/** A distance is a setback if it is this much shorter than the player could hope for, or this far past the cup. */
const FAR_OFF = 4;

function isSetback({ game, shot }: Scene): boolean {
  const [{ held, stage, setup, club, lieRules }, kept] = [game.shot as Shot, shot as Shot];
  if (stage !== 'distance') return !setup.accuracy.includes(held?.[0] ?? 0);
  const away = setup.field.cup === null ? Infinity : distance(setup.from, setup.field.cup);
  const hoped = Math.min(away, usualCarry(club as Club, setup.rules, lieRules));
  return isSureToFluff(kept) || kept.distance <= hoped - FAR_OFF || kept.distance >= away + FAR_OFF;
}

/** Returns the answer to a choice that has only one, or that the player has made already. */
function settledAnswer(need: Need, shot: Shot | null): Answer | undefined {
  const [first, second] = choicesFor(need);
  return second ? (shot ? plannedSpin(shot) : undefined) : first;
}

/** Tells whether a roll may be repeated, and nothing else would be asked if it were kept. */
export function asksOnlyAboutFocus({ need, shot, implied }: Scene, hasRealDice: boolean): boolean {
  if (implied.length === 0) return false;
  return need.kind === 'roll' ? !hasRealDice : need.kind === 'nothing' || settledAnswer(need, shot) !== undefined;
}

function keepsUnasked(game: Game, dice: DiceSource): boolean {
  const [scene, stop] = [sceneOf(game), focusStop.getState()];
  if (isSureToFluff(game.shot as Shot)) return true;
  return asksOnlyAboutFocus(scene, dice.real) && (stop === 'never' || (stop === 'setbacks' && !isSetback(scene)));
}

/** `askBot` gives a bot's choice in a game. */
export function golfAutoplay(dice: DiceSource, askBot: (game: Game) => Promise<Answer>): Autoplay<Game, Answer> {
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
        const waits = (dice.real && !isBot) || (need.purpose === 'direction' && game.played.length > 0);
        return waits ? null : (random) => ({ kind: 'roll', dice: random.dice(need.dice) });
      }
      const settled = settledAnswer(need, game.shot);
      if (settled) return () => settled;
      if (isBot) return () => askBot(game);
      return need.kind === 'focus' && keepsUnasked(game, dice) ? () => KEEP : null;
    },

    pauseMs(game) {
      const { latest, shot, need } = sceneOf(game);
      const last = latest?.shot.events.at(-1);
      const isOnTheWay = game.shot?.held && shot?.ending === null;
      if (need.kind === 'clock' || need.kind === 'tee' || venueNeedingWind(game) || isOnTheWay) return 0;
      if (!last || (shot?.club && shot.events.length === 0) || last.kind === 'reroll') return 120;
      const reading = latest?.shot !== shot && game.setup.competition !== 'speed' ? READING_MS : 0;
      return reading + (last.kind === 'move' ? moveMs(last) + 100 : STEP_MS);
    },
  };
}
