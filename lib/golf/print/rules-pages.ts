import { guidePages } from '../../core/print/guide-pages';
import type { Page, PrintContext } from '../../core/print/page';
import type { Guide } from '../../core/teaching/guide';
import type { Course } from '../course/course';
import { sameRules } from '../rules/house-rules';
import { describeChanges } from '../rules/local-rules';
import { RULEBOOK } from '../rules/rulebook';
import { golfGuide } from '../teaching/guide';
import { courseContext } from './context';
import type { CourseOptions } from './options';
import { ownRulesThatFit } from './reference';

/** Gives one set of rules for all the courses. If theirs differ it is the rulebook's, and each course's card has its own. */
export function rulesPages(shared: PrintContext, courses: readonly Course[], options: CourseOptions): Page[] {
  const [first, ...others] = courses.map((course) => courseContext(shared, course, options));
  const areAlike = others.every(({ rules }) => sameRules(rules, first.rules));
  const context = {
    ...first,
    rules: areAlike ? first.rules : RULEBOOK,
    features: new Set([first, ...others].flatMap(({ features }) => [...features])),
  };
  const { say, rules } = context;
  const local = areAlike ? ownRulesThatFit(context) : say('rules.differ');
  const ending: Guide = local ? [{ kind: 'text', title: say('local.title'), paragraphs: [local] }] : [];
  const subtitle = say('rules.golf', { local: describeChanges(rules).length > 0 });
  return guidePages(context, { title: say('rules.title'), subtitle }, [
    ...golfGuide(context, options.competition),
    ...ending,
  ]);
}
