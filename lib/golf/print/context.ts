import type { PrintContext } from '../../core/print/page';
import type { MapPalette } from '../drawing/palette';
import type { Rules } from '../rules/rulebook';

/** What the pages of a course are made with. */
export interface CourseContext extends PrintContext {
  readonly palette: MapPalette;
  readonly rules: Rules;
}
