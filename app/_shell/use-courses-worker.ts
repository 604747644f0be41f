import { useEffect, useState } from 'react';
import { Background } from '../_workers/background';
import type { CoursesApi } from '../_workers/courses.worker';

/** A worker that makes courses, for as long as the caller is on screen. */
export function useCoursesWorker(): Background<CoursesApi> {
  const [worker] = useState(
    () =>
      new Background<CoursesApi>(
        () => new Worker(new URL('../_workers/courses.worker.ts', import.meta.url), { type: 'module' }),
      ),
  );
  useEffect(() => () => worker.cancel(), [worker]);
  return worker;
}
