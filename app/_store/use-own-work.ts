import { useCallback, useState } from 'react';
import { type LibraryItems, listItems } from './library-items';
import { libraryWorker } from './library-worker';
import { useLibraryChanges } from './use-library-changes';

/** Lists all of the user's work in brief, and keeps the list up to date as any tab changes it. It is null at first. */
export function useOwnWork(): LibraryItems | null {
  const [work, setWork] = useState<LibraryItems | null>(null);
  useLibraryChanges(
    useCallback(async (signal) => {
      for await (const items of listItems((text) => libraryWorker.call((api) => api.describeWork(text)))) {
        if (signal.aborted) return;
        setWork(items);
      }
    }, []),
  );
  return work;
}
