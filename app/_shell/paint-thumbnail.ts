import { loadAssets } from '@/app/_stage/assets';
import { tag } from '@/app/_stage/marks';
import { paintShapes } from '@/app/_stage/paint-canvas';
import { fitted, type Shape } from '@/lib/core/drawing/shapes';
import { centerOf } from '@/lib/core/hex/positions';
import type { Design } from '@/lib/design/design';
import { thumbnailOf } from '@/lib/design/thumbnail';
import { type Course, holesOf } from '@/lib/golf/course/course';

/** In hexes: large enough to read when a whole sheet is a few inches wide. */
const NUMBER_SIZE = 1.8;

const numbersOn = (course: Course, sheetIndex: number): Shape[] =>
  holesOf(course)
    .filter((each) => each.sheetIndex === sheetIndex)
    .flatMap(({ number, hole }) =>
      hole.tees.slice(0, 1).flatMap((tee) => tag(`${number}`, centerOf(tee), NUMBER_SIZE)),
    );

interface Subject {
  readonly design: Design;
  readonly sheetIndex: number;
  readonly isNumbered: boolean;
  readonly size: number;
}

export async function paintThumbnail(
  canvas: HTMLCanvasElement,
  { design, sheetIndex, isNumbered, size }: Subject,
  signal: AbortSignal,
): Promise<void> {
  const whole = thumbnailOf(design, 'color', sheetIndex);
  const numbers = isNumbered && design.kind === 'course' ? numbersOn(design, sheetIndex) : [];
  const { width, height, shapes } = fitted(
    { ...whole, shapes: [...whole.shapes, ...numbers] },
    { width: size * 2, height: size * 2 },
  );
  await loadAssets(shapes);
  if (signal.aborted) return;
  [canvas.width, canvas.height] = [Math.ceil(width), Math.ceil(height)];
  paintShapes(canvas.getContext('2d') as CanvasRenderingContext2D, shapes);
}
