/** Small building blocks for the drawings. */
import svgpath from 'svgpath';
import { body, type ClipArtPart, line, shade } from './clip-art';
import * as paint from './colors';

/** Returns path data for a rectangle, from its top left corner. */
export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** Returns path data for a rectangle with a round top. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y + height}V${y + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y + height}Z`;

/** Returns path data for the same thing at several places. */
export const repeat = (places: readonly number[], draw: (place: number) => string): string => places.map(draw).join('');

/** Returns path data together with its mirror image across the vertical axis. */
export const paired = (data: string): string => data + svgpath(data).scale(-1, 1).toString();

/** Draws a body with a shade. The outline is drawn again on top, so that the shade can run right up to it. */
export const shaded = (color: string, data: string, shadeColor: string, shadeData: string): ClipArtPart[] => [
  body(color, data),
  shade(shadeColor, shadeData),
  line(data),
];

/** Parts drawn around the origin, turned clockwise by `degrees` and moved to a place. */
export const placed = (parts: readonly ClipArtPart[], x: number, y: number, degrees = 0): ClipArtPart[] =>
  parts.map((part) => ({ ...part, data: svgpath(part.data).rotate(degrees).translate(x, y).toString() }));

export const panedWindow = (x: number, y: number, width: number, height: number): ClipArtPart[] => [
  body(paint.GLASS, box(x, y, width, height)),
  line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`),
];
