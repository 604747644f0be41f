import type { Remote } from 'comlink';
import { notify } from '@/app/_ui/notices';
import { LazyWorker } from '@/app/_workers/lazy-worker';
import { messageOf } from '@/lib/core/words';
import type { AnalysisApi } from './analysis.worker';

export type Ask<T> = (api: Remote<AnalysisApi>) => Promise<T>;

export const analysisWorker = (): LazyWorker<AnalysisApi> =>
  new LazyWorker(() => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));

/** Asks a worker of its own, which ends with the answer. Returns a way to cancel. */
export function askOnce<T>(
  ask: Ask<T>,
  onAnswer: (answer: T) => void,
  onFailure = (error: unknown): void => notify(messageOf(error)),
): () => void {
  const worker = analysisWorker();
  const end = (): void => worker.cancel();
  worker.call(ask).then(onAnswer, onFailure).finally(end);
  return end;
}
