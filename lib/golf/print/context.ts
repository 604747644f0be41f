import type { PrintContext } from '../../core/print/page';
import type { MapPalette } from '../drawing/palette';

/** What the pages of a course are made with. */
export interface CourseContext extends PrintContext {
  readonly palette: MapPalette;
}
