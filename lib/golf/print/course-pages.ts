import { backPages, linedPage } from '../../core/print/back-pages';
import { guidePages } from '../../core/print/guide-pages';
import { booklet, pullOut, twoUp } from '../../core/print/imposition';
import type { Part } from '../../core/print/options';
import type { Page, PrintContext } from '../../core/print/page';
import type { Guide } from '../../core/teaching/guide';
import { type Course, holesOf } from '../course/course';
import { describeChanges } from '../rules/local-rules';
import { hasWind } from '../rules/wind';
import { golfGuide } from '../teaching/guide';
import { playerCardPages, scorecardPages } from './card-pages';
import { type CourseContext, courseContext } from './context';
import { courseCover } from './cover';
import { Layouts } from './layouts';
import type { CourseOptions } from './options';
import { PlayAreas } from './play-areas';
import { ownRulesThatFit } from './reference';
import { reportPages } from './report-pages';

function rulesPages(context: CourseContext, { competition }: CourseOptions): Page[] {
  const { say, rules } = context;
  const own = ownRulesThatFit(context);
  const local: Guide =
    own.length > 0 ? [{ kind: 'text', title: say('local.title'), paragraphs: [own.join(' • ')] }] : [];
  const subtitle = say('rules.golf', { local: describeChanges(rules).length > 0 });
  return guidePages(context, { title: say('rules.title'), subtitle }, [...golfGuide(context, competition), ...local]);
}

export function coursePages(shared: PrintContext, course: Course, options: CourseOptions): Page[] {
  const { layout, mixed, include } = options;
  const isBooklet = layout === 'booklet';
  const context = courseContext(shared, course, options);
  const areas = new PlayAreas(context, course, options);
  const maps = new Layouts(context, course, options, areas, shared.paper).maps();
  const holes = holesOf(course);
  const needsCard = maps.needsCard && holes.length > 0;
  const part = (name: Part, make: () => Page[]): Page[] => (include.includes(name) ? make() : []);
  const pages = [
    ...(isBooklet || include.includes('cover') ? [courseCover(context, course, isBooklet)] : []),
    ...part('rules', () => rulesPages(context, options)),
    ...maps.pages,
    ...(needsCard && !isBooklet ? playerCardPages(context, holes, options) : []),
    ...part('scorecards', () =>
      scorecardPages(context, holes, { ...options, directions: hasWind(context.rules) ? areas.winds : undefined }),
    ),
    ...part('report', () =>
      reportPages(context, course, mixed === 'drawn' ? 'standard' : mixed, (index) => areas.mapOptions(index)),
    ),
    ...backPages(context, course, options),
  ];
  if (layout === 'two-up') return twoUp(shared.paper, pages, linedPage(context));
  if (!isBooklet) return pages;
  const card = needsCard
    ? playerCardPages({ ...context, paper: shared.paper }, holes, options, context.say('card.pullOut'))
    : [];
  return [...booklet(shared.paper, pages, linedPage(context)), ...pullOut(shared.paper, card, linedPage(context))];
}
