/** Paints pictures in a worker, where the page does not have to wait for it. */
import { paintShapes } from '@/app/_canvas/paint-canvas';
import { fontPath } from '@/app/_ui/font-faces';
import { cachedLoad } from '@/lib/core/cache';
import { cssStyleOf, FONT_FACES, type FontName } from '@/lib/core/drawing/font-faces';
import { leavesOf, type Picture } from '@/lib/core/drawing/shapes';
import { bytesOf, type Raster } from '@/lib/core/file/raster';
import { inWholePixels } from '@/lib/core/print/image';

/** The types are those of a page, which has its fonts in the document. */
declare const self: FontFaceSource;

const declareFont = cachedLoad(async (name) => {
  const [{ family, file }, { slant, weight }] = [FONT_FACES[name as FontName], cssStyleOf(name as FontName)];
  const face = new FontFace(family, `url(${new URL(fontPath(file), location.origin)})`, {
    style: slant,
    weight: String(weight),
  });
  self.fonts.add(await face.load());
});

/** A damaged picture is null. */
const decoded = async (raster: Raster): Promise<[Raster, ImageBitmap | null]> => [
  raster,
  await createImageBitmap(new Blob([bytesOf(raster)])).catch(() => null),
];

const TOO_LARGE = 'The picture is too large for this browser.';

/** The picture is in pixels. */
export async function paintOffscreen(picture: Picture): Promise<OffscreenCanvas> {
  const { shapes } = picture;
  const { width, height } = inWholePixels(picture);
  const leaves = leavesOf(shapes);
  const fonts = new Set(leaves.flatMap((shape) => (shape.kind === 'text' ? (shape.font ?? 'body') : [])));
  const rasters = new Set(leaves.flatMap((shape) => (shape.kind === 'image' ? shape.raster : [])));
  await Promise.all([...fonts].map(declareFont));
  const images = new Map(await Promise.all([...rasters].map(decoded)));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error(TOO_LARGE);
  paintShapes(context, shapes, { familiesFor: () => 'sans-serif', imageOf: (raster) => images.get(raster) ?? null });
  for (const image of images.values()) image?.close();
  return canvas;
}

/** The picture is in pixels. */
export async function toPng(picture: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = await paintOffscreen(picture);
  const png = await canvas.convertToBlob().catch(() => null);
  // Tablets limit the total size of all canvases.
  canvas.width = 0;
  if (!png) throw new Error(TOO_LARGE);
  return new Uint8Array(await png.arrayBuffer());
}
