import { expose } from 'comlink';
import type { Picture } from '@/lib/core/drawing/shapes';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import { Typesetter } from '@/lib/core/print/typesetter';
import { cardImage } from '@/lib/design/print/card-image';
import { type Printout, planPrint } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';
import type { Printable } from '@/lib/design/print/printable';
import { type ShopFiles, shopFiles } from '@/lib/design/print/shop';
import type { Course } from '@/lib/golf/course/course';
import { fetchFont } from './fetch-font';

let bundled: Promise<FontFiles> | undefined;

async function fontsWith(extra: readonly Uint8Array[] = []): Promise<FontFiles> {
  bundled ??= loadFonts(fetchFont).catch((error: unknown) => {
    // The next job tries again.
    bundled = undefined;
    throw error;
  });
  return { ...(await bundled), extra };
}

const api = {
  loadFonts: async (): Promise<void> => void (await fontsWith()),
  print: async (subject: Printable, options: PrintOptions, extra: readonly Uint8Array[]): Promise<Printout> =>
    planPrint(subject, options, await fontsWith(extra)).write(),
  shop: async (subject: Printable, options: PrintOptions, extra: readonly Uint8Array[]): Promise<ShopFiles> =>
    shopFiles(subject, options, await fontsWith(extra)),
  card: async (course: Course, options: PrintOptions): Promise<Picture> =>
    cardImage(course, options, new Typesetter(await fontsWith())),
};

export type PrintApi = typeof api;

expose(api);
