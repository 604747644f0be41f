import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { PrintApi } from './print.worker';

export const spawnPrintWorker = (): Worker =>
  new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });

/** This one makes the preview and the PDF. It outlives the screen, because a new one starts cold. */
export const printWorker = new LazyWorker<PrintApi>(spawnPrintWorker);

/** Lets the worker load its code and fonts while the screen loads its own. The first job reports any failure. */
export function startPrintWorker(): void {
  printWorker.call((api) => api.warmUp()).catch(() => undefined);
}
