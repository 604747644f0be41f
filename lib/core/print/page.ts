import type { Palette } from '../drawing/palette';
import { grouped, type Picture, type Shape } from '../drawing/shapes';
import type { Raster } from '../file/raster';
import type { Size } from '../geometry/plane';
import type { Say } from '../language/catalog';
import type { TextMeasure } from './measure';
import type { Paper } from './paper';

/** A page is measured in millimeters. It is drawn only when it is written, so a long job holds one page's shapes at a time. */
export interface Page extends Size {
  readonly bookmark?: string;
  /** Begins a part of a pack, under which the bookmarks that follow are listed. */
  readonly chapter?: string;
  /** It has to draw or solve about this many hexes. */
  readonly effort?: number;
  /** With `bleedMm` the page is cut out of larger paper, and may be printed that far beyond its edges. */
  readonly draw: (bleedMm?: number) => readonly Shape[] | Promise<readonly Shape[]>;
}

/** What everything on a page is made with. */
export interface PrintContext {
  readonly type: TextMeasure;
  readonly palette: Palette;
  readonly paper: Paper;
  /** Gives all that players read, in their language. */
  readonly say: Say;
  readonly title: string;
  /** These are named at the foot of every page. */
  readonly credits: readonly string[];
  /** Stands beside the title of every page. */
  readonly logo?: Raster;
  /** The foot of a numbered page leaves room for its number. */
  readonly isNumbered?: boolean;
  /** The pages are for these players, if they are known. */
  readonly names?: readonly string[];
  readonly warn: (message: string) => void;
}

/** Returns the room inside the margins, in layout units: millimeters, or more on large paper. */
export const roomOn = ({ width, height, layoutScale, marginMm }: Paper): Size => ({
  width: (width - 2 * marginMm) / layoutScale,
  height: (height - 2 * marginMm) / layoutScale,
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

export interface Cover {
  /** This line above the title says what this is, and for which game. */
  readonly kicker: string;
  readonly facts: string;
  /** These lesser lines stand at the foot. */
  readonly remarks: readonly string[];
  /** Shapes that fill a size. They are seen through an arch. */
  readonly art: (size: Size) => readonly Shape[];
  readonly dice: readonly number[];
}
