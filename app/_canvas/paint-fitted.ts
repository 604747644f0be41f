import { fitted, type Picture } from '@/lib/core/drawing/shapes';
import { loadAssets, PAGE_ASSETS } from './assets';
import { paintShapes } from './paint-canvas';

/** Paints a picture as large as fits a square of `size` pixels, unless it is no longer wanted by then. */
export async function paintFitted(
  canvas: HTMLCanvasElement,
  picture: Picture,
  size: number,
  signal: AbortSignal,
): Promise<void> {
  const { width, height, shapes } = fitted(picture, { width: size, height: size });
  await loadAssets(shapes);
  if (signal.aborted) return;
  [canvas.width, canvas.height] = [Math.ceil(width), Math.ceil(height)];
  paintShapes(canvas.getContext('2d') as CanvasRenderingContext2D, shapes, PAGE_ASSETS);
}
