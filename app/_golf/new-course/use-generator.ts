import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { notify } from '@/app/_ui/notices';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import type { Generated } from '@/lib/golf/generate/generate';
import { type CourseRequest, whyImpossible } from '@/lib/golf/generate/request';
import { recallRerolls, rememberRequest, rememberRerolls } from './remembered-request';
import { useCoursesWorker } from './use-courses-worker';

/** This pause lets the user finish typing a number or a seed. */
const SETTLE_MS = 300;

interface Generator {
  /** The last course that was made stays on show until the next one arrives. */
  readonly latest: Generated | undefined;
  /** This is true if `latest` answers the request, and no work is under way. */
  readonly isReady: boolean;
  /** This is null unless a course is being made. */
  readonly holesDone: number | null;
  /** The hole with this number is being made anew. */
  readonly rerolling: number | null;
  readonly failure: string | null;
  reroll(holeNumber: number): void;
}

interface Reroll {
  readonly request: CourseRequest;
  readonly from: Generated;
  readonly holeNumber: number;
}

/** Makes the course for a request in the background, and starts over whenever the request changes. */
export function useGenerator(request: CourseRequest): Generator {
  const [lastReroll, setReroll] = useState<Reroll | null>(null);
  const reroll = lastReroll?.request === request ? lastReroll : null;
  const refusal = whyImpossible(request);
  useEffect(() => rememberRequest(request), [request]);
  const { latest, isStale, failure, progress } = useWorkerQuery(useCoursesWorker(), {
    key: [request, reroll],
    ask: refusal
      ? null
      : async (api, onProgress) => {
          if (!reroll) return api.generateCourse(request, recallRerolls(request), proxy(onProgress));
          const generated = await api.rerollHole(reroll.from, reroll.holeNumber);
          rememberRerolls(request, generated.rerolls);
          return generated;
        },
    delayMs: reroll ? 0 : SETTLE_MS,
    // The form's own alert may have scrolled out of view.
    onFailure: reroll ? notify : undefined,
  });
  // A reroll that fails leaves the course as it was.
  const hasFailed = !isStale && !reroll && failure !== null;
  const isReady = !isStale && !hasFailed;
  return {
    latest,
    isReady,
    holesDone: isStale && !reroll && !refusal ? progress : null,
    rerolling: isStale && reroll ? reroll.holeNumber : null,
    failure: hasFailed ? failure : refusal,
    reroll: (holeNumber) => isReady && latest && setReroll({ request, from: latest, holeNumber }),
  };
}
