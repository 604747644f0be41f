/** Fonts and pictures. A canvas does not redraw when one arrives, so it has to wait for them, or paint again. */
import { loadFallbackFor } from '@/app/_ui/fallback-fonts';
import { cssFont, type FontName, hasBoldFallback } from '@/lib/core/drawing/faces';
import { leavesOf, type Shape } from '@/lib/core/drawing/shapes';
import type { Raster } from '@/lib/core/file/raster';

const loadedFonts = new Set<FontName>();

async function loadFont(name: FontName): Promise<void> {
  await document.fonts.load(cssFont(name, '1em', 'sans-serif')).catch(() => undefined);
  loadedFonts.add(name);
}

/** Those of every map and board. */
export const loadCanvasFonts = (): Promise<unknown> => Promise.all([loadFont('body'), loadFont('bold')]);

/** Null for one that is damaged. */
const images = new WeakMap<Raster, HTMLImageElement | null>();

export const decodedImage = (raster: Raster): HTMLImageElement | null => images.get(raster) ?? null;

async function loadImage(raster: Raster): Promise<void> {
  const image = Object.assign(new Image(), { src: raster.source });
  images.set(
    raster,
    await image.decode().then(
      () => image,
      () => null,
    ),
  );
}

/** Loads what some shapes need. Null if all of it is there already. */
export function loadAssets(shapes: readonly Shape[]): Promise<unknown> | null {
  const leaves = leavesOf(shapes);
  const texts = leaves.filter((shape) => shape.kind === 'text');
  const fonts = new Set(texts.map(({ font = 'body' }) => font));
  const rasters = new Set(leaves.flatMap((shape) => (shape.kind === 'image' ? shape.raster : [])));
  const loading = [
    ...[...fonts].filter((name) => !loadedFonts.has(name)).map(loadFont),
    ...texts.flatMap(({ text, font = 'body' }) => loadFallbackFor(text, hasBoldFallback(font))),
    ...[...rasters].filter((raster) => !images.has(raster)).map(loadImage),
  ];
  return loading.length > 0 ? Promise.all(loading) : null;
}
