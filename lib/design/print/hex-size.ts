import { PALETTES } from '../../core/drawing/palette';
import { refuse } from '../../core/file/problem';
import { inEnglish } from '../../core/language/catalog';
import { ROUGH_MEASURE } from '../../core/print/measure';
import type { PrintContext } from '../../core/print/page';
import { PAPERS, type PaperName } from '../../core/print/paper';
import type { Course } from '../../golf/course/course';
import { courseContext } from '../../golf/print/context';
import { Layouts } from '../../golf/print/layouts';
import { PlayAreas } from '../../golf/print/play-areas';
import { DEFAULT_PRINT_OPTIONS } from './options';

/** About how large a sheet's hexes print by default. It lays out the real page, but needs no fonts, so an editor can show it. */
export function estimateHexMm(course: Course, sheetIndex: number, paper: PaperName): number {
  const options = DEFAULT_PRINT_OPTIONS;
  const shared: PrintContext = {
    type: ROUGH_MEASURE,
    palette: PALETTES[options.style],
    paper: PAPERS[paper],
    say: inEnglish,
    title: course.name,
    credits: [],
    linkAt: () => refuse(''),
    warn: () => undefined,
  };
  const context = courseContext(shared, course, options);
  return new Layouts(context, course, options, new PlayAreas(context, course, options), shared.paper).sheetPage(
    sheetIndex,
  ).hexMm;
}
