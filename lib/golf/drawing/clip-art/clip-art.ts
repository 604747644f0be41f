/** How a drawing is written down: parts from back to front, in a square from -50 to 50 with y down. */

import { cached } from '../../../core/cache';
import { BLACK, type Style, WHITE } from '../../../core/drawing/palette';
import { parsePathData } from '../../../core/drawing/path-data';
import { type Path, painted, type Shape } from '../../../core/drawing/shapes';

export const ARTWORK_SIDE = 100;

/** `data` is SVG path data. */
export interface ClipArtPart {
  /**
   * A `body` is outlined, and hollow in ink saver. A `solid` is a small dark spot, and a `line` a stroke, in either style.
   * A `shade` has no outline, and is left out in ink saver.
   */
  readonly kind: 'body' | 'solid' | 'line' | 'shade';
  readonly data: string;
  readonly color?: string;
}

export type ClipArt = readonly ClipArtPart[];

export const body = (color: string, data: string): ClipArtPart => ({ kind: 'body', data, color });
export const shade = (color: string, data: string): ClipArtPart => ({ kind: 'shade', data, color });
export const solid = (data: string, color?: string): ClipArtPart => ({ kind: 'solid', data, color });
export const line = (data: string, color?: string): ClipArtPart => ({ kind: 'line', data, color });

/** Returns path data for an ellipse. */
export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 0 1 ${2 * across} 0a${across} ${down} 0 0 1 ${-2 * across} 0Z`;

export const pathOfPart = cached((part: ClipArtPart): Path => parsePathData(part.data));

const OUTLINE = '#33302a';

/** `pen` is the width of the lines, in the artwork's units. */
export function paintArtwork(artwork: ClipArt, style: Style, pen: number): Shape[] {
  const isColor = style === 'color';
  const ink = isColor ? OUTLINE : BLACK;
  return artwork.flatMap((part): Shape | [] => {
    const [path, color] = [pathOfPart(part), isColor ? part.color : undefined];
    switch (part.kind) {
      case 'body':
        return painted(path, { fill: color ?? WHITE, stroke: ink, width: pen });
      case 'solid':
        return painted(path, { fill: color ?? ink });
      case 'line':
        return painted(path, { stroke: color ?? ink, width: pen * 0.8 });
      default:
        return color ? painted(path, { fill: color }) : [];
    }
  });
}
