import type { PrintContext } from '../../core/print/page';
import type { MapPalette } from '../drawing/palette';
import type { Lesson } from '../teaching/lesson';

/** What the pages of a course are made with. The features are those of all its sheets. */
export interface CourseContext extends PrintContext, Lesson {
  readonly palette: MapPalette;
}
