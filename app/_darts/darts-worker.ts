import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { DartsApi } from './analysis.worker';

export const dartsWorker = (): LazyWorker<DartsApi> =>
  new LazyWorker(() => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));
