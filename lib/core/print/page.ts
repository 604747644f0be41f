import type { Palette } from '../drawing/palette';
import { grouped, type Picture, type Shape } from '../drawing/shapes';
import type { Raster } from '../file/raster';
import type { Point, Size } from '../geometry/plane';
import type { Say } from '../language/catalog';
import type { TextMeasure } from './measure';
import type { Paper } from './paper';

/** `back` is the page with the credits, which closes a document. */
export type PageRole = 'overview' | 'map' | 'board' | 'tile' | 'rules' | 'card' | 'back';

/** These players share a set of pages. */
export type Names = readonly string[];

/** A page is measured in millimeters. It is drawn only when it is written, so a long job holds one page's shapes at a time. */
export interface Page extends Size {
  readonly bookmark?: string;
  readonly role?: PageRole;
  /** Begins a part of a pack, under which the bookmarks that follow are listed. */
  readonly chapter?: string;
  /** These fill in its blanks. The same page of other sets has the same `draw`. */
  readonly names?: Names;
  /** It has to draw or solve about this many hexes. */
  readonly effort?: number;
  /** With `bleedMm` the page is cut out of larger paper, and may be printed that far beyond its edges. */
  readonly draw: (bleedMm?: number) => readonly Shape[] | Promise<readonly Shape[]>;
}

export const inRole = (role: PageRole, pages: readonly Page[]): Page[] => pages.map((page) => ({ ...page, role }));

/** What everything on a page is made with. */
export interface PrintContext {
  readonly type: TextMeasure;
  readonly palette: Palette;
  /** The paper is turned the way that the document's pages are. */
  readonly paper: Paper;
  /** A map then stands as the paper does, unless its hexes would be too small. */
  readonly isOrientationFixed?: boolean;
  /** Gives all that players read, in their language. */
  readonly say: Say;
  readonly title: string;
  /** These are named at the foot of every page. */
  readonly credits: readonly string[];
  /** Stands beside the title of every page. */
  readonly logo?: Raster;
  /** The foot of a numbered page leaves room for its number. */
  readonly isNumbered?: boolean;
  /** The pages are printed once for each of these, if the players are known. */
  readonly sets?: readonly Names[];
  readonly warn: (message: string) => void;
}

/** Returns the room inside the margins, in layout units: millimeters, or more on large paper. */
export const roomOn = ({ width, height, layoutScale, marginMm }: Paper): Size => ({
  width: (width - 2 * marginMm) / layoutScale,
  height: (height - 2 * marginMm) / layoutScale,
});

/** Returns the millimeters from a page's corner to a point of its content. */
export const placeOnPage = ({ marginMm, layoutScale }: Paper, { x, y }: Point): Point => ({
  x: marginMm + x * layoutScale,
  y: marginMm + y * layoutScale,
});

/** Makes a page whose content is in layout units. */
export const pageOn = (paper: Paper, content: () => Picture | Promise<Picture>, bookmark?: string): Page => ({
  width: paper.width,
  height: paper.height,
  bookmark,
  draw: async () => [
    grouped((await content()).shapes, { x: paper.marginMm, y: paper.marginMm, scale: paper.layoutScale }),
  ],
});
