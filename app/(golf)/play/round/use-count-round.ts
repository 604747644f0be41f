/** A round that is played on this device is counted once, at its last move. */
import { useEffect, useEffectEvent, useState } from 'react';
import { isRoundOf, resultOfGame, roundStoreOf } from '@/app/_golf/events/event-round';
import type { Workspace } from '@/app/_store/workspace';
import { offer } from '@/app/_ui/notices';
import { countOwnResult, type RoundResult } from '@/lib/golf/events/result';
import { type EventOrTour, eventsIn, withEvent } from '@/lib/golf/events/tour';
import { answerGame, needOf, startGame } from '@/lib/golf/rules/game';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import type { SavedGame } from '@/lib/work/saved-game';

export const isOver = ({ design, setup, answers }: GolfRecord): boolean =>
  needOf(answers.reduce(answerGame, startGame(design, setup))).kind === 'nothing';

/** Returns null unless the game is a finished round of one of the events. */
function resultIn(eventOrTour: EventOrTour, game?: SavedGame | null): RoundResult | null {
  for (const event of eventsIn(eventOrTour))
    if (isRoundOf(event, game) && isOver(game)) return resultOfGame(event, game);
  return null;
}

const withResult = (eventOrTour: EventOrTour, result: RoundResult): EventOrTour =>
  withEvent(eventOrTour, result.key, (event) => countOwnResult(event, result).event);

/** Returns whether the slot is ready, which means that a round finished at the last visit has been cleared away. */
export function useCountRound(workspace: Workspace<EventOrTour>): boolean {
  const gameStore = roundStoreOf(workspace);
  const [isReady, setReady] = useState(false);
  const count = (result: RoundResult): void => workspace.edit('Count a round', (each) => withResult(each, result));
  const clearSlot = useEffectEvent(() => {
    const result = resultIn(workspace.work, gameStore.game);
    if (result) gameStore.start(null);
    // The organizer may have removed it, so it comes back only if they ask.
    if (result && withResult(workspace.work, result) !== workspace.work)
      offer(`${result.name}’s last round on this device is not among the scores.`, {
        label: 'Count it',
        run: () => count(result),
      });
    setReady(true);
  });
  const countIfOver = useEffectEvent(() => {
    const result = resultIn(workspace.work, gameStore.game);
    if (result) count(result);
  });
  useEffect(() => void gameStore.loaded.then(clearSlot), [gameStore]);
  useEffect(
    () => gameStore.store.subscribe(({ isPlayedElsewhere }) => isReady && !isPlayedElsewhere && countIfOver()),
    [gameStore, isReady],
  );
  return isReady;
}
