import { readFile } from 'node:fs/promises';
import { type FontFiles, loadFonts } from '../core/print/fonts';

/** The built app, which lies beside the bundle that this file becomes part of. */
export const APP_FOLDER = new URL('app/', import.meta.url);

let fonts: FontFiles | undefined;

export async function bundledFonts(): Promise<FontFiles> {
  fonts ??= await loadFonts((name) => readFile(new URL(`public/fonts/${name}`, APP_FOLDER)));
  return fonts;
}
