import { halfOf } from '../../core/print/imposition';
import type { Names, PrintContext } from '../../core/print/page';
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
  /** These are the golfers' letters on the card, in the order of a set's names. */
  readonly golfers: readonly string[];
  /** Gives a golfer's handicap in the set with these names. It is null if the card has no place for any. */
  readonly handicapOf: ((letter: string, names: Names) => number) | null;
}

/** The handicaps are in the order of all the names, of which one set of pages has only some. */
function handicapsOf(golfers: readonly string[], options: RoundOptions): CourseContext['handicapOf'] {
  const { handicaps = [], names: all = [], competition } = options;
  if (handicaps.length === 0 || competition === 'speed') return null;
  return (letter, names) => {
    const seat = golfers.indexOf(letter);
    return handicaps[names.length > 0 ? all.indexOf(names[seat]) : seat] ?? 0;
  };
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
    golfers,
    handicapOf: handicapsOf(golfers, options),
  };
}
