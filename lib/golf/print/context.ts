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
import { golfersOf, lineupFor, printsAsLesson } from './lineup';
import { difficultyOf, isHalved, type RoundOptions } from './options';

/** What the pages of a course are made with. The features are those of all its pages. */
export interface CourseContext extends PrintContext, TeachingContext {
  readonly palette: MapPalette;
  /** These are the holes that are played. */
  readonly holes: readonly CourseHole[];
  /** The map's page has the card of a lesson. */
  readonly isLesson: boolean;
  readonly unit: LengthUnit;
  readonly dedication: string;
  readonly planView: PlanView | null;
  /** The names are listed by each golfer's letter on the card. */
  readonly golferNames: ReadonlyMap<string, string | undefined>;
  /** So are the handicaps. The map is empty if the card has no place for them. */
  readonly handicaps: ReadonlyMap<string, number>;
}

/** The handicaps are in the order of all the names, of which one set of pages has only some. */
function handicapsOf(
  { names: own }: PrintContext,
  golfers: readonly string[],
  options: RoundOptions,
): Map<string, number> {
  const { handicaps = [], names = [], competition } = options;
  if (handicaps.length === 0 || competition === 'speed') return new Map();
  const placeOf = (seat: number): number => (own && names.length > 0 ? names.indexOf(own[seat]) : seat);
  return new Map(golfers.map((letter, seat) => [letter, handicaps[placeOf(seat)] ?? 0]));
}

export function courseContext(shared: PrintContext, course: Course, options: RoundOptions): CourseContext {
  const difficulty = difficultyOf(options);
  const golfers = golfersOf(lineupFor(course, options));
  return {
    ...shared,
    paper: isHalved(options) ? halfOf(shared.paper) : shared.paper,
    palette: paletteOf(course, options.style),
    rules: rulesOf(course),
    features: new Set(pagesOfCourse(course).flatMap(({ sheet }) => [...featuresOf(sheet, difficulty)])),
    holes: holesOf(course).filter(({ number }) => options.holes?.includes(number) ?? true),
    isLesson: printsAsLesson(course, options),
    unit: options.units ?? 'meters',
    dedication: oneLine(shortened(course.dedication ?? '', LONGEST_DEDICATION)),
    planView: planViewOf(course),
    golferNames: new Map(golfers.map((letter, seat) => [letter, shared.names?.[seat]])),
    handicaps: handicapsOf(shared, golfers, options),
  };
}
