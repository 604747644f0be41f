import { unwrap } from '../../lib/core/file/problem';
import { parseCourse } from '../../lib/golf/course/read';
import { readProjectText } from '../unit/support';

/** These bundled courses have 18 holes on six loose sheets. */
export const SIX_SHEETS = ['linden-park', 'ibex-heights'].map((name) =>
  unwrap(parseCourse(readProjectText(`courses/${name}.course.json`))),
);
