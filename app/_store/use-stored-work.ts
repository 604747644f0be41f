import { useCallback, useRef, useState } from 'react';
import type { Result } from '@/lib/core/file/problem';
import { parseWork, type Work } from '@/lib/work/work';
import { listAllWork } from './all-work';
import { mayBeEventOrTour } from './event-copies';
import type { IsWanted } from './library';
import { useLibraryChanges } from './use-library-changes';

interface StoredWork {
  /** This maps ids to the work, newest first. A piece that has not changed stays the same object. */
  readonly byId: ReadonlyMap<string, Work>;
  /** This is true while it is the work that an earlier test has wanted. */
  readonly isStale: boolean;
}

/** Reads some of the work outside the bin, and follows its changes in any tab. `isWanted` has to be stable between renders. */
export function useStoredWork(isWanted: IsWanted): StoredWork {
  const [found, setFound] = useState<{ byId: StoredWork['byId']; by?: IsWanted }>({ byId: new Map() });
  const byText = useRef(new Map<string, Result<Work>>());
  useLibraryChanges(
    useCallback(
      async (signal) => {
        const { records } = await listAllWork((record) => !record.deletedAt && isWanted(record));
        if (signal.aborted) return;
        const reads = records.map(({ id, text }) => ({ id, text, read: byText.current.get(text) ?? parseWork(text) }));
        byText.current = new Map(reads.map(({ text, read }) => [text, read]));
        setFound({ byId: new Map(reads.flatMap(({ id, read }) => (read.ok ? [[id, read.value]] : []))), by: isWanted });
      },
      [isWanted],
    ),
  );
  return { byId: found.byId, isStale: found.by !== isWanted };
}

const wantsEvents: IsWanted = ({ text }) => mayBeEventOrTour(text);

export const useEventsAndTours = (): StoredWork => useStoredWork(wantsEvents);
