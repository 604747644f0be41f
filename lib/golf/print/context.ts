import { halfOf } from '../../core/print/imposition';
import type { PrintContext } from '../../core/print/page';
import { oneLine, shortened } from '../../core/words';
import { type Course, LONGEST_DEDICATION } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import type { LengthUnit } from '../course/lengths';
import { pagesOfCourse } from '../course/pages';
import { type PlanView, planViewOf } from '../course/plan-view';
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
  readonly unit: LengthUnit;
  readonly dedication: string;
  readonly planView: PlanView | null;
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
    unit: options.units ?? 'meters',
    dedication: oneLine(shortened(course.dedication ?? '', LONGEST_DEDICATION)),
    planView: planViewOf(course),
    golferNames: new Map(golfersOf(options).map((letter, seat) => [letter, shared.names?.[seat]])),
  };
}
