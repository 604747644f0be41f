import { type ReactNode, useEffect, useRef } from 'react';
import { tag } from '@/app/_stage/marks';
import { paintShapes } from '@/app/_stage/paint-canvas';
import { type Picture, scaled } from '@/lib/core/drawing/shapes';
import { scaleToFit } from '@/lib/core/geometry/plane';
import { centerOf } from '@/lib/core/hex/positions';
import { boardPicture } from '@/lib/darts/drawing/board';
import type { Design } from '@/lib/design/design';
import { type Course, holesOf } from '@/lib/golf/course/course';
import { drawThumbnail } from '@/lib/golf/drawing/map';
import { MAP_PALETTES } from '@/lib/golf/drawing/palette';

/** In hexes: large enough to read when a whole sheet is a few inches wide. */
const NUMBER_SIZE = 1.8;

function sheetPicture(course: Course, sheetIndex: number, isNumbered: boolean): Picture {
  const picture = drawThumbnail(course.sheets[sheetIndex], MAP_PALETTES.color);
  if (!isNumbered) return picture;
  const numbers = holesOf(course)
    .filter((each) => each.sheetIndex === sheetIndex)
    .flatMap(({ number, hole }) =>
      hole.tees.slice(0, 1).flatMap((tee) => tag(`${number}`, centerOf(tee), NUMBER_SIZE)),
    );
  return { ...picture, shapes: [...picture.shapes, ...numbers] };
}

/** A small picture that fits a square of `size` pixels. It is drawn when it first scrolls into view. */
export function Thumbnail({
  design,
  sheetIndex = 0,
  isNumbered = false,
  size,
}: {
  design: Design;
  sheetIndex?: number;
  /** Puts each hole's number on its tee. */
  isNumbered?: boolean;
  size: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      const whole =
        design.kind === 'board' ? boardPicture(design, 'color') : sheetPicture(design, sheetIndex, isNumbered);
      const picture = scaled(whole, scaleToFit(whole, { width: size * 2, height: size * 2 }));
      [element.width, element.height] = [Math.ceil(picture.width), Math.ceil(picture.height)];
      paintShapes(element.getContext('2d') as CanvasRenderingContext2D, picture.shapes);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [design, sheetIndex, isNumbered, size]);
  return <canvas ref={canvas} style={{ width: size, maxWidth: '100%', aspectRatio: 1, objectFit: 'contain' }} />;
}
