import { expose } from 'comlink';
import { fetchFont } from '@/app/_ui/fetch-bytes';
import { cachedLoad } from '@/lib/core/cache';
import type { Picture } from '@/lib/core/drawing/shapes';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import { type TypesetImage, typesetImage } from '@/lib/core/print/typeset-image';
import { type Printout, planPrint } from '@/lib/work/print/job';
import type { Printable } from '@/lib/work/print/printable';
import { type ShopFiles, shopFiles } from '@/lib/work/print/shop';
import { ALL_SPORTS, type Design, type PrintOptions, sportOf } from '@/lib/work/sports';

const loadBundledFonts = cachedLoad(() => loadFonts(fetchFont));

const fontsWith = async (extra: readonly Uint8Array[] = []): Promise<FontFiles> => ({
  ...(await loadBundledFonts()),
  extra,
  locales: navigator.languages,
});

const api = {
  warmUp: async (): Promise<void> =>
    void (await Promise.all([fontsWith(), ...ALL_SPORTS.map((sport) => sport.loadPrinter())])),
  print: async (subject: Printable, options: PrintOptions, extra: readonly Uint8Array[]): Promise<Printout> =>
    (await planPrint(subject, options, await fontsWith(extra))).write(),
  shop: async (subject: Printable, options: PrintOptions, extra: readonly Uint8Array[]): Promise<ShopFiles> =>
    shopFiles(subject, options, await fontsWith(extra)),
  image: async (picture: Picture, design: Design, extra: readonly Uint8Array[]): Promise<TypesetImage> =>
    typesetImage(picture, design, { ...(await fontsWith(extra)), viewerHasFonts: true }),
  card: async (
    design: Design,
    options: PrintOptions,
    extra: readonly Uint8Array[],
  ): Promise<TypesetImage | undefined> =>
    (await sportOf(design).loadPrinter()).cardImage?.(design, options, {
      ...(await fontsWith(extra)),
      viewerHasFonts: true,
    }),
};

export type PrintApi = typeof api;

expose(api);
