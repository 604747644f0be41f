/** The pages that are played on, in each layout. */

import { nearest } from '../../core/numbers';
import { inRole, type Page } from '../../core/print/page';
import { isSideways, type Paper, upright } from '../../core/print/paper';
import type { Course } from '../course/course';
import { type CoursePage, pagesOfCourse } from '../course/pages';
import type { CourseContext } from './context';
import type { MapPage } from './map-page';
import type { RoundOptions } from './options';
import type { PlayArea, PlayAreas } from './play-areas';
import { type PageFormat, PlayPages } from './play-pages';
import { posterOf } from './poster';
import { formatHexMm, isTooSmall, SMALL_HEXES } from './sheet-sizes';
import { clearOfFold, SLACKS_MM } from './spread';

export interface Maps {
  readonly pages: readonly Page[];
  /** No card is needed if one of the pages holds all that the golfers write down. */
  readonly needsCard: boolean;
  /** These tips would squeeze their maps, and stand on the card instead. */
  readonly tips: PlayArea['tipped'];
}

const isPlayable = ({ hexMm }: MapPage): boolean => !isTooSmall(hexMm);

/** A map's page, with the holes whose tips it has no room for. */
type Played = MapPage & { readonly untipped: PlayArea['tipped'] };

const untippedOn = (pages: readonly Played[]): PlayArea['tipped'] => pages.flatMap(({ untipped }) => untipped);

/** Tips give way where they alone make the hexes too small, or smaller than this share of their size. */
const LEAST_SHARE_WITH_TIPS = 0.85;

function withTipsIfRoom(area: PlayArea, make: (area: PlayArea) => MapPage): Played {
  const page = make(area);
  const bare = area.tipped.length === 0 || isPlayable(page) ? null : make({ ...area, tipped: [] });
  const isSqueezed = bare && (isPlayable(bare) || page.hexMm < bare.hexMm * LEAST_SHARE_WITH_TIPS);
  return isSqueezed ? { ...bare, untipped: area.tipped } : { ...page, untipped: [] };
}

/** A landscape's pages need not take its holes in turn. Maps of single holes are sorted, and the others stay where they are. */
function inOrderOfPlay(areas: readonly PlayArea[]): PlayArea[] {
  const singles = areas.filter(({ only }) => only).sort((a, b) => (a.only?.number ?? 0) - (b.only?.number ?? 0));
  return areas.map((area) => (area.only ? (singles.shift() as PlayArea) : area));
}

interface Format extends PageFormat {
  /** A page of this format lies across the fold of this paper. */
  readonly foldedPaper?: Paper;
}

/** Lists the formats that a map may take, from the one that suits the document best to the one with the largest hexes. */
function formatsFor(context: CourseContext, { layout, orientation }: RoundOptions, wholePaper: Paper): Format[] {
  const paper = upright(context.paper);
  const standing: Format = { paper, orientation: isSideways(context.paper) ? 'landscape' : 'portrait' };
  const chosen: Format = { paper, orientation };
  if (layout === 'poster') return [standing];
  if (layout !== 'booklet') return orientation === 'auto' && context.isOrientationFixed ? [standing, chosen] : [chosen];
  const spreads = (way: Format['orientation']): Format[] =>
    SLACKS_MM.map((slack) => ({
      paper: { ...wholePaper, height: wholePaper.height - slack },
      orientation: way,
      foldedPaper: wholePaper,
    }));
  // A booklet spreads a map over two pages before it makes its reader turn it.
  return orientation === 'auto'
    ? [standing, ...spreads('landscape'), chosen, ...spreads('portrait')]
    : [chosen, ...spreads('landscape'), ...spreads('portrait')];
}

export class Layouts {
  private readonly pages: PlayPages;
  /** A page takes the first of these on which its hexes are large enough. */
  private readonly formats: readonly Format[];

  /** `wholePaper` is what goes into the printer, where the context has the size of a page. */
  constructor(
    private readonly context: CourseContext,
    private readonly course: Course,
    private readonly options: RoundOptions,
    private readonly areas: PlayAreas,
    wholePaper: Paper,
  ) {
    this.pages = new PlayPages(context);
    this.formats = formatsFor(context, options, wholePaper);
  }

  /** Returns the paper that a page of the course gets when each is printed whole. */
  wholePage(page: CoursePage): MapPage {
    const area = this.areas.page(page);
    return (pagesOfCourse(this.course).length === 1 && this.selfContained([area])) || this.besideCard(area);
  }

  maps(): Maps {
    const { layout, holes } = this.options;
    const wholes = pagesOfCourse(this.course)
      .map((page) => this.areas.page(page))
      .filter((whole) => !holes || whole.only || whole.holes.length > 0);
    if (layout === 'poster') return this.posters(wholes);
    // A whole page loses no ball, so a booklet cuts out holes only where it has to.
    const isCut = (whole: PlayArea): boolean =>
      layout === 'hole' || (layout === 'booklet' && !isPlayable(this.besideCard(whole)));
    const byPage = wholes.map((whole) => (isCut(whole) ? this.areas.holes(whole.page) : [whole]));
    const areas = inOrderOfPlay(byPage.flat());
    const only = this.selfContained(areas);
    const played = only ? [only] : areas.map((area) => this.besideCard(area));
    const strays = byPage.flatMap((some) =>
      some.some(({ note }) => note) ? this.besideCard(this.areas.strays(some[0].page)) : [],
    );
    this.checkSize(played);
    return { pages: [...inRole('map', played), ...strays], needsCard: only === null, tips: untippedOn(played) };
  }

  private posters(wholes: readonly PlayArea[]): Maps {
    const { title } = this.context;
    const posters = wholes.map((whole) =>
      posterOf(this.context, whole, wholes.length > 1 ? `${whole.bookmark} · ${title}` : title, this.options),
    );
    const only = this.selfContained(posters.map(({ key }) => key));
    const keys = posters.map(({ key }) => only ?? this.besideCard(key));
    const pages = posters.flatMap(({ tiles }, index) => [...inRole('map', [keys[index]]), ...tiles]);
    return { pages, needsCard: only === null, tips: untippedOn(keys) };
  }

  /** Returns the one page that holds a whole round with its card and its tips, if there is such a page. */
  private selfContained([area, ...others]: readonly PlayArea[]): Played | null {
    if (!area || others.length > 0) return null;
    return this.onFirstFit(area, (format) => {
      // Nobody could write on a card that lies across a fold.
      const page = format.foldedPaper ? null : this.pages.selfContained(area, this.context.holes, this.options, format);
      return page && { ...page, untipped: [] };
    });
  }

  private besideCard(area: PlayArea): Played {
    return this.onFirstFit(area, (format) =>
      withTipsIfRoom(area, (each) => this.pages.besideCard(each, format)),
    ) as Played;
  }

  /** If the hexes are too small on every format, the page is the one on which they are largest. */
  private onFirstFit({ view }: PlayArea, make: (format: Format) => Played | null): Played | null {
    const tooSmall: Played[] = [];
    for (const format of this.formats) {
      const [made, { foldedPaper }] = [make(format), format];
      const page = made && foldedPaper ? clearOfFold(made, view.sheet, foldedPaper) : made;
      if (page && isPlayable(page)) return page;
      if (page) tooSmall.push(page);
    }
    return nearest(tooSmall, ({ hexMm }) => -hexMm);
  }

  private checkSize(pages: readonly MapPage[]): void {
    if (pages.every(isPlayable)) return;
    const smallest = formatHexMm(Math.min(...pages.map(({ hexMm }) => hexMm)));
    this.context.warn(
      `${SMALL_HEXES} ${smallest}, which is hard to follow with a pencil. Try the poster layout, larger paper, or “Fit the pages” in the app.`,
    );
  }
}
