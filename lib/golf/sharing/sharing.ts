import type { SharingRules } from '../../core/sport';
import { type Course, type Hole, withoutTracing } from '../course/course';
import { ownPicturesOf, picturesOnMaps } from '../course/decorations/decorations';
import { sheetName } from '../course/titles';
import { withoutDecorations } from '../edit/decorations';
import { shownCourse } from './shown';

/** The coach works out the same tips again wherever they show, so their figures need no room. */
const withoutTipFigures = (hole: Hole): Hole => (hole.coachTip ? { ...hole, coachTip: {} } : hole);

/** This also leaves out the places of tracing pictures, which nobody else has, and the pictures that are on no map. */
function forLink(course: Course): Course {
  const { pictures: _pictures, ...extras } = course.extras;
  const sheets = course.sheets.map((sheet) => ({
    ...withoutTracing(sheet),
    holes: sheet.holes.map(withoutTipFigures),
  }));
  return { ...course, extras, sheets };
}

export const COURSE_SHARING = {
  picturesIn: (course) => picturesOnMaps(course.sheets),
  withoutPictures: (course) => ({
    ...course,
    sheets: course.sheets.map((sheet) => withoutDecorations(sheet, (each) => ownPicturesOf([each]).length > 0)),
  }),
  withoutUnshown: shownCourse,
  forLink,
  lightened: ({ plan, ...design }) => (plan ? { design, part: 'real plan' } : null),
  split: (course, say) =>
    course.sheets.map((sheet, index) => {
      const title = sheetName(say, sheet, index);
      return {
        title,
        design: { ...course, name: `${course.name} · ${title}`, notes: '', records: undefined, sheets: [sheet] },
      };
    }),
} satisfies SharingRules<Course>;
