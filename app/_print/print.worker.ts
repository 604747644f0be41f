import { expose, transfer } from 'comlink';
import { delay, throttle } from 'es-toolkit';
import { fitted, scaled } from '@/lib/core/drawing/shapes';
import type { Size } from '@/lib/core/geometry/plane';
import { type PrintJob, type Printout, planPrint } from '@/lib/work/print/job';
import type { Printable } from '@/lib/work/print/printable';
import { shopFiles } from '@/lib/work/print/shop';
import { ALL_SPORTS, type PrintOptions } from '@/lib/work/sports';
import { type MadeFile, zipFile } from './made-file';
import { paintOffscreen, toPng } from './offscreen';
import { fontsWith } from './worker-fonts';

export interface PrintRequest {
  readonly subject: Printable;
  readonly options: PrintOptions;
  /** The user has added these. */
  readonly fonts: readonly Uint8Array[];
}

type OnProgress = (share: number) => void;

/** The PDF waits this long, in which the screen asks for the pages that it shows. So those come first. */
const HEAD_START_MS = 80;

const PROGRESS_EVERY_MS = 150;

const SHOP_PREVIEW_PX = { width: 1200, height: 1200 };

/** `paint` and `write` work on the job that was laid out last. */
let job: PrintJob;

const api = {
  warmUp: async (): Promise<void> =>
    void (await Promise.all([fontsWith(), ...ALL_SPORTS.map((sport) => sport.loadPrinter())])),

  async layOut({ subject, options, fonts }: PrintRequest): Promise<readonly Size[]> {
    job = await planPrint(subject, options, await fontsWith(fonts));
    return job.sizes;
  },

  async paint(index: number, pixelsPerMm: number): Promise<ImageBitmap> {
    const canvas = await paintOffscreen(scaled(await job.pictureOf(job.pages[index]), pixelsPerMm));
    const bitmap = canvas.transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },

  async write(onProgress: OnProgress): Promise<Printout> {
    await delay(HEAD_START_MS);
    const printout = await job.write(throttle((share: number) => onProgress(share), PROGRESS_EVERY_MS));
    return transfer(printout, [printout.pdf.buffer]);
  },

  async shop({ subject, options, fonts }: PrintRequest, onProgress: OnProgress): Promise<MadeFile> {
    const { files, previews, warnings } = await shopFiles(subject, options, await fontsWith(fonts), onProgress);
    const all = { ...files };
    for (const [path, picture] of Object.entries(previews)) all[path] = await toPng(fitted(picture, SHOP_PREVIEW_PX));
    return zipFile(all, ['The zip is saved.', ...warnings.slice(0, 1)]);
  },
};

export type PrintApi = typeof api;

expose(api);
