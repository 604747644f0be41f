import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { notify } from '@/app/_ui/notices';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import type { Course } from '@/lib/golf/course/course';
import type { Generated, Progress } from '@/lib/golf/generate/generate';
import { type CourseRequest, whyImpossible } from '@/lib/golf/generate/request';
import type { CoursesApi } from './courses.worker';
import { recallRerolls, rememberRequest, rememberRerolls } from './remembered-request';
import { useCoursesWorker } from './use-courses-worker';

/** This pause lets the user finish typing a number or a seed. */
const SETTLE_MS = 300;

export interface Generator {
  /** The last course that was made stays on show until the next one arrives. */
  readonly latest: Generated | undefined;
  /** This is true if `latest` answers the request, and no work is under way. */
  readonly isReady: boolean;
  /** This is the land of the course that is being made, as soon as there is any. */
  readonly draft: Course | null;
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
  // Holes for painted land belong to one state of one course, so there is no coming back to them.
  const isRemembered = !request.into;
  useEffect(() => (isRemembered ? rememberRequest(request) : undefined), [request, isRemembered]);
  const { latest, isStale, failure, progress } = useWorkerQuery<CoursesApi, Generated, Progress>(useCoursesWorker(), {
    key: [request, reroll],
    ask: refusal
      ? null
      : async (api, onProgress) => {
          if (!reroll) {
            // A landscape takes a while to draw, so the first draft of each stays on show.
            let shown: Course | undefined;
            const report = ({ holesDone, draft }: Progress): void => {
              if (draft.sheets.length !== shown?.sheets.length) shown = draft;
              onProgress({ holesDone, draft: shown });
            };
            return api.generateCourse(request, isRemembered ? recallRerolls(request) : [], proxy(report));
          }
          const generated = await api.rerollHole(reroll.from, reroll.holeNumber);
          if (isRemembered) rememberRerolls(request, generated.rerolls);
          return generated;
        },
    delayMs: reroll ? 0 : SETTLE_MS,
    // The form's own alert may have scrolled out of view.
    onFailure: reroll ? notify : undefined,
  });
  // A reroll that fails leaves the course as it was.
  const hasFailed = !isStale && !reroll && failure !== null;
  const isReady = !isStale && !hasFailed;
  const isMaking = isStale && !reroll && !refusal;
  return {
    latest,
    isReady,
    draft: isMaking ? (progress?.draft ?? null) : null,
    holesDone: isMaking ? (progress?.holesDone ?? 0) : null,
    rerolling: isStale && reroll ? reroll.holeNumber : null,
    failure: hasFailed ? failure : refusal,
    reroll: (holeNumber) => isReady && latest && setReroll({ request, from: latest, holeNumber }),
  };
}
