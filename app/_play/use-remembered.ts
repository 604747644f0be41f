import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { fingerprintOfGame } from '@/app/_store/games';
import { changeHistory } from '@/app/_store/play-history';
import { type GameScores, withResults } from '@/lib/core/results';
import { writeSavedGame } from '@/lib/work/saved-game';
import { usePlay } from './play-context';

interface Summary {
  readonly people: readonly string[];
  readonly progress: string;
  /** This is null until the game is over. */
  readonly scores: GameScores | null;
}

/**
 * Notes how far the game on screen has come, and its result if it ends there. A game that was opened after its end adds
 * none, as it may be somebody else's. Returns the key of the result once the game is over.
 */
export function useRemembered({ people, progress, scores }: Summary): string | null {
  const { gameStore, isPlaytest, handIn } = usePlay();
  const finished = useStore(gameStore.store, ({ game }) => (scores ? game : null));
  const key = useMemo(() => (finished ? fingerprintOfGame(writeSavedGame(finished)) : null), [finished]);
  const noted = useRef(key);
  const note = useEffectEvent(() => {
    const earlier = noted.current;
    noted.current = key;
    if (isPlaytest || handIn || (key !== null && key === earlier)) return;
    const playedAt = Date.now();
    void changeHistory(gameStore.place.id, ({ results }) => ({
      // An ending that was taken back does not count.
      results: withResults(
        results.filter((result) => result.key !== earlier),
        key !== null && scores?.people.length ? [{ ...scores, key, playedAt }] : [],
      ),
      lastGame: { playedAt, people: [...people], progress: key === null ? progress : null },
    }));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two tell when there is something new to note.
  useEffect(() => note(), [key, progress]);
  return key;
}
