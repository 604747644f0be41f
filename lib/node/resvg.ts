import { readFile } from 'node:fs/promises';
import { once } from 'es-toolkit';

/** resvg is loaded when it is first needed. Its WebAssembly lies beside the bundle, and may be started only once. */
export const loadResvg = once(async () => {
  const resvg = await import('@resvg/resvg-wasm');
  await resvg.initWasm(readFile(new URL('resvg.wasm', import.meta.url)));
  return resvg;
});
