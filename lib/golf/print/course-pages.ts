import { backPages, linedPage } from '../../core/print/back-pages';
import { guidePages } from '../../core/print/guide-pages';
import { booklet, halfOf, pullOut, twoUp } from '../../core/print/imposition';
import type { Part } from '../../core/print/options';
import type { Page, PrintContext } from '../../core/print/page';
import type { Guide } from '../../core/teaching/guide';
import { type Course, holesOf, type Sheet } from '../course/course';
import { MAP_PALETTES } from '../drawing/palette';
import { rulesOf } from '../rules/house-rules';
import { describeChanges } from '../rules/local-rules';
import { hasWind } from '../rules/wind';
import { golfGuide } from '../teaching/guide';
import { type Feature, featuresOf } from '../teaching/lesson';
import { playerCardPages, scorecardPages } from './card-pages';
import type { CourseContext } from './context';
import { courseCover } from './cover';
import { Layouts } from './layouts';
import type { CourseOptions } from './options';
import { PlayAreas } from './play-areas';
import { PlayPages, type Stock } from './play-pages';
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
  const { layout, mixed, include, orientation } = options;
  const isBooklet = layout === 'booklet';
  const bySheet = new Map(
    course.sheets.map((sheet) => [sheet, featuresOf(sheet, mixed === 'drawn' ? undefined : mixed)]),
  );
  const featuresOn = (sheet: Sheet): ReadonlySet<Feature> => bySheet.get(sheet) ?? new Set();
  const context: CourseContext = {
    ...shared,
    paper: isBooklet || layout === 'two-up' ? halfOf(shared.paper) : shared.paper,
    palette: MAP_PALETTES[options.style],
    rules: rulesOf(course),
    features: new Set([...bySheet.values()].flatMap((features) => [...features])),
  };
  const areas = new PlayAreas(context, course, options);
  const stocks: Stock[] = [
    { paper: context.paper, orientation: layout === 'poster' ? 'auto' : orientation },
    // A booklet spreads a map over two pages if it has to, and only then turns it.
    ...(isBooklet ? (['landscape', 'auto'] as const).map((way) => ({ paper: shared.paper, orientation: way })) : []),
  ];
  const maps = new Layouts(context, course, options, areas, new PlayPages(context, featuresOn), stocks).maps();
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
