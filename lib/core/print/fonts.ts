import { cachedLoad } from '../cache';
import { FONT_FACES, FONT_NAMES, type FontName } from '../drawing/font-faces';
import { type FallbackIndex, readIndex } from './fallback-index';

/** The bytes of the fonts that every job has, and the way to those that only some need. */
export interface FontFiles extends Record<FontName, Uint8Array> {
  /** Fonts that the user has added. */
  readonly extra?: readonly Uint8Array[];
  /** The user's languages decide between the Chinese, Japanese and Korean forms of a character. */
  readonly locales?: readonly string[];
  readonly read: (path: string) => Promise<Uint8Array>;
  readonly readIndex: () => Promise<FallbackIndex>;
}

/** Loads the bundled fonts from wherever the caller keeps them. */
export async function loadFonts(read: (path: string) => Promise<Uint8Array>): Promise<FontFiles> {
  const faces = await Promise.all(FONT_NAMES.map(async (name) => [name, await read(FONT_FACES[name].file)]));
  return { ...Object.fromEntries(faces), read: cachedLoad(read), readIndex: cachedLoad(() => readIndex(read)) };
}
