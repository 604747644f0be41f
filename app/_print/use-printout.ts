import { proxy } from 'comlink';
import { Mutex } from 'es-toolkit';
import { useMemo, useState } from 'react';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import type { Size } from '@/lib/core/geometry/plane';
import type { Printout } from '@/lib/work/print/job';
import type { PrintRequest } from './print.worker';
import { printWorker } from './print-worker';

/** This pause lets the user finish typing a number or a seed. */
const SETTLE_MS = 200;

/** Gives null if the page is no longer wanted when its turn comes. */
export type PagePainter = (index: number, pixelsPerMm: number, signal: AbortSignal) => Promise<ImageBitmap | null>;

/** Pages take turns here and not in the worker, so that those that were only scrolled past are never painted. */
function pagePainter(): PagePainter {
  const turn = new Mutex();
  return async (index, pixelsPerMm, signal) => {
    await turn.acquire();
    try {
      return signal.aborted ? null : await printWorker.call((api) => api.paint(index, pixelsPerMm));
    } finally {
      turn.release();
    }
  };
}

export interface PrintState {
  /** These are the pages of the last layout, which stay on show until the next one arrives. */
  readonly sizes: readonly Size[];
  /** This is null until the present request is laid out. */
  readonly paint: PagePainter | null;
  /** This is the PDF for the present request, once it has been written. */
  readonly printout?: Printout;
  readonly warnings: readonly string[];
  readonly problems: readonly string[];
  readonly failure: string | null;
  /** This share of the PDF is written. It is null unless the worker is at it. */
  readonly progress: number | null;
  readonly isCanceled: boolean;
  readonly cancel: () => void;
  readonly restart: () => void;
}

const NO_PAGES: readonly Size[] = [];

/** Lays out the pages, which is all that a preview needs, and then writes the PDF. The design is sent nowhere. */
export function usePrintout({ subject, options, fonts }: PrintRequest): PrintState {
  const request = useMemo(() => ({ subject, options, fonts }), [subject, options, fonts]);
  const [canceled, setCanceled] = useState<PrintRequest | null>(null);
  const isCanceled = canceled === request;
  const layout = useWorkerQuery(printWorker, {
    key: [request],
    ask: isCanceled ? null : (api) => api.layOut(request),
    delayMs: SETTLE_MS,
  });
  const [ended, setEnded] = useState<readonly Size[]>();
  // Canceling ends the worker, and with it the layout that it holds.
  const laidOut = layout.answer === ended ? undefined : layout.answer;
  const pdf = useWorkerQuery(printWorker, {
    key: [laidOut],
    ask: laidOut ? (api, onProgress) => api.write(subject, proxy(onProgress)) : null,
  });
  const paint = useMemo(() => (laidOut ? pagePainter() : null), [laidOut]);
  const failure = layout.failure ?? pdf.failure;
  const hasFailed = (!layout.isStale && layout.failure !== null) || (!pdf.isStale && pdf.failure !== null);
  return {
    sizes: (failure === null && layout.latest) || NO_PAGES,
    paint,
    printout: pdf.answer,
    warnings: (failure === null && pdf.latest?.warnings) || [],
    problems: pdf.latest?.problems ?? [],
    failure,
    progress: pdf.answer || hasFailed || isCanceled ? null : (pdf.progress ?? 0),
    isCanceled,
    cancel() {
      setCanceled(request);
      setEnded(layout.answer);
    },
    restart: () => setCanceled(null),
  };
}
