/** Packing or unpacking a link can take seconds, so a page leaves that to a worker. */
import { type Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { type LiveResult, useWorkerResult } from '@/app/_workers/use-worker-result';
import type { Result } from '@/lib/core/file/problem';
import type { LinksApi } from './links.worker';

const spawn = (): Worker => new Worker(new URL('./links.worker.ts', import.meta.url), { type: 'module' });

export const linksWorker = (): LazyWorker<LinksApi> => new LazyWorker(spawn);

export const useLinks = <T>(key: readonly unknown[], ask: Ask<LinksApi, Result<T>>): LiveResult<T> =>
  useWorkerResult(spawn, key, ask);
