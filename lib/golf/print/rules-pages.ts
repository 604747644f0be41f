import { guidePages } from '../../core/print/guide-pages';
import type { Page, PrintContext } from '../../core/print/page';
import type { Course } from '../course/course';
import { sameRules } from '../rules/house-rules';
import { describeChanges } from '../rules/local-rules';
import { RULEBOOK } from '../rules/rulebook';
import { golfGuide, guideBesideTheCard } from '../teaching/guide';
import { courseContext } from './context';
import type { CourseOptions } from './options';

/** Gives one set of rules for all the courses. If theirs differ it is the rulebook's, and each course's card has its own. */
export function rulesPages(shared: PrintContext, courses: readonly Course[], options: CourseOptions): Page[] {
  const [first, ...others] = courses.map((course) => courseContext(shared, course, options));
  // Lessons bring the rules a few at a time, and a pack of them must not begin with them all.
  if (others.length > 0 && [first, ...others].every(({ isLesson }) => isLesson)) return [];
  const areAlike = others.every(({ rules }) => sameRules(rules, first.rules));
  const context = {
    ...first,
    rules: areAlike ? first.rules : RULEBOOK,
    features: new Set([first, ...others].flatMap(({ features }) => [...features])),
  };
  const { say, rules } = context;
  const subtitle = say('rules.golf', { local: describeChanges(rules).length > 0 });
  // A lesson's card has only its newest rules.
  const guide =
    first.isLesson && others.length === 0
      ? golfGuide(context, options.competition)
      : guideBesideTheCard(context, areAlike ? '' : say('rules.differ'));
  return guidePages(context, { title: say('rules.title'), subtitle }, guide);
}
