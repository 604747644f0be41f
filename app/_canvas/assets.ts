/** A canvas does not redraw when a font or a picture arrives, so it has to wait for them, or paint again. */
import { fallbackFamilies, loadFallbackFor } from '@/app/_ui/fallback-fonts';
import { cssFont, type FontName, hasBoldFallback } from '@/lib/core/drawing/font-faces';
import { leavesOf, type Shape } from '@/lib/core/drawing/shapes';
import type { Raster } from '@/lib/core/file/raster';
import type { CanvasAssets } from './paint-canvas';

const loadedFonts = new Set<FontName>();

async function loadFont(name: FontName): Promise<void> {
  await document.fonts.load(cssFont(name, '1em', 'sans-serif')).catch(() => undefined);
  loadedFonts.add(name);
}

/** Loads the fonts that every map and board uses. */
export const loadCanvasFonts = (): Promise<unknown> => Promise.all([loadFont('body'), loadFont('bold')]);

/** A damaged picture is stored as null. */
const images = new WeakMap<Raster, HTMLImageElement | null>();

export const PAGE_ASSETS: CanvasAssets = {
  familiesFor: fallbackFamilies,
  imageOf: (raster) => images.get(raster) ?? null,
};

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

/** Loads the fonts and pictures of some shapes. Returns null if all are there already. */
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
