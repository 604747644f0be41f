import { type ReactNode, useEffect, useRef } from 'react';
import { firstHoleNumber } from '@/lib/course/course';
import type { Design } from '@/lib/design/design';
import { boardPicture } from '@/lib/drawing/board';
import { drawThumbnail } from '@/lib/drawing/map';
import { PALETTES } from '@/lib/drawing/palette';
import { scaled } from '@/lib/drawing/shapes';
import { scaleToFit } from '@/lib/hex/plane';
import { paintShapes } from '../_stage/paint-canvas';

/** A small picture that fits a square of `size` pixels. It is drawn when it first scrolls into view. */
export function Thumbnail({
  design,
  sheetIndex = 0,
  size,
}: {
  design: Design;
  sheetIndex?: number;
  size: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      const whole =
        design.kind === 'board'
          ? boardPicture(design, 'color')
          : drawThumbnail(design.sheets[sheetIndex], firstHoleNumber(design, sheetIndex), PALETTES.color);
      const picture = scaled(whole, scaleToFit(whole, { width: size * 2, height: size * 2 }));
      [element.width, element.height] = [Math.ceil(picture.width), Math.ceil(picture.height)];
      paintShapes(element.getContext('2d') as CanvasRenderingContext2D, picture.shapes);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [design, sheetIndex, size]);
  return <canvas ref={canvas} style={{ width: size, maxWidth: '100%', aspectRatio: 1, objectFit: 'contain' }} />;
}
