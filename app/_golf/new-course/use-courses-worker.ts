import type { LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorker } from '@/app/_workers/use-worker';
import type { CoursesApi } from './courses.worker';

/** Returns a worker that makes courses, for as long as the caller is on screen. */
export const useCoursesWorker = (): LazyWorker<CoursesApi> =>
  useWorker(() => new Worker(new URL('./courses.worker.ts', import.meta.url), { type: 'module' }));
