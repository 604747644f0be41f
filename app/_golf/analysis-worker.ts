import { Background } from '@/app/_workers/lazy-worker';
import type { AnalysisApi } from './analysis.worker';

export const analysisWorker = (): Background<AnalysisApi> =>
  new Background(() => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));
