import type { Style } from '../../core/drawing/palette';
import type { Picture } from '../../core/drawing/shapes';
import type { Course } from '../course/course';
import { drawThumbnail } from './map';
import { paletteOf } from './themes';

export const sheetThumbnail = (course: Course, sheetIndex: number, style: Style): Picture =>
  drawThumbnail(course.sheets[sheetIndex], paletteOf(course, style));
