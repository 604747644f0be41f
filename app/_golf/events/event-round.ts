/** A round of an event is played in the game slot of the event, or of its tour. */

import { type GameStore, gameStoreOf } from '@/app/_store/game-store';
import { newId } from '@/app/_store/ids';
import { remember } from '@/app/_ui/preferences';
import { entrantNamed } from '@/lib/golf/events/entrants';
import { type GolfEvent, handicapIn, setupFor } from '@/lib/golf/events/event';
import { entrantsOf } from '@/lib/golf/events/people';
import { type RoundResult, resultOf, roundOf } from '@/lib/golf/events/result';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import { playerNamed } from '@/lib/golf/rules/setup';
import type { SavedGame } from '@/lib/work/saved-game';

/** This preference holds the name that the user last played under. */
export const PLAYER_NAME = 'player-name';

export interface JoinChoices {
  readonly name: string;
  readonly hasRealDice: boolean;
}

export const roundStoreOf = (workspace: { readonly id: string }): GameStore => gameStoreOf(workspace, 'game');

/** The seed of its dice is the event's key and the round's id, so everyone gets dice of their own. */
export function startRound(gameStore: GameStore, event: GolfEvent, { name, hasRealDice }: JoinChoices): void {
  remember(PLAYER_NAME, name);
  const handicap = handicapIn(event, entrantNamed(entrantsOf(event), name));
  gameStore.start({
    kind: 'golf-game',
    design: event.course,
    setup: setupFor(event, { ...playerNamed(rulesOf(event.course), name), handicap }),
    dice: { real: hasRealDice, seed: `${event.key} ${newId().slice(-6)}` },
    answers: [],
  });
}

export const isRoundOf = ({ key }: GolfEvent, game?: SavedGame | null): game is GolfRecord =>
  game?.kind === 'golf-game' && game.dice.seed.startsWith(`${key} `);

export const resultOfGame = (event: GolfEvent, record: GolfRecord): RoundResult =>
  resultOf(event, record.setup.players[0].name, roundOf(record, record.dice.seed.slice(event.key.length + 1)));
