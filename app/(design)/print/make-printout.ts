import { LazyWorker } from '@/app/_workers/lazy-worker';
import { type Design, writeDesign } from '@/lib/design/design';
import type { Printout } from '@/lib/design/print/job';
import { type PrintOptions, queryOf } from '@/lib/design/print/options';
import type { PrintApi } from './print.worker';

const worker = new LazyWorker<PrintApi>(
  () => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }),
);

async function fromServer(design: Design, options: PrintOptions, signal: AbortSignal): Promise<Printout> {
  const response = await fetch(`/api/pdf?${queryOf(options)}`, { method: 'POST', body: writeDesign(design), signal });
  if (response.status !== 200) throw new Error(response.statusText);
  return {
    pdf: new Uint8Array(await response.arrayBuffer()),
    pages: Number(response.headers.get('Hexlinks-Pages')),
    warnings: JSON.parse(decodeURIComponent(response.headers.get('Hexlinks-Warnings') ?? '[]')),
  };
}

/**
 * Asks the server, and runs the same code in a worker if it is away, busy or unwilling. Jobs that it
 * cannot do (own fonts) or might well refuse (reports, posters) go to the worker at once.
 */
export async function makePrintout(
  design: Design,
  options: PrintOptions,
  fonts: readonly Uint8Array[],
  signal: AbortSignal,
): Promise<Printout> {
  const suitsServer =
    navigator.onLine && fonts.length === 0 && options.layout !== 'poster' && !options.include.includes('report');
  const served = suitsServer ? await fromServer(design, options, signal).catch(() => null) : null;
  signal.throwIfAborted();
  if (served) return served;
  const cancel = (): void => worker.cancel();
  signal.addEventListener('abort', cancel);
  return worker
    .call((api) => api.print(design, options, fonts))
    .finally(() => signal.removeEventListener('abort', cancel));
}
