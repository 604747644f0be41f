import { readFile } from 'node:fs/promises';
import { type FontFiles, loadFonts } from '../core/print/fonts';

/** The built app lies beside the bundle that this file becomes part of. */
export const APP_FOLDER = new URL('app/', import.meta.url);

let fonts: FontFiles | undefined;

export async function bundledFonts(): Promise<FontFiles> {
  fonts ??= {
    ...(await loadFonts((path) => readFile(new URL(`public/fonts/${path}`, APP_FOLDER)))),
    locales: [new Intl.Segmenter().resolvedOptions().locale],
  };
  return fonts;
}
