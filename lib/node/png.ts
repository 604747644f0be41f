import { fileURLToPath } from 'node:url';
import { constants } from 'node:zlib';
import loadCanvasKit, { type Surface } from 'canvaskit-wasm';
import { PNG } from 'pngjs';
import { leavesOf, type Picture } from '../core/drawing/shapes';
import { inWholePixels } from '../core/print/image';
import { SkiaPainter } from './skia-painter';

const BYTES_PER_PIXEL = 4;

/** Flat colors pack best unfiltered. Skia's own encoder tries every filter, which takes longer than the painting. */
const PACKING = { filterType: 0, deflateLevel: 3, deflateStrategy: constants.Z_DEFAULT_STRATEGY };

/** Skia paints far faster with colors that are multiplied by their alpha, but a PNG has them plain. */
function withPlainColors(rgba: Uint8Array): Uint8Array {
  for (let at = 0; at < rgba.length; at += BYTES_PER_PIXEL) {
    const alpha = rgba[at + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) rgba[channel] = Math.round((255 * rgba[channel]) / alpha);
  }
  return rgba;
}

/** The picture is in pixels, and its text is outlines. `onProgress` is told the share of it that is painted. */
export async function toPng(picture: Picture, onProgress: (share: number) => void): Promise<Uint8Array> {
  // The WebAssembly lies beside the bundle.
  const kit = await loadCanvasKit({ locateFile: (name) => fileURLToPath(new URL(name, import.meta.url)) });
  const { width, height } = inWholePixels(picture);
  const pixels = kit.Malloc(Uint8Array, BYTES_PER_PIXEL * width * height);
  const format = {
    width,
    height,
    colorType: kit.ColorType.RGBA_8888,
    alphaType: kit.AlphaType.Premul,
    colorSpace: kit.ColorSpace.SRGB,
  };
  const canvas = (kit.MakeRasterDirectSurface(format, pixels, BYTES_PER_PIXEL * width) as Surface).getCanvas();
  canvas.clear(kit.TRANSPARENT);
  const leaves = leavesOf(picture.shapes).length;
  let painted = 0;
  new SkiaPainter(kit, canvas, () => onProgress(++painted / leaves)).paint(picture.shapes);
  // pngjs reads no more of a picture than these, though its types ask for a whole one.
  return PNG.sync.write({ width, height, data: withPlainColors(pixels.toTypedArray() as Uint8Array) } as PNG, PACKING);
}
