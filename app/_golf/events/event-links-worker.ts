import { type Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorkerResult } from '@/app/_workers/use-worker-result';
import type { Result } from '@/lib/core/file/problem';
import type { EventLinksApi } from './event-links.worker';

const spawn = (): Worker => new Worker(new URL('./event-links.worker.ts', import.meta.url), { type: 'module' });

export const eventLinksWorker = (): LazyWorker<EventLinksApi> => new LazyWorker(spawn);

/** Has a worker pack or unpack a link. Returns its latest result, or undefined until the first has come. */
export const useEventLink = <T>(key: readonly unknown[], ask: Ask<EventLinksApi, Result<T>>): Result<T> | undefined =>
  useWorkerResult(spawn, key, ask).result;
