import type { Remote } from 'comlink';
import { LazyWorker } from '@/app/_workers/lazy-worker';
import { picturesIn } from '@/lib/design/pictures';
import type { Printout } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';
import type { Printable } from '@/lib/design/print/printable';
import { isDesign } from '@/lib/design/work';
import { askServer } from './ask-server';
import type { PrintApi } from './print.worker';

const printWorker = (): LazyWorker<PrintApi> =>
  new LazyWorker(() => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }));

const worker = printWorker();

/** For a job that has to go on when the preview's is canceled. */
export function inOwnWorker<T>(use: (api: Remote<PrintApi>) => Promise<T>): Promise<T> {
  const own = printWorker();
  return own.call(use).finally(() => own.cancel());
}

/**
 * Asks the server, and runs the same code in a worker if it is away, slow or unwilling. Jobs that it
 * cannot do (packs, events, own fonts or language), might well refuse (reports, posters) or has no need to see
 * (own pictures, names) go to the worker at once.
 */
export async function makePrintout(
  subject: Printable,
  options: PrintOptions,
  fonts: readonly Uint8Array[],
  signal: AbortSignal,
): Promise<Printout> {
  const suitsServer =
    isDesign(subject) &&
    !options.names?.length &&
    picturesIn(subject).length === 0 &&
    fonts.length === 0 &&
    typeof options.language !== 'object' &&
    options.layout !== 'poster' &&
    !options.include.includes('report');
  const served = suitsServer ? await askServer(subject, options, signal) : null;
  signal.throwIfAborted();
  if (served) return served;
  const cancel = (): void => worker.cancel();
  signal.addEventListener('abort', cancel);
  return worker
    .call((api) => api.print(subject, options, fonts))
    .finally(() => signal.removeEventListener('abort', cancel));
}
