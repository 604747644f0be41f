/** Lines of text in which the font changes. */
import type { FontName } from '../drawing/font-faces';
import type { Picture, TextStyle } from '../drawing/shapes';
import type { Span } from '../markdown';
import type { TextMeasure } from './measure';
import { inDirection, runsRightToLeft } from './scripts';
import { LINE_HEIGHT, lineOf, rowFor, styleFor } from './text';
import { type Run, wrapRuns } from './wrap';

function fontOf({ isBold, isItalic }: Span, plain: FontName): FontName {
  if (plain !== 'body') return plain;
  if (isItalic) return isBold ? 'boldItalic' : 'italic';
  return isBold ? 'bold' : plain;
}

export const textOf = (spans: readonly Span[]): string => spans.map(({ text }) => text).join('');

/** Returns a picture for each line. A style with a font of its own, such as a heading's, shows no emphasis. */
export function richLines(type: TextMeasure, spans: readonly Span[], width: number, style: TextStyle): Picture[] {
  const inFonts = spans.map((span) => ({ font: fontOf(span, style.font ?? 'body'), text: span.text }));
  const isRightToLeft = runsRightToLeft(textOf(spans));
  const draw = (runs: readonly Run[]): Picture => {
    let room = width;
    const pictures = runs.map(({ text, font }, index) => {
      const words = text.trimEnd();
      // The last run needs no measuring, which spares it for nearly every line.
      const taken =
        index === runs.length - 1
          ? Math.max(room, Number.EPSILON)
          : type.width(words, font, style.size) + type.width(text.slice(words.length), font, style.size);
      room -= taken;
      return lineOf(inDirection(words, isRightToLeft), taken, styleFor(isRightToLeft, { ...style, font }));
    });
    return { ...rowFor(isRightToLeft, pictures), width, height: style.size * LINE_HEIGHT };
  };
  return wrapRuns(type, inFonts, width, style.size).map(draw);
}
