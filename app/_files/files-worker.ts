import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { FilesApi } from './files.worker';

export const filesWorker = (): LazyWorker<FilesApi> =>
  new LazyWorker(() => new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' }));
