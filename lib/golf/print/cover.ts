import type { Cover } from '../../core/print/cover-parts';
import type { Course } from '../course/course';
import { closeUpOf, coverViewOf, planOnCover } from '../course/cover-view';
import { holesOf, totalPar } from '../course/holes-of-course';
import { planPicture } from '../drawing/plan-picture';
import { diceNeeded } from '../teaching/guide';
import type { CourseContext } from './context';
import { drawView } from './cover-art';
import { coverThemeOf } from './cover-themes';

/** The dice and the theme's trim hide this share of the picture's height. */
const HIDDEN_FOOT = 0.09;

export function courseCover(context: CourseContext, course: Course, isBooklet: boolean): Cover {
  const { say, rules, palette } = context;
  const plan = planOnCover(course);
  const dice = diceNeeded(rules);
  return {
    kicker: say('cover.course'),
    dedication: context.dedication,
    facts: say('cover.holes', { holes: holesOf(course).length, par: totalPar(course) }),
    remarks: [say('ready.gear', { dice }), ...(isBooklet ? [say('cover.booklet')] : [])],
    theme: coverThemeOf(course),
    art: (size) =>
      plan
        ? planPicture(plan, palette, size, HIDDEN_FOOT * size.height).shapes
        : drawView(course, coverViewOf(course, size), palette, size),
    illustration: (size) => drawView(course, closeUpOf(course, size), palette, size),
    dice: [5, 3, 6, 2].slice(0, dice),
  };
}
