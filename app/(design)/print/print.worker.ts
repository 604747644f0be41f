import { expose } from 'comlink';
import { type FontFiles, loadFonts } from '@/lib/core/print/fonts';
import type { Design } from '@/lib/design/design';
import { type Printout, planPrint } from '@/lib/design/print/job';
import type { PrintOptions } from '@/lib/design/print/options';

/** An error page must not be kept as a font. */
async function fetchFont(name: string): Promise<Uint8Array> {
  const response = await fetch(new URL(`/fonts/${name}`, location.origin)).catch(() => null);
  if (response?.status !== 200 || response.headers.get('Content-Type')?.includes('html'))
    throw new Error('The fonts could not be loaded. Check the connection, and reload the page.');
  return new Uint8Array(await response.arrayBuffer());
}

let fonts: FontFiles | undefined;

const api = {
  async print(design: Design, options: PrintOptions, extra: readonly Uint8Array[]): Promise<Printout> {
    fonts ??= await loadFonts(fetchFont);
    return planPrint(design, options, { ...fonts, extra }).write();
  },
};

export type PrintApi = typeof api;

expose(api);
