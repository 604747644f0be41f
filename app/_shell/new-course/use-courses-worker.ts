import { useEffect, useState } from 'react';
import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { CoursesApi } from './courses.worker';

/** A worker that makes courses, for as long as the caller is on screen. */
export function useCoursesWorker(): LazyWorker<CoursesApi> {
  const [worker] = useState(
    () =>
      new LazyWorker<CoursesApi>(() => new Worker(new URL('./courses.worker.ts', import.meta.url), { type: 'module' })),
  );
  useEffect(() => () => worker.cancel(), [worker]);
  return worker;
}
