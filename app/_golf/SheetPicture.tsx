import { type ReactNode, useCallback } from 'react';
import { tag } from '@/app/_canvas/marks';
import { drawThumbnail, SmallPicture } from '@/app/_shell/Thumbnail';
import type { Shape } from '@/lib/core/drawing/shapes';
import { boxOfBlock, centerOf } from '@/lib/core/hex/positions';
import type { Course } from '@/lib/golf/course/course';
import { holesOf } from '@/lib/golf/course/holes-of-course';

const PICTURE_PX = 260;

/** A number is this many pixels high, however large the sheet. */
const NUMBER_PX = 14;

const numbersOn = (course: Course, sheetIndex: number, height: number): Shape[] =>
  holesOf(course)
    .filter((each) => each.sheetIndex === sheetIndex)
    .flatMap(({ number, hole }) => hole.tees.slice(0, 1).flatMap((tee) => tag(`${number}`, centerOf(tee), height)));

interface SheetPictureProps {
  course: Course;
  sheetIndex: number;
  /** Puts each hole's number on its tee. */
  isNumbered?: boolean;
  /** The picture is this many pixels wide, and then takes the shape of its sheet. Otherwise it is a small square. */
  size?: number;
}

export function SheetPicture({ course, sheetIndex, isNumbered, size }: SheetPictureProps): ReactNode {
  const { width, height } = boxOfBlock(course.sheets[sheetIndex]);
  const numberHeight = NUMBER_PX * (size ? width / size : Math.max(width, height) / PICTURE_PX);
  const draw = useCallback(async () => {
    const map = await drawThumbnail({ ...course, plan: undefined, sheets: [course.sheets[sheetIndex]] });
    return isNumbered ? { ...map, shapes: [...map.shapes, ...numbersOn(course, sheetIndex, numberHeight)] } : map;
  }, [course, sheetIndex, isNumbered, numberHeight]);
  return <SmallPicture draw={draw} size={size ?? PICTURE_PX} shape={size ? width / height : 1} />;
}
