/** Text as pictures that are sure to fit their width. */
import { ALIGN_SHARES, label, type Picture, type TextStyle } from '../drawing/shapes';
import type { TitledText } from '../teaching/guide';
import { NOTHING, row, stack } from './blocks';
import { SMALLEST_TYPE_MM, TABLE_TYPE_MM } from './legibility';
import type { TextMeasure } from './measure';
import type { PrintContext } from './page';
import { inDirection, runsRightToLeft } from './scripts';
import { wrapRuns } from './wrap';

export const LINE_HEIGHT = 1.26;

/** No fitted text can show more. The limit keeps a huge name from costing time. */
const MOST_FITTED_CHARACTERS = 600;

export const lineOf = (text: string, width: number, style: TextStyle): Picture => ({
  width,
  height: style.size * LINE_HEIGHT,
  shapes: text
    ? [label(text, { x: width * ALIGN_SHARES[style.align ?? 'left'], y: (style.size * LINE_HEIGHT) / 2 }, style)]
    : [],
});

/** Returns one line at its natural width. */
export const textLine = (type: TextMeasure, text: string, style: TextStyle): Picture =>
  lineOf(text, type.width(text, style.font ?? 'body', style.size), style);

function wrap(
  type: TextMeasure,
  text: string,
  width: number,
  { font = 'body', size }: TextStyle,
  indent = 0,
): string[] {
  const isRightToLeft = runsRightToLeft(text);
  return wrapRuns(type, [{ font, text }], width, size, indent).map(([run]) =>
    inDirection(run?.text ?? '', isRightToLeft),
  );
}

export const styleFor = (isRightToLeft: boolean, style: TextStyle): TextStyle =>
  isRightToLeft ? { align: 'right', ...style } : style;

/** Sets pictures side by side, in the order in which a paragraph is read. */
export const rowFor = (isRightToLeft: boolean, pictures: readonly Picture[], gap = 0): Picture =>
  row(isRightToLeft ? pictures.toReversed() : pictures, gap);

/** Returns a picture for each line, so that a page break can fall between any two. */
export function wrappedLines(type: TextMeasure, text: string, width: number, given: TextStyle): Picture[] {
  const style = styleFor(runsRightToLeft(text), given);
  return wrap(type, text, width, style).map((line) => lineOf(line, width, style));
}

export const paragraph = (type: TextMeasure, text: string, width: number, style: TextStyle): Picture =>
  stack(wrappedLines(type, text, width, style));

/** Draws a paragraph that runs on from its title in bold. */
export function ledParagraph(
  { type, palette }: PrintContext,
  { title, text }: TitledText,
  width: number,
  size = TABLE_TYPE_MM,
): Picture {
  const isRightToLeft = runsRightToLeft(text);
  const style = styleFor(isRightToLeft, { size, color: palette.ink });
  const bold = { ...style, font: 'bold', color: palette.accent } as const;
  const leads = wrap(type, title, width, bold);
  const indent = type.width(leads[leads.length - 1], 'bold', size) + size * 0.5;
  const [first, ...rest] = wrap(type, text, width, style, indent);
  const shared = rowFor(isRightToLeft, [
    lineOf(leads[leads.length - 1], indent, bold),
    lineOf(first, width - indent, style),
  ]);
  return stack([
    ...leads.slice(0, -1).map((line) => lineOf(line, width, bold)),
    { ...shared, width },
    ...rest.map((line) => lineOf(line, width, style)),
  ]);
}

export interface Fitting {
  readonly mostLines?: number;
  /** By default text may shrink to half its size, if that can still be read. */
  readonly leastSize?: number;
}

/** Draws text that first shrinks, then wraps, and only then is cut short. */
export function fittedText(
  type: TextMeasure,
  source: string,
  width: number,
  style: TextStyle,
  fitting: Fitting = {},
): Picture {
  const text = source
    .slice(0, MOST_FITTED_CHARACTERS)
    .replace(/[\p{Cc} ]+/gu, ' ')
    .trim();
  if (text === '') return NOTHING;
  const { mostLines = 1, leastSize = Math.max(SMALLEST_TYPE_MM, style.size / 2) } = fitting;
  const size = Math.min(style.size, (style.size * width) / type.width(text, style.font ?? 'body', style.size));
  const small = { ...style, size: Math.min(style.size, leastSize) };
  if (size >= small.size) return lineOf(text, width, { ...style, size });
  const whole = wrap(type, text, width, small);
  const lines = whole.length <= mostLines ? whole : wrap(type, text, width - small.size, small).slice(0, mostLines);
  const shown = lines === whole ? lines : lines.with(-1, `${lines.at(-1)}…`);
  return stack(shown.map((line) => lineOf(line, width, small)));
}
