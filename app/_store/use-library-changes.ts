import { useEffect } from 'react';
import { watchTabs } from './tabs';

/** A restored backup tells of each of its designs in one burst. */
const BURST_MS = 20;

/** Calls `refresh` at once, and whenever any tab has changed the library. Its signal says when it has been overtaken. */
export function useLibraryChanges(refresh: (signal: AbortSignal) => Promise<void>): void {
  useEffect(() => {
    let running = new AbortController();
    const start = (): void => {
      running.abort();
      running = new AbortController();
      void refresh(running.signal);
    };
    let timer = setTimeout(start);
    const stop = watchTabs('library', () => {
      clearTimeout(timer);
      timer = setTimeout(start, BURST_MS);
    });
    return () => {
      clearTimeout(timer);
      running.abort();
      stop();
    };
  }, [refresh]);
}
