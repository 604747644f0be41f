/** What is played on one page of paper: a whole page of the course, or one hole or the range of it. */

import type { Picture } from '../../core/drawing/shapes';
import { isWholeOf } from '../../core/hex/grid';
import type { Direction } from '../../core/hex/hex';
import { NOTHING } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { bylineOf } from '../../core/print/page-parts';
import { dotted } from '../../core/words';
import { sayTip } from '../coach/tip-wording';
import { type Course, ownersOf } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import { type CoursePage, isLandscape } from '../course/pages';
import { holeFacts, holeTitle, pageTitle } from '../course/titles';
import { drawLocator, drawPlanLocator } from '../drawing/locator';
import type { MapOptions } from '../drawing/map';
import { cropOf } from '../edit/hole-crop';
import { hasWind, windFor } from '../rules/wind';
import type { CourseContext } from './context';
import { mapOptionsOf } from './map-image';
import { type MapPageContent, wholeView } from './map-page';
import { type CourseOptions, difficultyOf } from './options';

export interface TippedHole extends CourseHole {
  /** The tip is in the language of the print. */
  readonly tip: string;
}

export interface PlayArea extends MapPageContent {
  readonly page: CoursePage;
  /** This is the one hole that it shows, if it shows just one. */
  readonly only?: CourseHole;
  /** This hole has the page to itself, and its facts stand beside the map. */
  readonly realHole?: CourseHole;
  /** These are the holes that the title does not name. */
  readonly holes: readonly CourseHole[];
  /** The tips of these holes are printed with it. */
  readonly tipped: readonly TippedHole[];
  readonly range: { readonly wind?: Direction } | null;
  /** This remark stands under the map. */
  readonly note: string;
}

/** A locator is no higher than the wind rose beside it, so it costs the map nothing. */
const LOCATOR_ROOM = { width: 28, height: 11 };

export class PlayAreas {
  /** The winds are listed by the hole's number. There are none if they are left blank. */
  readonly winds: ReadonlyMap<number, Direction>;
  private readonly seed: string;

  constructor(
    private readonly context: CourseContext,
    private readonly course: Course,
    private readonly options: CourseOptions,
  ) {
    this.seed = hasWind(context.rules) ? options.winds : '';
    this.winds = new Map(
      this.seed === '' ? [] : holesOf(course).map((hole) => [hole.number, windFor(this.seed, hole)]),
    );
  }

  mapOptions(sheetIndex: number): MapOptions {
    const { say } = this.context;
    const options = mapOptionsOf(this.course, { ...this.options, sheetIndex });
    return { ...options, winds: this.winds, parWord: say('map.par'), rangeLetter: say('map.rangeTee') };
  }

  /** A page with one hole of a real course is a page of its yardage book, and goes by that hole. */
  page(page: CoursePage): PlayArea {
    const whole = this.plainPage(page);
    const [hole, ...others] = whole.holes;
    if (!hole?.hole.realLine || others.length > 0 || whole.range) return whole;
    const title = holeTitle(this.context.say, hole);
    const subtitle = this.subtitle(this.context.title);
    return { ...whole, title, subtitle, bookmark: title, locator: NOTHING, only: hole, holes: [], realHole: hole };
  }

  /** Shows where a page's holes lie on the real course, or where the page lies in its landscape. */
  private locator({ sheetIndex, pageIndex }: CoursePage, holes: readonly CourseHole[]): Picture {
    const [{ palette, planView }, land] = [this.context, this.course.sheets[sheetIndex]];
    const numbers = holes.filter(({ hole }) => hole.realLine).map(({ number }) => number);
    if (planView && numbers.length > 0) return drawPlanLocator(planView, numbers, palette, LOCATOR_ROOM);
    return isLandscape(land) ? drawLocator(land, pageIndex, palette, LOCATOR_ROOM, TABLE_TYPE_MM) : NOTHING;
  }

  private plainPage(page: CoursePage): PlayArea {
    const { course, context } = this;
    const { sheet, sheetIndex, pageIndex } = page;
    const land = course.sheets[sheetIndex];
    const name = pageTitle(context.say, course, page);
    const holes = context.holes.filter((hole) => hole.sheetIndex === sheetIndex && hole.pageIndex === pageIndex);
    return {
      page,
      title: context.title,
      subtitle: this.subtitle(course.sheets.length > 1 || isLandscape(land) || land.name || sheet.name ? name : ''),
      bookmark: name,
      view: { ...wholeView(sheet), markers: holes.map(({ holeIndex }) => holeIndex) },
      map: this.mapOptions(sheetIndex),
      locator: this.locator(page, holes),
      hasDials: this.seed === '' && ownersOf(sheet).length > 0,
      holes,
      tipped: holes
        .map((each) => ({ ...each, tip: sayTip(context.say, each, this.seed !== '') }))
        .filter(({ tip }) => tip),
      range: sheet.range && {
        wind: this.seed === '' ? undefined : windFor(this.seed, { number: null, sheetIndex }),
      },
      note: '',
    };
  }

  /** Gives each hole and the range of a page, or the whole of a page that has neither. */
  holes(page: CoursePage): PlayArea[] {
    const { say, rules } = this.context;
    const whole = this.page(page);
    if (whole.realHole) return [whole];
    const { sheet } = whole.view;
    const areas = [...whole.holes, ...(sheet.range ? [null] : [])].map((hole): PlayArea => {
      const block = cropOf(sheet, hole?.holeIndex ?? 'range', rules);
      const title = hole ? holeTitle(say, hole) : say('range.title');
      return {
        ...whole,
        title,
        subtitle: this.subtitle(hole ? holeFacts(say, hole.hole, this.context.unit) : '', this.context.title),
        bookmark: title,
        view: { sheet, block, markers: hole ? [hole.holeIndex] : [] },
        only: hole ?? undefined,
        holes: [],
        tipped: whole.tipped.filter(({ number }) => number === hole?.number),
        range: hole ? null : whole.range,
        note: isWholeOf(block, sheet) ? '' : say('map.cropped', { page: this.strayTitle(page) }),
      };
    });
    return areas.length > 0 ? areas : [whole];
  }

  /** Gives the whole page again, for a ball that leaves the map of its hole. */
  strays(page: CoursePage): PlayArea {
    const whole = this.page(page);
    const title = this.strayTitle(page);
    const view = { ...whole.view, markers: [] };
    return {
      ...whole,
      title,
      subtitle: this.subtitle(this.context.title),
      bookmark: title,
      view,
      hasDials: false,
      holes: [],
      tipped: [],
      range: null,
    };
  }

  private strayTitle(page: CoursePage): string {
    const { say } = this.context;
    return say('map.strays', { sheet: pageTitle(say, this.course, page) });
  }

  private subtitle(...parts: readonly string[]): string {
    const { context, seed } = this;
    return dotted(
      ...parts,
      bylineOf(context, this.course),
      !context.isLesson && context.say('map.difficulty', { difficulty: difficultyOf(this.options) }),
      seed && context.say('map.winds', { seed }),
    );
  }
}
