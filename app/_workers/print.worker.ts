import { expose } from 'comlink';
import type { Design } from '@/lib/design/design';
import { type FontFiles, loadFonts } from '@/lib/print/fonts';
import type { PrintOptions } from '@/lib/print/options';
import { type Printout, planPrint } from '@/lib/print/print';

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
