import { type Picture, scaled } from '../../core/drawing/shapes';
import { type Size, scaleToFit } from '../../core/geometry/plane';
import { chunks } from '../../core/lists';
import { row, stack } from '../../core/print/blocks';
import { backPages, coverPage, linedPage } from '../../core/print/front-and-back';
import { booklet, halfOf, twoUp } from '../../core/print/imposition';
import type { Part } from '../../core/print/options';
import { type Page, type PrintContext, roomOn } from '../../core/print/page';
import { rulesPage } from '../../core/print/text-pages';
import { count } from '../../core/words';
import { type Course, firstHoleNumber, hasOutOfBounds, holesOf, totalHexes, totalPar } from '../course/course';
import { drawThumbnail } from '../drawing/map';
import { MAP_PALETTES } from '../drawing/palette';
import { rulesOf } from '../rules/house-rules';
import { hasWind } from '../rules/wind';
import type { CourseContext } from './context';
import { howToPlay } from './how-to-play';
import { legend } from './legend';
import { localRulesBox } from './local-rules-box';
import type { MapPage } from './map-page';
import { CourseMaps } from './maps';
import type { CourseOptions } from './options';
import { reportPages } from './report-pages';
import { scorecardPages } from './scorecards';
import { SMALLEST_PLAYABLE_HEX_MM } from './sheet-sizes';

const OVERVIEW_GAP = 0.04;

/** With more on one page, symbols and grid are only noise. */
const MOST_DETAILED_HEXES = 6000;

/** All sheets in the grid that shows them largest. */
function overview(course: Course, { palette }: CourseContext, room: Size): Picture {
  const sheets = course.sheets
    .map((sheet, index) =>
      drawThumbnail(sheet, firstHoleNumber(course, index), palette, totalHexes(course.sheets) > MOST_DETAILED_HEXES),
    )
    .map((picture) => scaled(picture, 1 / picture.width));
  const grids = sheets.map((_, index) =>
    stack(
      chunks(sheets, index + 1).map((each) => row(each, OVERVIEW_GAP, 0.5)),
      OVERVIEW_GAP,
      0.5,
    ),
  );
  return grids.reduce((best, each) => (scaleToFit(each, room) > scaleToFit(best, room) ? each : best));
}

function checkedForSize(context: CourseContext, pages: readonly MapPage[]): readonly Page[] {
  const smallest = Math.min(...pages.map((page) => page.hexMm));
  if (smallest < SMALLEST_PLAYABLE_HEX_MM) {
    context.warn(
      `Hexes come out as small as ${(Math.floor(smallest * 10) / 10).toFixed(1)} mm, which is hard to follow with a pencil. Try the poster layout, or larger paper.`,
    );
  }
  return pages;
}

function pagesInOrder(context: CourseContext, course: Course, options: CourseOptions): Page[] {
  const { layout, mixed } = options;
  const maps = new CourseMaps(context, course, hasWind(context.rules) ? options : { ...options, winds: '' });
  const part = (name: Part, make: () => Page | Page[]): Page[] =>
    options.include.includes(name) || (name === 'cover' && layout === 'booklet') ? [make()].flat() : [];
  const { width } = roomOn(context.paper);
  const facts = `${count(holesOf(course).length, 'hole')} · par ${totalPar(course)} · a course for Epic Dice Golf`;
  return [
    ...part('cover', () => ({
      ...coverPage(context, course, facts, (room) => overview(course, context, room)),
      effort: totalHexes(course.sheets),
    })),
    ...part('rules', () =>
      rulesPage(
        context,
        { title: 'How to play', subtitle: 'Epic Dice Golf, as Hexlinks plays it' },
        howToPlay(context.rules, course.sheets.some(hasOutOfBounds)),
        stack([localRulesBox(context, width), legend(context, width, course.sheets)], 3),
      ),
    ),
    ...(layout === 'poster'
      ? maps.posterPages()
      : checkedForSize(context, layout === 'hole' || layout === 'booklet' ? maps.holePages() : maps.sheetPages())),
    ...part('scorecards', () => scorecardPages(context, course, options, maps.winds)),
    ...part('report', () =>
      reportPages(context, course, mixed === 'drawn' ? 'standard' : mixed, (index) => maps.mapOptions(index)),
    ),
    ...backPages(context, course, options),
  ];
}

export function coursePages(shared: PrintContext, course: Course, options: CourseOptions): Page[] {
  const context = { ...shared, palette: MAP_PALETTES[options.style], rules: rulesOf(course) };
  if (options.layout !== 'two-up' && options.layout !== 'booklet') return pagesInOrder(context, course, options);
  const half = { ...context, paper: halfOf(context.paper) };
  return (options.layout === 'booklet' ? booklet : twoUp)(
    context.paper,
    pagesInOrder(half, course, options),
    linedPage(half, course),
  );
}
