import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { messageOf } from '@/lib/core/words';
import type { Imported } from '@/lib/golf/import/import';
import type { RealHole } from '@/lib/golf/import/real-hole';
import type { Survey } from '@/lib/golf/import/survey';
import { useCoursesWorker } from '../new-course/use-courses-worker';

/** Lets the user make several corrections in a row. */
const SETTLE_MS = 400;

interface Fitting {
  /** The last course that was made, which stays on show until the next one arrives. */
  readonly latest: Imported | null;
  /** Whether `latest` has the holes as they are now. */
  readonly isReady: boolean;
  readonly fittedHoles: number;
  readonly failure: string | null;
}

/** Cuts and fits the sheets in the background, and starts over whenever the holes change. */
export function useFitting(survey: Survey, holes: readonly RealHole[]): Fitting {
  const worker = useCoursesWorker();
  const [made, setMade] = useState<{ holes: readonly RealHole[]; imported: Imported } | null>(null);
  const [fittedHoles, setFittedHoles] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    let isWanted = true;
    setFittedHoles(0);
    setFailure(null);
    const report = proxy((done: number) => void (isWanted && setFittedHoles(done)));
    const fit = (): Promise<void> =>
      worker
        .call((api) => api.importCourse(survey, holes, report))
        .then(
          (imported) => setMade({ holes, imported }),
          (error: unknown) => setFailure(messageOf(error)),
        );
    const timer = setTimeout(fit, holes === survey.holes ? 0 : SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      worker.cancel();
    };
  }, [worker, survey, holes]);

  return { latest: made?.imported ?? null, isReady: made?.holes === holes, fittedHoles, failure };
}
