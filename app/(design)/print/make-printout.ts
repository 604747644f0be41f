import { LazyWorker } from '@/app/_workers/lazy-worker';
import type { Design } from '@/lib/design/design';
import type { Printout } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';
import { askServer } from './ask-server';
import type { PrintApi } from './print.worker';

const worker = new LazyWorker<PrintApi>(
  () => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }),
);

/**
 * Asks the server, and runs the same code in a worker if it is away, slow or unwilling. Jobs that it
 * cannot do (own fonts or language) or might well refuse (reports, posters) go to the worker at once.
 */
export async function makePrintout(
  design: Design,
  options: PrintOptions,
  fonts: readonly Uint8Array[],
  signal: AbortSignal,
): Promise<Printout> {
  const suitsServer =
    fonts.length === 0 &&
    typeof options.language !== 'object' &&
    options.layout !== 'poster' &&
    !options.include.includes('report');
  const served = suitsServer ? await askServer(design, options, signal) : null;
  signal.throwIfAborted();
  if (served) return served;
  const cancel = (): void => worker.cancel();
  signal.addEventListener('abort', cancel);
  return worker
    .call((api) => api.print(design, options, fonts))
    .finally(() => signal.removeEventListener('abort', cancel));
}
