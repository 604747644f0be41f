import { expose, transfer } from 'comlink';
import { delay, throttle } from 'es-toolkit';
import { scaled } from '@/lib/core/drawing/shapes';
import { titleOf } from '@/lib/core/file/about';
import type { Size } from '@/lib/core/geometry/plane';
import type { PrintJob, Printout } from '@/lib/work/print/job';
import { describeProblems, designsIn, type Printable } from '@/lib/work/print/printable';
import type { PrintOptions } from '@/lib/work/sports';
import { paintOffscreen } from './offscreen';
import { fontsWith } from './worker-fonts';

export interface PrintRequest {
  readonly subject: Printable;
  readonly options: PrintOptions;
  /** The user has added these. */
  readonly fonts: readonly Uint8Array[];
}

export interface CheckedPrintout extends Printout {
  /** These are the design problems of what is printed. */
  readonly problems: readonly string[];
}

/** The PDF waits this long, in which the screen asks for the pages that it shows. So those come first. */
const HEAD_START_MS = 80;

const PROGRESS_EVERY_MS = 150;

/** The code is loaded while the fonts are on their way. */
const loadPrinting = (fonts?: PrintRequest['fonts']) => Promise.all([fontsWith(fonts), import('@/lib/work/print/job')]);

/** `paint` and `write` work on the job that was laid out last. */
let job: PrintJob;

const api = {
  warmUp: async (): Promise<void> => void (await loadPrinting()),

  async layOut({ subject, options, fonts }: PrintRequest): Promise<readonly Size[]> {
    const [files, { planPrint }] = await loadPrinting(fonts);
    job = await planPrint(subject, options, files);
    return job.sizes;
  },

  async paint(index: number, pixelsPerMm: number): Promise<ImageBitmap> {
    const canvas = await paintOffscreen(scaled(await job.pictureOf(job.pages[index]), pixelsPerMm));
    const bitmap = canvas.transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },

  async write(subject: Printable, onProgress: (share: number) => void): Promise<CheckedPrintout> {
    await delay(HEAD_START_MS);
    const printout = await job.write(throttle((share: number) => onProgress(share), PROGRESS_EVERY_MS));
    const problems = await describeProblems(designsIn(subject), designsIn(subject).map(titleOf));
    return transfer({ ...printout, problems }, [printout.pdf.buffer]);
  },
};

export type PrintApi = typeof api;

expose(api);
