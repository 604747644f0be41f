import { type ReactNode, useCallback } from 'react';
import { tag } from '@/app/_canvas/marks';
import { SmallPicture } from '@/app/_shell/Thumbnail';
import type { Shape } from '@/lib/core/drawing/shapes';
import { centerOf } from '@/lib/core/hex/positions';
import type { Course } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { drawThumbnail } from '@/lib/golf/drawing/map';

const PICTURE_PX = 260;

/** A number is this many hexes high, to be read when a whole sheet is a few inches wide. */
const NUMBER_SIZE = 1.8;

const numbersOn = (course: Course, sheetIndex: number): Shape[] =>
  holesOf(course)
    .filter((each) => each.sheetIndex === sheetIndex)
    .flatMap(({ number, hole }) =>
      hole.tees.slice(0, 1).flatMap((tee) => tag(`${number}`, centerOf(tee), NUMBER_SIZE)),
    );

interface SheetPictureProps {
  course: Course;
  sheetIndex: number;
  /** Puts each hole's number on its tee. */
  isNumbered?: boolean;
}

export function SheetPicture({ course, sheetIndex, isNumbered }: SheetPictureProps): ReactNode {
  const draw = useCallback(() => {
    const map = drawThumbnail(course.sheets[sheetIndex], course, 'color');
    return isNumbered ? { ...map, shapes: [...map.shapes, ...numbersOn(course, sheetIndex)] } : map;
  }, [course, sheetIndex, isNumbered]);
  return <SmallPicture draw={draw} size={PICTURE_PX} />;
}
