import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { libraryWorker } from '@/app/_store/library-worker';
import type { Picture } from '@/lib/core/drawing/shapes';
import { lowest } from '@/lib/core/numbers';
import type { Design } from '@/lib/work/sports';

interface SmallPictureProps {
  draw: () => Picture | Promise<Picture>;
  size: number;
  /** The picture's room is this many times as wide as high. */
  shape?: number;
}

/** Pictures take turns, so that each is a short task. This holds the way to paint each canvas that waits for its turn. */
const waiting = new Map<HTMLCanvasElement, () => Promise<void>>();
let isPainting = false;

/** Those in view come first, in the order of reading. */
function placeInLine(canvas: HTMLCanvasElement): number {
  const { left, top, bottom } = canvas.getBoundingClientRect();
  return (bottom < 0 ? innerHeight - bottom : top) + left / innerWidth;
}

async function paintWaiting(): Promise<void> {
  if (isPainting) return;
  isPainting = true;
  while (waiting.size > 0) {
    await new Promise(requestAnimationFrame);
    const canvas = lowest([...waiting.keys()], placeInLine);
    const paint = waiting.get(canvas);
    waiting.delete(canvas);
    // Work that has just been deleted cannot be drawn, and no screen depends on a small picture.
    await paint?.().catch(() => undefined);
  }
  isPainting = false;
}

function paintInTurn(canvas: HTMLCanvasElement, { draw, size }: SmallPictureProps, signal: AbortSignal): void {
  waiting.set(canvas, async () => {
    // All that paints stays out of the home screen's first script.
    const [{ paintFitted }, picture] = await Promise.all([import('@/app/_canvas/paint-fitted'), draw()]);
    await paintFitted(canvas, picture, 2 * size, signal);
  });
  signal.addEventListener('abort', () => waiting.delete(canvas));
  void paintWaiting();
}

/** Shows a picture in a square of `size` pixels. It is drawn when it comes near the view, and takes no memory while it is far. */
export function SmallPicture({ draw, size, shape = 1 }: SmallPictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    let drawing = new AbortController();
    const follow = (entries: IntersectionObserverEntry[]): void => {
      drawing.abort();
      drawing = new AbortController();
      if (entries.at(-1)?.isIntersecting) paintInTurn(element, { draw, size }, drawing.signal);
      else [element.width, element.height] = [1, 1];
    };
    const observer = new IntersectionObserver(follow, { rootMargin: '50%' });
    observer.observe(element);
    return () => {
      drawing.abort();
      observer.disconnect();
    };
  }, [draw, size]);
  return <canvas ref={canvas} style={{ width: size, maxWidth: '100%', aspectRatio: shape, objectFit: 'contain' }} />;
}

export const drawThumbnail = (design: Design): Promise<Picture> =>
  libraryWorker.call((api) => api.drawThumbnail(design));

export function Thumbnail({ design, size }: { design: Design; size: number }): ReactNode {
  const draw = useCallback(() => drawThumbnail(design), [design]);
  return <SmallPicture draw={draw} size={size} />;
}
