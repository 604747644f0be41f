import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { LibraryApi } from './library.worker';

/** All lists and thumbnails share this worker, so none of them may cancel it. */
export const libraryWorker = new LazyWorker<LibraryApi>(
  () => new Worker(new URL('./library.worker.ts', import.meta.url), { type: 'module' }),
);
