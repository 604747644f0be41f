import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { PrintApi } from './print.worker';

/** This worker makes the preview and the PDF. It outlives the screen, because a new one starts cold. */
export const printWorker = new LazyWorker<PrintApi>(
  () => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }),
);

/** Lets the worker load its code and fonts ahead of the screen. The first job reports any failure. */
export function startPrintWorker(): void {
  printWorker.call((api) => api.warmUp()).catch(() => undefined);
}
