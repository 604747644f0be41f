/** A course's file can hold more than any screen or page shows, and that should not leave the designer's hands. */

import { withoutExtras } from '../../core/file/diagnostics';
import { onlyDefined } from '../../core/objects';
import { shortened } from '../../core/words';
import {
  type Course,
  firstHoleNumber,
  type Hole,
  LONGEST_DEDICATION,
  LONGEST_TIP,
  type Sheet,
  withoutTracing,
} from '../course/course';
import type { Decoration } from '../course/decorations/decorations';
import { LONGEST_LOCAL_RULES } from '../rules/house-rules';

/** A picture is named after the designer's file. */
const shownDecoration = (decoration: Decoration): Decoration =>
  withoutExtras(
    decoration.kind === 'drawing' && typeof decoration.figure !== 'string'
      ? { ...decoration, figure: { ...decoration.figure, name: 'picture' } }
      : decoration,
  );

const shownHole = ({ tip, coachTip, ...hole }: Hole, isPlayed: boolean): Hole =>
  withoutExtras({
    ...hole,
    ...(isPlayed && (tip?.trim() ? { tip: shortened(tip, LONGEST_TIP) } : onlyDefined({ coachTip }))),
  });

const shownSheet = (sheet: Sheet, isPlayed: (holeIndex: number) => boolean): Sheet =>
  withoutExtras({
    ...withoutTracing(sheet),
    holes: sheet.holes.map((hole, index) => shownHole(hole, isPlayed(index))),
    range: sheet.range && withoutExtras({ ...sheet.range, zones: sheet.range.zones.map(withoutExtras) }),
    ...onlyDefined({ pages: sheet.pages?.map(withoutExtras), decorations: sheet.decorations?.map(shownDecoration) }),
  });

/**
 * Leaves out unknown fields at every depth, pictures that are on no map, and words beyond what a page prints.
 * If only some holes are `played`, the others lose their tips.
 */
export function shownCourse(course: Course, played?: readonly number[]): Course {
  const local = course.rules?.local && shortened(course.rules.local, LONGEST_LOCAL_RULES);
  return withoutExtras({
    ...course,
    ...onlyDefined({ rules: course.rules && withoutExtras({ ...course.rules, ...onlyDefined({ local }) }) }),
    ...onlyDefined({
      dedication: course.dedication && shortened(course.dedication, LONGEST_DEDICATION),
      plan: course.plan && withoutExtras(course.plan),
    }),
    sheets: course.sheets.map((sheet, at) =>
      shownSheet(sheet, (index) => played?.includes(firstHoleNumber(course, at) + index) ?? true),
    ),
  });
}
