import { useEffect, useState } from 'react';
import { LazyWorker } from './lazy-worker';

/** Returns a worker that lives for as long as the caller is on screen. */
export function useWorker<Api>(spawn: () => Worker): LazyWorker<Api> {
  const [worker] = useState(() => new LazyWorker<Api>(spawn));
  useEffect(() => () => worker.cancel(), [worker]);
  return worker;
}
