import { expose } from 'comlink';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import type { Design } from '@/lib/design/design';
import { type Printout, planPrint } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';

const fetchFont = async (name: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(new URL(`/fonts/${name}`, location.origin))).arrayBuffer());

let fonts: FontFiles | undefined;

const api = {
  async print(design: Design, options: PrintOptions, extra: readonly Uint8Array[]): Promise<Printout> {
    fonts ??= await loadFonts(fetchFont);
    return planPrint(design, options, { ...fonts, extra }).write();
  },
};

export type PrintApi = typeof api;

expose(api);
