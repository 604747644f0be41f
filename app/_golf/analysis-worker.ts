import { notify } from '@/app/_ui/notices';
import { type Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { useWorker } from '@/app/_workers/use-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import type { AnalysisApi } from './analysis.worker';

const spawn = (): Worker => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });

export const analysisWorker = (): LazyWorker<AnalysisApi> => new LazyWorker(spawn);

/** Asks a worker that ends with the answer, because a solution is large. Returns undefined until the answer has come. */
export function useAnalysis<T>(key: readonly unknown[], ask: Ask<AnalysisApi, T> | null): T | undefined {
  const worker = useWorker<AnalysisApi>(spawn);
  return useWorkerQuery(worker, {
    key,
    ask: ask && ((api) => ask(api).finally(() => worker.cancel())),
    onFailure: notify,
  }).answer;
}
