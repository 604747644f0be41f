/** What is played on one page: a whole sheet, or one hole or the range of it. */
import { isWholeOf } from '../../core/hex/grid';
import type { Direction } from '../../core/hex/hex';
import { bylineOf } from '../../core/print/page-parts';
import { dotted } from '../../core/words';
import { sayTip } from '../coach/tip-wording';
import { type Course, type CourseHole, holesOf, ownersOf } from '../course/course';
import { holeFacts, holeTitle, sheetName } from '../course/titles';
import type { MapOptions } from '../drawing/map';
import { hasWind, windFor } from '../rules/wind';
import type { CourseContext } from './context';
import { cropOf } from './hole-crop';
import { mapOptionsOf } from './map-image';
import { type MapPageContent, wholeView } from './map-page';
import type { CourseOptions } from './options';

export interface TippedHole extends CourseHole {
  /** The tip is in the language of the print. */
  readonly tip: string;
}

export interface PlayArea extends MapPageContent {
  readonly sheetIndex: number;
  /** These are the holes that the title does not name. */
  readonly holes: readonly CourseHole[];
  /** The tips of these holes are printed with it. */
  readonly tipped: readonly TippedHole[];
  readonly range: { readonly wind?: Direction } | null;
  /** This remark stands under the map. */
  readonly note: string;
}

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

  sheet(index: number): PlayArea {
    const { course, context } = this;
    const sheet = course.sheets[index];
    const name = sheetName(context.say, sheet, index);
    const holes = context.holes.filter((hole) => hole.sheetIndex === index);
    return {
      sheetIndex: index,
      title: context.title,
      subtitle: this.subtitle(course.sheets.length > 1 || sheet.name ? name : ''),
      bookmark: name,
      view: { ...wholeView(sheet), markers: holes.map(({ holeIndex }) => holeIndex) },
      map: this.mapOptions(index),
      hasDials: this.seed === '' && ownersOf(sheet).length > 0,
      holes,
      tipped: holes
        .map((each) => ({ ...each, tip: sayTip(context.say, each.hole, this.seed !== '') }))
        .filter(({ tip }) => tip),
      range: sheet.range && {
        wind: this.seed === '' ? undefined : windFor(this.seed, { number: null, sheetIndex: index }),
      },
      note: '',
    };
  }

  /** Gives each hole and the range of a sheet, or the whole of a sheet that has neither. */
  holes(index: number): PlayArea[] {
    const { say, rules } = this.context;
    const whole = this.sheet(index);
    const { sheet } = whole.view;
    const areas = [...whole.holes, ...(sheet.range ? [null] : [])].map((hole): PlayArea => {
      const block = cropOf(sheet, hole?.holeIndex ?? 'range', rules);
      const title = hole ? holeTitle(say, hole) : say('range.title');
      return {
        ...whole,
        title,
        subtitle: this.subtitle(hole ? holeFacts(say, hole.hole) : '', this.context.title),
        bookmark: title,
        view: { sheet, block, markers: hole ? [hole.holeIndex] : [] },
        holes: [],
        tipped: whole.tipped.filter(({ number }) => number === hole?.number),
        range: hole ? null : whole.range,
        note: isWholeOf(block, sheet) ? '' : say('map.cropped', { page: this.strayTitle(index) }),
      };
    });
    return areas.length > 0 ? areas : [whole];
  }

  /** Gives the whole sheet again, for a ball that leaves the page of its hole. */
  strays(index: number): PlayArea {
    const whole = this.sheet(index);
    const title = this.strayTitle(index);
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

  private strayTitle(index: number): string {
    const { say } = this.context;
    return say('map.strays', { sheet: sheetName(say, this.course.sheets[index], index) });
  }

  private subtitle(...parts: readonly string[]): string {
    const { context, seed } = this;
    const { mixed } = this.options;
    return dotted(
      ...parts,
      bylineOf(context, this.course),
      mixed !== 'drawn' && context.say('map.difficulty', { difficulty: mixed }),
      seed && context.say('map.winds', { seed }),
    );
  }
}
