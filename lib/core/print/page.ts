import type { Palette } from '../drawing/palette';
import { grouped, type Picture, type Shape } from '../drawing/shapes';
import type { Result } from '../file/problem';
import type { Size } from '../geometry/plane';
import type { Say } from '../language/catalog';
import type { TextMeasure } from './measure';
import { MARGIN_MM, type Paper } from './paper';

/** In millimeters. A page is drawn only when it is written, so a long job holds one page's shapes at a time. */
export interface Page extends Size {
  readonly bookmark?: string;
  /** About how many hexes it has to draw or solve. */
  readonly effort?: number;
  readonly draw: () => readonly Shape[] | Promise<readonly Shape[]>;
}

/** What everything on a page is made with. */
export interface PrintContext {
  readonly type: TextMeasure;
  readonly palette: Palette;
  readonly paper: Paper;
  /** Gives all that players read, in their language. */
  readonly say: Say;
  /** The design's name. */
  readonly title: string;
  /** Named at the foot of every page. */
  readonly credits: readonly string[];
  /** The share link of what is printed. */
  readonly linkAt: (address: string) => Result<string>;
  readonly warn: (message: string) => void;
}

/** The room inside the margins, in layout units: millimeters, or more on large paper. */
export const roomOn = ({ width, height, layoutScale }: Paper): Size => ({
  width: (width - 2 * MARGIN_MM) / layoutScale,
  height: (height - 2 * MARGIN_MM) / layoutScale,
});

/** A page whose content is in layout units. */
export const pageOn = (paper: Paper, content: () => Picture | Promise<Picture>, bookmark?: string): Page => ({
  width: paper.width,
  height: paper.height,
  bookmark,
  draw: async () => [grouped((await content()).shapes, { x: MARGIN_MM, y: MARGIN_MM, scale: paper.layoutScale })],
});
