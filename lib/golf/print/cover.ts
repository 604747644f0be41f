import type { Cover } from '../../core/print/cover-parts';
import type { Course } from '../course/course';
import { closeUpOf, coverViewOf } from '../course/cover-view';
import { holesOf, totalPar } from '../course/holes-of-course';
import { diceNeeded } from '../teaching/guide';
import type { CourseContext } from './context';
import { drawView } from './cover-art';
import { coverThemeOf } from './cover-themes';

export function courseCover(context: CourseContext, course: Course, isBooklet: boolean): Cover {
  const { say, rules, palette } = context;
  const dice = diceNeeded(rules);
  return {
    kicker: say('cover.course'),
    facts: say('cover.holes', { holes: holesOf(course).length, par: totalPar(course) }),
    remarks: [say('ready.gear', { dice }), ...(isBooklet ? [say('cover.booklet')] : [])],
    theme: coverThemeOf(course),
    art: (size) => drawView(course, coverViewOf(course, size), palette, size),
    illustration: (size) => drawView(course, closeUpOf(course, size), palette, size),
    dice: [5, 3, 6, 2].slice(0, dice),
  };
}
