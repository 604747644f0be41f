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

/** Gives one set of rules for all the courses. If theirs differ it is the rulebook's, and each course's pages say what it changes. */
export function rulesPages(shared: PrintContext, courses: readonly Course[], options: CourseOptions): Page[] {
  const [first, ...others] = courses.map((course) => courseContext(shared, course, options));
  const context = {
    ...first,
    rules: others.every(({ rules }) => sameRules(rules, first.rules)) ? first.rules : RULEBOOK,
    features: new Set([first, ...others].flatMap(({ features }) => [...features])),
  };
  const { say, rules } = context;
  const own = ownRulesThatFit(context);
  const local: Guide =
    own.length > 0 ? [{ kind: 'text', title: say('local.title'), paragraphs: [own.join(' • ')] }] : [];
  const subtitle = say('rules.golf', { local: describeChanges(rules).length > 0 });
  return guidePages(context, { title: say('rules.title'), subtitle }, [
    ...golfGuide(context, options.competition),
    ...local,
  ]);
}
