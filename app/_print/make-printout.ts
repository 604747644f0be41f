import type { Remote } from 'comlink';
import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { Printout } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';
import type { Printable } from '@/lib/design/print/printable';
import type { PrintApi } from './print.worker';

const printWorker = (): LazyWorker<PrintApi> =>
  new LazyWorker(() => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }));

const worker = printWorker();

/** Lets the worker load its code and fonts while the screen loads its own. The first job reports any failure. */
export function startPrintWorker(): void {
  worker.call((api) => api.loadFonts()).catch(() => undefined);
}

/** For a job that has to go on when the preview's is canceled. */
export function inOwnWorker<T>(use: (api: Remote<PrintApi>) => Promise<T>): Promise<T> {
  const own = printWorker();
  return own.call(use).finally(() => own.cancel());
}

/** The PDF is made in the browser, so the design is sent nowhere. A job that is aborted never settles. */
export function makePrintout(
  subject: Printable,
  options: PrintOptions,
  fonts: readonly Uint8Array[],
  signal: AbortSignal,
): Promise<Printout> {
  const cancel = (): void => worker.cancel();
  signal.addEventListener('abort', cancel);
  return worker
    .call((api) => api.print(subject, options, fonts))
    .finally(() => signal.removeEventListener('abort', cancel));
}
