import { expose } from 'comlink';
import type { Design } from '@/lib/design/design';
import type { PrintOptions } from '@/lib/print/options';
import { type Printout, planPrint } from '@/lib/print/print';
import { loadFonts } from '@/lib/print/typesetter';

const fetchFont = async (name: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(new URL(`/fonts/${name}`, location.origin))).arrayBuffer());

const api = {
  print: async (design: Design, options: PrintOptions, extra: readonly Uint8Array[]): Promise<Printout> =>
    planPrint(design, options, { ...(await loadFonts(fetchFont)), extra }).write(),
};

export type PrintApi = typeof api;

expose(api);
