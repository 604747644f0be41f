import { expose } from 'comlink';
import { fetchFont } from '@/app/_ui/fetch-font';
import type { Picture } from '@/lib/core/drawing/shapes';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import { type TypesetImage, typesetCard, typesetImage } from '@/lib/core/print/typeset-image';
import type { Design } from '@/lib/design/design';
import { type Printout, planPrint } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';
import type { Printable } from '@/lib/design/print/printable';
import { type ShopFiles, shopFiles } from '@/lib/design/print/shop';
import type { Course } from '@/lib/golf/course/course';

let bundled: Promise<FontFiles> | undefined;

async function fontsWith(extra: readonly Uint8Array[] = []): Promise<FontFiles> {
  bundled ??= loadFonts(fetchFont).catch((error: unknown) => {
    // The next job tries again.
    bundled = undefined;
    throw error;
  });
  return { ...(await bundled), extra, locales: navigator.languages };
}

const api = {
  loadFonts: async (): Promise<void> => void (await fontsWith()),
  print: async (subject: Printable, options: PrintOptions, extra: readonly Uint8Array[]): Promise<Printout> =>
    (await planPrint(subject, options, await fontsWith(extra))).write(),
  shop: async (subject: Printable, options: PrintOptions, extra: readonly Uint8Array[]): Promise<ShopFiles> =>
    shopFiles(subject, options, await fontsWith(extra)),
  image: async (picture: Picture, design: Design, extra: readonly Uint8Array[]): Promise<TypesetImage> =>
    typesetImage(picture, design, { ...(await fontsWith(extra)), viewerHasFonts: true }),
  card: async (course: Course, options: PrintOptions, extra: readonly Uint8Array[]): Promise<TypesetImage> =>
    typesetCard(course, options, { ...(await fontsWith(extra)), viewerHasFonts: true }),
};

export type PrintApi = typeof api;

expose(api);
