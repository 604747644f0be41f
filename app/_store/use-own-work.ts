import { useCallback, useEffect, useState } from 'react';
import type { Result } from '@/lib/core/file/problem';
import { parseWork, type Work, writeWork } from '@/lib/work/work';
import type { StoreFailure } from './database';
import { isSavedInFile, wasEverSavedInFile } from './saved-in-file';
import { watchTabs } from './tabs';
import { type AllWork, listAllWork } from './workspaces';

export type LibraryItem = AllWork['records'][number] & { readonly read: Result<Work>; readonly isSavedInFile: boolean };

interface OwnWork {
  readonly items: readonly LibraryItem[];
  readonly failure: StoreFailure | null;
  readonly isLoading?: boolean;
}

/** A restored backup tells of each of its designs in one burst. */
const BURST_MS = 20;

/** A file has today's version, while the store keeps the text of an earlier release until the design is edited. */
const isInAFile = (record: AllWork['records'][number], read: Result<Work>): boolean =>
  isSavedInFile(record) ||
  (wasEverSavedInFile(record.id) && read.ok && isSavedInFile({ id: record.id, text: writeWork(read.value) }));

/** Lists all of the user's work, and keeps the list up to date as any tab changes it. */
export function useOwnWork(): OwnWork & { readonly refresh: () => Promise<void> } {
  const [work, setWork] = useState<OwnWork>({ items: [], failure: null, isLoading: true });
  const refresh = useCallback(async () => {
    const { records, failure } = await listAllWork();
    setWork(({ items: known }) => ({
      failure,
      items: records.map((record) => {
        const read = known.find(({ text }) => text === record.text)?.read ?? parseWork(record.text);
        return { ...record, read, isSavedInFile: isInAFile(record, read) };
      }),
    }));
  }, []);
  useEffect(() => {
    let timer = setTimeout(refresh);
    const stop = watchTabs('library', () => {
      clearTimeout(timer);
      timer = setTimeout(refresh, BURST_MS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [refresh]);
  return { ...work, refresh };
}
