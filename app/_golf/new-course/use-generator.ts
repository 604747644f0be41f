import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { notify } from '@/app/_ui/notices';
import { messageOf } from '@/lib/core/words';
import type { Generated } from '@/lib/golf/generate/generate';
import { type CourseRequest, whyImpossible } from '@/lib/golf/generate/request';
import { keepRequest, keepRerolls, keptRerolls } from './kept-request';
import { useCoursesWorker } from './use-courses-worker';

/** Lets the user finish typing a number or a seed. */
const SETTLE_MS = 300;

interface Generator {
  /** The last course that was made, which stays on show until the next one arrives. */
  readonly latest: Generated | null;
  /** Whether `latest` answers the request, with no work under way. */
  readonly isReady: boolean;
  /** Null unless a course is being made. */
  readonly holesDone: number | null;
  /** The number of the hole that is being made anew. */
  readonly rerolling: number | null;
  readonly failure: string | null;
  reroll(holeNumber: number): void;
}

interface Made {
  readonly asked: CourseRequest;
  readonly generated: Generated;
}

/** Makes the course for a request in the background, and starts over whenever the request changes. */
export function useGenerator(request: CourseRequest): Generator {
  const worker = useCoursesWorker();
  const [made, setMade] = useState<Made | null>(null);
  const [holesDone, setHolesDone] = useState<number | null>(null);
  const [rerolling, setRerolling] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    keepRequest(request);
    const refusal = whyImpossible(request);
    setFailure(refusal);
    setRerolling(null);
    setHolesDone(refusal ? null : 0);
    if (refusal) return;
    // Progress travels on a channel of its own, so the last word of it can come after the result.
    const report = proxy((done: number) => setHolesDone((before) => (before === null ? null : done)));
    const generate = (): Promise<void> =>
      worker
        .call((api) => api.generateCourse(request, keptRerolls(request), report))
        .then(
          (generated) => setMade({ asked: request, generated }),
          (error: unknown) => setFailure(messageOf(error)),
        )
        .finally(() => setHolesDone(null));
    const timer = setTimeout(generate, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker.cancel();
    };
  }, [worker, request]);

  const isReady = holesDone === null && rerolling === null && made?.asked === request;
  const reroll = (holeNumber: number): void => {
    if (!isReady) return;
    setRerolling(holeNumber);
    void worker
      .call((api) => api.rerollHole(made.generated, holeNumber))
      .then(
        (generated) => {
          keepRerolls(request, generated.rerolls);
          setMade({ asked: request, generated });
        },
        // The form's own alert may have scrolled out of view.
        (error: unknown) => notify(messageOf(error)),
      )
      .finally(() => setRerolling(null));
  };
  return { latest: made?.generated ?? null, isReady, holesDone, rerolling, failure, reroll };
}
