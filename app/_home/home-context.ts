import { createContext, useContext } from 'react';
import type { PlayHistory } from '@/app/_store/play-history';

export const HistoryContext = createContext<PlayHistory>(new Map());

/** Gives what this browser remembers of play, which the home screen loads once for all its cards. */
export const useHomeHistory = (): PlayHistory => useContext(HistoryContext);
