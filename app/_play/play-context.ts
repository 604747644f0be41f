import { createContext, type ReactNode, useContext } from 'react';
import type { GameStore } from '@/app/_store/game-store';

/** Every part of the Play screen can do this with the slot that it shows, in either sport. */
export interface PlayActions {
  readonly gameStore: GameStore;
  readonly isPlaytest: boolean;
  /** Goes to the set-up of a new game. */
  readonly leave: () => void;
  /** Plays the design as it is now. A playtest starts at once, and a game goes to its set-up. */
  readonly again: () => void;
  /** Starts a game at once, with the players and the choices of this one. A playtest has none. */
  readonly rematch?: () => void;
  readonly showPastGames?: () => void;
  /** This shows once a round of an event is over. No other game has it, so it also turns off the caddie and the designer's tools. */
  readonly handIn?: ReactNode;
}

export const PlayContext = createContext<PlayActions | null>(null);

export const usePlay = (): PlayActions => useContext(PlayContext) as PlayActions;
