import type { AnalysisApi } from './analysis.worker';
import { Background } from './background';

export const analysisWorker = (): Background<AnalysisApi> =>
  new Background(() => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }));
