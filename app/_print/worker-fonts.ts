import { fetchFont } from '@/app/_ui/fetch-bytes';
import { cachedLoad } from '@/lib/core/cache';
import { loadFonts } from '@/lib/core/print/fonts';
import type { ImageFonts } from '@/lib/core/print/typeset-image';

const loadBundledFonts = cachedLoad(() => loadFonts(fetchFont));

/** `extra` are the fonts that the user has added. */
export const fontsWith = async (extra: readonly Uint8Array[] = []): Promise<ImageFonts> => ({
  ...(await loadBundledFonts()),
  extra,
  locales: navigator.languages,
  viewerHasFonts: true,
});
