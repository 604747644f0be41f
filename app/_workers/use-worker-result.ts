import { type Result, refuse } from '@/lib/core/file/problem';
import type { Ask } from './lazy-worker';
import { useWorker } from './use-worker';
import { useWorkerQuery } from './use-worker-query';

export interface LiveResult<T> {
  /** This is undefined until the first result has come. */
  readonly result: Result<T> | undefined;
  /** This is true while the result is that of an earlier key. */
  readonly isStale: boolean;
}

/** Asks a worker of the caller's own for something that may be refused. A worker that fails gives a refusal too. */
export function useWorkerResult<Api, T>(
  spawn: () => Worker,
  key: readonly unknown[],
  ask: Ask<Api, Result<T>>,
): LiveResult<T> {
  const { latest, failure, isStale } = useWorkerQuery(useWorker<Api>(spawn), { key, ask });
  return { result: failure === null ? latest : refuse(failure), isStale };
}
