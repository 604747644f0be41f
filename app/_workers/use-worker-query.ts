import type { Remote } from 'comlink';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf } from '@/lib/core/words';
import type { LazyWorker } from './lazy-worker';

interface Query<Api, T, Progress> {
  /** The worker is asked again whenever one of these values changes. */
  readonly key: readonly unknown[];
  /** Nothing is asked while this is null. */
  readonly ask: ((api: Remote<Api>, onProgress: (progress: Progress) => void) => Promise<T>) | null;
  /** Every question but the first waits this long, so that the user can finish typing. */
  readonly delayMs?: number;
  readonly onFailure?: (message: string) => void;
}

export interface QueryResult<T, Progress = number> {
  /** This is the answer for the present key, once it has come. */
  readonly answer: T | undefined;
  /** This is the last answer for any key, which can stay on show until the next one arrives. */
  readonly latest: T | undefined;
  /** This says why the last question to end has failed. It is about an earlier key while `isStale` is true. */
  readonly failure: string | null;
  readonly isStale: boolean;
  /** This is null until the worker has reported any. */
  readonly progress: Progress | null;
}

interface LastAnswer<T> {
  readonly key: readonly unknown[] | null;
  readonly latest?: T;
  readonly failure: string | null;
}

/** Keeps a worker's answer up to date. A question that is overtaken by another is canceled by ending the worker. */
export function useWorkerQuery<Api, T, Progress = number>(
  worker: LazyWorker<Api>,
  query: Query<Api, T, Progress>,
): QueryResult<T, Progress> {
  const [last, setLast] = useState<LastAnswer<T>>({ key: null, failure: null });
  const [progress, setProgress] = useState<Progress | null>(null);
  const hasAsked = useRef(false);

  const start = useEffectEvent(() => {
    const { key, ask, delayMs = 0, onFailure } = query;
    setProgress(null);
    if (!ask) return;
    let isRunning = false;
    const run = async (): Promise<void> => {
      isRunning = true;
      try {
        // Progress travels on a channel of its own, so it can still arrive after the answer.
        const latest = await worker.call((api) => ask(api, (news) => isRunning && setProgress(news)));
        setLast({ key, latest, failure: null });
      } catch (error) {
        setLast(({ latest }) => ({ key, latest, failure: messageOf(error) }));
        onFailure?.(messageOf(error));
      }
      isRunning = false;
    };
    const timer = setTimeout(run, hasAsked.current ? delayMs : 0);
    hasAsked.current = true;
    return (): void => {
      clearTimeout(timer);
      // An idle worker is kept, because a new one starts cold.
      if (isRunning) worker.cancel();
      isRunning = false;
    };
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for all that the answer depends on.
  useEffect(() => start(), [worker, query.ask === null, ...query.key]);

  const { latest, failure } = last;
  const isStale = !last.key?.every((part, index) => Object.is(part, query.key[index]));
  return { answer: isStale || failure !== null ? undefined : latest, latest, failure, isStale, progress };
}
