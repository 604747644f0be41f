import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { AnalysisApi } from './analysis.worker';

export const analysisWorker = (): LazyWorker<AnalysisApi> =>
  new LazyWorker(() => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));
