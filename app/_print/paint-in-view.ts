import { longerSideOf, type Size } from '@/lib/core/geometry/plane';
import type { PagePainter } from './use-printout';

/** Twice the shown size looks smooth, where a browser that scales down further drops thin lines. */
const OVERSAMPLING = 2;
const LONGEST_SIDE_PX = 2400;

/**
 * Paints the canvases in a scrolling box, which has one for each size. A canvas holds pixels only while it is near the
 * screen, so that a poster of many pages fits in a tablet's memory. Returns a function that ends this.
 */
export function paintInView(
  box: HTMLElement,
  sizes: readonly Size[],
  paint: PagePainter,
  onFailure: () => void,
): () => void {
  const canvases = [...box.querySelectorAll('canvas')];
  const wanted = new Map<HTMLCanvasElement, AbortController>();
  const show = async (canvas: HTMLCanvasElement, widthPx: number): Promise<void> => {
    const index = canvases.indexOf(canvas);
    const size = sizes[index];
    const wish = new AbortController();
    wanted.set(canvas, wish);
    const pixelsPerMm = Math.min((OVERSAMPLING * widthPx) / size.width, LONGEST_SIDE_PX / longerSideOf(size));
    const bitmap = await paint(index, pixelsPerMm, wish.signal);
    if (bitmap && !wish.signal.aborted) {
      [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
      canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    }
    bitmap?.close();
  };
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting, boundingClientRect } of entries) {
        const canvas = target as HTMLCanvasElement;
        wanted.get(canvas)?.abort();
        if (isIntersecting) show(canvas, boundingClientRect.width).catch(onFailure);
        else if (canvas.width > 0) [canvas.width, canvas.height] = [0, 0];
      }
    },
    { root: box, rootMargin: '50%' },
  );
  for (const canvas of canvases) observer.observe(canvas);
  return () => {
    observer.disconnect();
    for (const wish of wanted.values()) wish.abort();
  };
}
