/** Text as the outlines of its glyphs, which look the same in every program. */

import type { Font, Glyph } from 'fontkit';
import { cached } from '../cache';
import { lettersOf } from '../drawing/bent-text';
import { parsePathData } from '../drawing/path-data';
import {
  ALIGN_SHARES,
  baselineOf,
  grouped,
  type Paint,
  type Path,
  type Shape,
  stamped,
  type TextShape,
} from '../drawing/shapes';
import { glyphsOf, widthIn } from './shaping';
import type { TextRun, Typesetter } from './typesetter';

/** The line that thickens a glyph is this many ems wide, about as a browser's is when it imitates bold. */
export const THICKENING = 1 / 32;

export interface PlacedRun extends TextRun {
  /** The run's left end lies here. */
  readonly x: number;
}

/** Returns the runs of a text, as if it were straight. */
export function placedRuns(type: Typesetter, shape: TextShape): PlacedRun[] {
  const { text, size, line, font = 'body', align = 'left' } = shape;
  let x = align === 'left' ? shape.x : shape.x - type.width(text, font, size, line) * ALIGN_SHARES[align];
  return type.runs(text, font, line).map((run, index, runs) => {
    if (index > 0) x += widthIn(runs[index - 1].font, runs[index - 1].text) * size;
    return { ...run, x };
  });
}

const knownPathsOf = cached((_: Font) => new Map<number, Path>());

/** The path is in the font's units, with y running down. */
function pathOf(font: Font, glyph: Glyph): Path {
  const known = knownPathsOf(font);
  const path = known.get(glyph.id) ?? parsePathData(glyph.path.toSVG(), 'scale(1 -1)');
  known.set(glyph.id, path);
  return path;
}

export function outlineOfRun({ font, text, x, isThickened }: PlacedRun, shape: TextShape): Shape {
  const { color, outline = 0 } = shape;
  const scale = shape.size / font.unitsPerEm;
  const width = outline / scale + (isThickened ? THICKENING * font.unitsPerEm : 0);
  const paint: Paint = { fill: outline ? undefined : color, stroke: width ? color : undefined, width };
  let pen = 0;
  const shapes = glyphsOf(font, text).map(({ glyph, xOffset, yOffset, xAdvance }) => {
    const place = { x: pen + xOffset, y: -yOffset };
    pen += xAdvance;
    return stamped(pathOf(font, glyph), [place], paint);
  });
  return grouped(shapes, { x, y: baselineOf(shape), scale });
}

export function withTextsReplaced(shapes: readonly Shape[], replace: (text: TextShape) => Shape): Shape[] {
  return shapes.map((shape) => {
    if (shape.kind === 'group') return { ...shape, shapes: withTextsReplaced(shape.shapes, replace) };
    return shape.kind === 'text' ? replace(shape) : shape;
  });
}

export function outlineOfText(type: Typesetter, shape: TextShape): Shape {
  const { text, size, font = 'body', radius, outline } = shape;
  const shapes = radius
    ? withTextsReplaced(
        lettersOf(shape, (part) => type.width(part, font, size, text)),
        (letter) => outlineOfText(type, letter),
      )
    : placedRuns(type, shape).map((run) => outlineOfRun(run, shape));
  return grouped(shapes, { spells: outline || shape.line ? undefined : text });
}
