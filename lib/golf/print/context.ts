import { halfOf } from '../../core/print/imposition';
import type { PrintContext } from '../../core/print/page';
import type { Course } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import { pagesOfCourse } from '../course/pages';
import type { MapPalette } from '../drawing/palette';
import { paletteOf } from '../drawing/themes';
import { rulesOf } from '../rules/house-rules';
import { featuresOf, type TeachingContext } from '../teaching/context';
import { golfersOf } from './lineup';
import { difficultyOf, isHalved, type RoundOptions } from './options';

/** What the pages of a course are made with. The features are those of all its pages. */
export interface CourseContext extends PrintContext, TeachingContext {
  readonly palette: MapPalette;
  /** These are the holes that are played. */
  readonly holes: readonly CourseHole[];
  /** The names are listed by each golfer's letter on the card. */
  readonly golferNames: ReadonlyMap<string, string | undefined>;
}

export function courseContext(shared: PrintContext, course: Course, options: RoundOptions): CourseContext {
  const difficulty = difficultyOf(options);
  return {
    ...shared,
    paper: isHalved(options) ? halfOf(shared.paper) : shared.paper,
    palette: paletteOf(course, options.style),
    rules: rulesOf(course),
    features: new Set(pagesOfCourse(course).flatMap(({ sheet }) => [...featuresOf(sheet, difficulty)])),
    holes: holesOf(course).filter(({ number }) => options.holes?.includes(number) ?? true),
    golferNames: new Map(golfersOf(options).map((letter, seat) => [letter, shared.names?.[seat]])),
  };
}
