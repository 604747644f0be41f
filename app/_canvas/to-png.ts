import type { Picture } from '@/lib/core/drawing/shapes';
import { loadAssets } from './assets';
import { paintShapes } from './paint-canvas';

/** The picture is in pixels. */
export async function toPng({ width, height, shapes }: Picture): Promise<Uint8Array<ArrayBuffer>> {
  await loadAssets(shapes);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paintShapes(canvas.getContext('2d') as CanvasRenderingContext2D, shapes);
  return pngOf(canvas);
}

/** The canvas is used up. */
export async function pngOf(canvas: HTMLCanvasElement): Promise<Uint8Array<ArrayBuffer>> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  // Tablets limit the total size of all canvases.
  canvas.width = 0;
  if (!png) throw new Error('The picture is too large for this browser.');
  return new Uint8Array(await png.arrayBuffer());
}
