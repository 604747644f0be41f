import { proxy } from 'comlink';
import { useCallback, useEffect, useState } from 'react';
import { messageOf } from '@/lib/core/words';
import type { Generated } from '@/lib/golf/generate/generate';
import { type CourseRequest, whyImpossible } from '@/lib/golf/generate/request';
import { useCoursesWorker } from './use-courses-worker';

/** Lets the user finish typing a number or a seed. */
const SETTLE_MS = 300;

interface Progress {
  readonly text: string;
  /** From 0 to 1, where it is known. */
  readonly share?: number;
}

interface Generator {
  /** The last course that was made, which stays on show until the next one arrives. */
  readonly latest: Generated | null;
  /** Whether `latest` answers the request, with no work under way. */
  readonly isReady: boolean;
  readonly progress: Progress | null;
  readonly failure: string | null;
  reroll(holeNumber: number): void;
}

interface Made {
  readonly asked: CourseRequest;
  readonly generated: Generated;
}

/** The seed and the rerolled holes outlast the dialog, until the course is used. */
let unused: { readonly request: CourseRequest; readonly made: Made | null } | null = null;

export const unusedRequest = (): CourseRequest | undefined => unused?.request;

export function forgetUnused(): void {
  unused = null;
}

const designing = (done: number, holes: number): Progress => ({
  text: `Designing holes: ${done} of ${holes}`,
  share: done / holes,
});

/** Makes the course for a request in the background, and starts over whenever the request changes. */
export function useGenerator(request: CourseRequest): Generator {
  const worker = useCoursesWorker();
  const [made, setMade] = useState(unused?.made ?? null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  const receive = useCallback(
    (work: Promise<Generated>): Promise<void> =>
      work
        .then(
          (generated) => setMade({ asked: request, generated }),
          (error: unknown) => setFailure(messageOf(error)),
        )
        .finally(() => setProgress(null)),
    [request],
  );

  useEffect(() => {
    unused = { request, made };
  }, [request, made]);

  useEffect(() => {
    if (unused?.made?.asked === request) return () => worker.cancel();
    const refusal = whyImpossible(request);
    setFailure(refusal);
    setProgress(refusal ? null : designing(0, request.holes));
    if (refusal) return;
    // Progress travels on a channel of its own, so the last word of it can come after the result.
    const report = proxy((done: number) => setProgress((before) => before && designing(done, request.holes)));
    const timer = setTimeout(() => receive(worker.call((api) => api.generateCourse(request, report))), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker.cancel();
    };
  }, [worker, request, receive]);

  const isReady = progress === null && made?.asked === request;
  const reroll = (holeNumber: number): void => {
    if (!isReady) return;
    setFailure(null);
    setProgress({ text: `Rerolling hole ${holeNumber}` });
    void receive(worker.call((api) => api.rerollHole(made.generated, holeNumber)));
  };
  return { latest: made?.generated ?? null, isReady, progress, failure, reroll };
}
