import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import type { Picture } from '@/lib/core/drawing/shapes';
import { type Design, sportOf } from '@/lib/work/sports';

interface SmallPictureProps {
  draw: () => Picture | Promise<Picture>;
  size: number;
  /** The picture's room is this many times as wide as high. */
  shape?: number;
}

/** Shows a picture in a square of `size` pixels. It is drawn when it first scrolls into view. */
export function SmallPicture({ draw, size, shape = 1 }: SmallPictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const drawing = new AbortController();
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // All that paints stays out of the home screen's first script.
      const [{ paintFitted }, picture] = await Promise.all([import('@/app/_canvas/paint-fitted'), draw()]);
      await paintFitted(element, picture, 2 * size, drawing.signal);
    });
    observer.observe(element);
    return () => {
      drawing.abort();
      observer.disconnect();
    };
  }, [draw, size]);
  return <canvas ref={canvas} style={{ width: size, maxWidth: '100%', aspectRatio: shape, objectFit: 'contain' }} />;
}

export function Thumbnail({ design, size }: { design: Design; size: number }): ReactNode {
  return (
    <SmallPicture draw={useCallback(() => sportOf(design).drawThumbnail(design, 'color'), [design])} size={size} />
  );
}
