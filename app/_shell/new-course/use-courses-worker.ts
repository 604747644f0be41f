import { useEffect, useState } from 'react';
import { Background } from '@/app/_workers/lazy-worker';
import type { CoursesApi } from './courses.worker';

/** A worker that makes courses, for as long as the caller is on screen. */
export function useCoursesWorker(): Background<CoursesApi> {
  const [worker] = useState(
    () =>
      new Background<CoursesApi>(() => new Worker(new URL('./courses.worker.ts', import.meta.url), { type: 'module' })),
  );
  useEffect(() => () => worker.cancel(), [worker]);
  return worker;
}
