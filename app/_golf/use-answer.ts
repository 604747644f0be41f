import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { notify } from '@/app/_ui/notices';
import { messageOf } from '@/lib/core/words';
import type { AnalysisApi } from './analysis.worker';
import { analysisWorker } from './analysis-worker';

/** Asks a worker of its own. The question must be stable between renders; the answer is undefined until it has come. */
export function useAnswer<T>(ask: (api: Remote<AnalysisApi>) => Promise<T>): T | undefined {
  const [answered, setAnswered] = useState<{ ask: unknown; answer: T }>();
  useEffect(() => {
    const worker = analysisWorker();
    worker
      .call(ask)
      .then(
        (answer) => setAnswered({ ask, answer }),
        (error: unknown) => notify(messageOf(error)),
      )
      .finally(() => worker.cancel());
    return () => worker.cancel();
  }, [ask]);
  return answered?.ask === ask ? answered.answer : undefined;
}
