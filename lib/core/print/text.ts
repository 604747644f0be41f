/** Text as pictures that are sure to fit their width. */
import { label, type Picture, type TextStyle } from '../drawing/shapes';
import { oneLine } from '../words';
import { NOTHING, stack } from './blocks';
import { graphemesOf, type Typesetter } from './typesetter';

const LINE_HEIGHT = 1.32;
const ALIGNMENT = { left: 0, center: 0.5, right: 1 } as const;

/** More than any fitted text can show; it keeps a huge name from costing time. */
const MOST_FITTED_CHARACTERS = 600;
const LONGEST_MEASURED_WORD = 200;

const lineOf = (text: string, width: number, style: TextStyle): Picture => ({
  width,
  height: style.size * LINE_HEIGHT,
  shapes: text
    ? [label(text, { x: width * ALIGNMENT[style.align ?? 'left'], y: (style.size * LINE_HEIGHT) / 2 }, style)]
    : [],
});

/** One line at its natural width. */
export const textLine = (type: Typesetter, text: string, style: TextStyle): Picture =>
  lineOf(text, type.width(text, style.font ?? 'body', style.size), style);

/** Breaks at spaces, and inside a word only if it is wider than a line. */
function wrap(type: Typesetter, text: string, width: number, { font = 'body', size }: TextStyle): string[] {
  const measure = (piece: string): number => type.width(piece, font, size);
  const lines = [''];
  let used = 0;
  const add = (piece: string, separator: string): void => {
    const joint = used > 0 ? separator : '';
    const needed = measure(joint) + measure(piece);
    if (used > 0 && used + needed > width) {
      lines.push(piece);
      used = measure(piece);
    } else {
      lines[lines.length - 1] += joint + piece;
      used += needed;
    }
  };
  for (const word of oneLine(text).match(/\S{1,1000}/gu) ?? []) {
    const pieces = word.length <= LONGEST_MEASURED_WORD && measure(word) <= width ? [word] : graphemesOf(word);
    for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? ' ' : '');
  }
  return lines;
}

/** A picture for each line, so that a page break can fall between any two. */
export const wrappedLines = (type: Typesetter, text: string, width: number, style: TextStyle): Picture[] =>
  wrap(type, text, width, style).map((line) => lineOf(line, width, style));

export const paragraph = (type: Typesetter, text: string, width: number, style: TextStyle): Picture =>
  stack(wrappedLines(type, text, width, style));

/** Text that first shrinks, then wraps onto up to `mostLines`, and only then is cut short. */
export function fittedText(type: Typesetter, source: string, width: number, style: TextStyle, mostLines = 1): Picture {
  const text = oneLine(source.slice(0, MOST_FITTED_CHARACTERS));
  if (text === '') return NOTHING;
  const natural = type.width(text, style.font ?? 'body', style.size);
  const smallest = Math.min(style.size, Math.max(2, style.size * 0.5));
  const size = Math.min(style.size, (style.size * width) / natural);
  if (size >= smallest) return lineOf(text, width, { ...style, size });
  const small = { ...style, size: smallest };
  const lines = wrap(type, text, width - smallest, small);
  const shown = lines.length > mostLines ? [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`] : lines;
  return stack(shown.map((line) => lineOf(line, width, small)));
}
