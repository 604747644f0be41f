import { lowest, sum } from '../../core/numbers';
import type { PrintPart } from '../../core/print/options';
import { inRole, type Page, type PrintContext } from '../../core/print/page';
import { isSideways, type Paper, sideways, upright } from '../../core/print/paper';
import type { DesignPages, Printer } from '../../core/print/printer';
import type { Course } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { colorClashes } from '../drawing/color-clashes';
import { hasWind } from '../rules/wind';
import { playerCardPages, scorecardPages } from './card-pages';
import { type CourseContext, courseContext } from './context';
import { courseCover } from './cover';
import { Layouts } from './layouts';
import { golfersOf } from './lineup';
import { difficultyOf, type RoundOptions } from './options';
import { overviewPages } from './overview';
import { PlayAreas } from './play-areas';
import { hasCard } from './player-card';
import { reportPages } from './report-pages';
import { rulesPages } from './rules-pages';
import { withTrueTips } from './tips';
import { translatedCourse } from './translated';

/** The card's rules do not fit on sideways paper that is lower than this. */
const LEAST_CARD_HEIGHT_MM = 200;

/** A card that is too high for sideways paper, or would take a page more on it, is set upright and turned. */
const papersForCard = (paper: Paper): Paper[] =>
  isSideways(paper) && paper.height >= LEAST_CARD_HEIGHT_MM ? [paper, upright(paper)] : [upright(paper)];

function pages(shared: PrintContext, course: Course, options: RoundOptions): DesignPages {
  const { layout, include, style } = options;
  const isBooklet = layout === 'booklet';
  const difficulty = difficultyOf(options);
  const stored = courseContext(shared, course, options);
  const context = { ...stored, holes: withTrueTips(stored.holes, difficulty, stored.warn) };
  const areas = new PlayAreas(context, course, options);
  const maps = new Layouts(context, course, options, areas, shared.paper).maps();
  const { holes } = context;
  const needsCard = maps.needsCard && hasCard(context);
  const pullOut = { ...context, paper: sideways(shared.paper), isNumbered: false };
  const cardPages = (on: CourseContext, remark?: string): Page[] =>
    lowest(
      papersForCard(on.paper).map((paper) =>
        playerCardPages({ ...on, paper }, holes, options, { remark, tips: maps.tips }),
      ),
      ({ length }) => length,
    );
  const scorecards = (on: CourseContext): Page[] =>
    scorecardPages(on, holes, { ...options, directions: hasWind(context.rules) ? areas.winds : undefined });
  const part = (name: PrintPart, make: () => Page[]): Page[] => (include.includes(name) ? make() : []);
  if (options.card === 'lesson' && !context.isLesson)
    context.warn('A lesson is one page with up to three holes of stroke play, so this print has the full card.');
  if (style === 'color') colorClashes(course).forEach(context.warn);
  return {
    context,
    cover: courseCover(context, course, isBooklet),
    body: [
      ...part('overview', () => overviewPages(context, course)),
      ...maps.pages,
      ...(needsCard && !isBooklet ? inRole('card', cardPages(context)) : []),
      ...part('scorecards', () => scorecards(context)),
      ...part('report', () => reportPages(context, course, difficulty, (index) => areas.mapOptions(index))),
    ],
    loose: needsCard && isBooklet ? cardPages(pullOut, context.say('card.pullOut')) : [],
    spares: (paper) =>
      [
        scorecards({ ...context, paper }),
        include.includes('overview') ? [] : overviewPages({ ...context, paper }, course),
      ]
        .filter(({ length }) => length === 1)
        .flat(),
  };
}

/** No layout gets more maps on one page of paper. */
const MOST_MAPS_ON_A_PAGE = 2;

export const COURSE_PRINTER: Printer<Course, RoundOptions> = {
  gameName: 'Epic Dice Golf',
  translated: translatedCourse,
  pages,
  rulesPages,
  fewestPages: ({ sheets }) => sum(sheets.map(({ pages }) => pages?.length ?? 1)) / MOST_MAPS_ON_A_PAGE,
  playersOnSet: (options) => golfersOf(options).length,
  packValues: (courses) => ({
    courses: courses.length,
    holes: sum(courses.map((course) => holesOf(course).length)),
  }),
};
