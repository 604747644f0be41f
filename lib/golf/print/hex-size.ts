import { inEnglish } from '../../core/language/catalog';
import { ROUGH_MEASURE } from '../../core/print/measure';
import { PAGE_OPTIONS } from '../../core/print/options';
import type { PaperName } from '../../core/print/paper';
import { contextFor } from '../../core/print/setup';
import type { Course } from '../course/course';
import { pagesOf } from '../course/pages';
import { courseContext } from './context';
import { Layouts } from './layouts';
import { COURSE_OPTIONS } from './options';
import { PlayAreas } from './play-areas';

/** Estimates how large the hexes of each page of a sheet print by default. It lays out the real pages, but needs no fonts, so an editor can show it. */
export function estimateHexMm(course: Course, sheetIndex: number, paper: PaperName): number[] {
  const options = { ...PAGE_OPTIONS.defaults, ...COURSE_OPTIONS.defaults };
  const setup = { options: { ...options, paper }, type: ROUGH_MEASURE, say: inEnglish, warn: (): void => undefined };
  const shared = contextFor(setup, course);
  const context = courseContext(shared, course, options);
  const layouts = new Layouts(context, course, options, new PlayAreas(context, course, options), shared.paper);
  return pagesOf(course.sheets[sheetIndex]).map(
    (sheet, pageIndex) => layouts.wholePage({ sheet, sheetIndex, pageIndex }).hexMm,
  );
}
