import { createContext, type ReactNode, useContext } from 'react';
import type { GameStore } from '@/app/_store/game-store';

/** What every part of the Play screen can do with the slot that it shows, whichever game that holds. */
export interface PlayActions {
  readonly gameStore: GameStore;
  readonly isPlaytest: boolean;
  /** To the set-up of a new game. */
  readonly leave: () => void;
  /** On the design as it is now: a playtest at once, and a game by its set-up. */
  readonly again: () => void;
  readonly showPastGames?: () => void;
  /** Only a round of an event has this, which shows once it is over. It has no caddie and no designer's tools. */
  readonly handIn?: ReactNode;
}

export const PlayContext = createContext<PlayActions | null>(null);

export const usePlay = (): PlayActions => useContext(PlayContext) as PlayActions;
