import { useCallback, useEffect, useState } from 'react';
import type { StoreFailure } from '@/app/_store/database';
import { isFiled } from '@/app/_store/safety';
import { watchTabs } from '@/app/_store/tabs';
import { type AllWork, listAllWork } from '@/app/_store/workspaces';
import type { Result } from '@/lib/core/file/problem';
import { type Design, parseStoredDesign } from '@/lib/design/design';

export type Entry = AllWork['records'][number] & { readonly read: Result<Design>; readonly isFiled: boolean };

interface OwnWork {
  readonly entries: readonly Entry[];
  readonly failure: StoreFailure | null;
}

/** A restored backup tells of each of its designs in one burst. */
const BURST_MS = 20;

/** All of the user's designs, kept up to date as any tab changes them. */
export function useOwnWork(): OwnWork & { readonly refresh: () => Promise<void> } {
  const [work, setWork] = useState<OwnWork>({ entries: [], failure: null });
  const refresh = useCallback(async () => {
    const { records, failure } = await listAllWork();
    setWork(({ entries: known }) => ({
      failure,
      entries: records.map((record) => ({
        ...record,
        read: known.find(({ text }) => text === record.text)?.read ?? parseStoredDesign(record.text),
        isFiled: isFiled(record),
      })),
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
