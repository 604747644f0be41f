import { notify } from '@/app/_ui/notices';
import { type Ask, LazyWorker } from '@/app/_workers/lazy-worker';
import { type QueryResult, useWorkerQuery } from '@/app/_workers/use-worker-query';
import type { Picture } from '@/lib/core/drawing/shapes';
import { needsTypesetting } from '@/lib/core/print/image';
import type { TypesetImage } from '@/lib/core/print/typeset-image';
import type { Printout } from '@/lib/work/print/job';
import type { Printable } from '@/lib/work/print/printable';
import type { Design, PrintOptions } from '@/lib/work/sports';
import type { PrintApi } from './print.worker';

/** This pause lets the user finish typing a number or a seed. */
const SETTLE_MS = 200;

const printWorker = (): LazyWorker<PrintApi> =>
  new LazyWorker(() => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }));

const worker = printWorker();

/** Lets the worker load its code and fonts while the screen loads its own. The first job reports any failure. */
export function startPrintWorker(): void {
  worker.call((api) => api.warmUp()).catch(() => undefined);
}

/** Runs a job that has to go on when the preview's is canceled. */
export const inOwnWorker = <T>(ask: Ask<PrintApi, T>): Promise<T> => printWorker().callOnce(ask);

/** The PDF is made in the browser, so the design is sent nowhere. */
export function usePrintout(
  subject: Printable,
  options: PrintOptions,
  fonts: readonly Uint8Array[],
): QueryResult<Printout> {
  return useWorkerQuery(worker, {
    key: [subject, options, fonts],
    ask: (api) => api.print(subject, options, fonts),
    delayMs: SETTLE_MS,
  });
}

/** Sets a picture's text as the PDF has it. `fonts` are those that the user has added. */
export const typesetImage = async (
  picture: Picture,
  design: Design,
  fonts: readonly Uint8Array[],
): Promise<TypesetImage> =>
  needsTypesetting(picture) ? inOwnWorker((api) => api.image(picture, design, fonts)) : { picture, warnings: [] };

export function showWarnings(warnings: readonly string[]): void {
  if (warnings.length > 0) notify([...new Set(warnings)].join(' '));
}
