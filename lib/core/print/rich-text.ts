/** Lines of text in which the font changes. */
import type { FontName } from '../drawing/faces';
import type { Picture, TextStyle } from '../drawing/shapes';
import type { Span } from '../markdown';
import { sum } from '../numbers';
import { graphemesOf, piecesOf } from './line-breaks';
import type { TextMeasure } from './measure';
import { inDirection, runsRightToLeft } from './scripts';
import { LINE_HEIGHT, LONGEST_MEASURED_WORD, lineOf, rowFor, styleFor } from './text';

interface Run {
  readonly font: FontName;
  text: string;
}

/** What stays together on a line, such as a bold word and its comma. */
interface Word {
  readonly runs: Run[];
  readonly followsSpace: boolean;
}

function fontOf({ isBold, isItalic }: Span, plain: FontName): FontName {
  if (plain !== 'body') return plain;
  if (isItalic) return isBold ? 'boldItalic' : 'italic';
  return isBold ? 'bold' : plain;
}

function wordsOf(spans: readonly Span[], plain: FontName): Word[] {
  const words: Word[] = [];
  for (const [index, span] of spans.entries()) {
    const isJoined = index > 0 && /\S\S/.test(spans[index - 1].text.slice(-1) + span.text[0]);
    for (const [order, { text, followsSpace }] of piecesOf(span.text).entries()) {
      const run = { font: fontOf(span, plain), text };
      if (order === 0 && isJoined && words.length > 0) words[words.length - 1].runs.push(run);
      else words.push({ runs: [run], followsSpace });
    }
  }
  return words;
}

const lettersOf = ({ runs, followsSpace }: Word): Word[] =>
  runs
    .flatMap(({ font, text }) => graphemesOf(text).map((letter) => ({ font, text: letter })))
    .map((run, index) => ({ runs: [run], followsSpace: followsSpace && index === 0 }));

export const textOf = (spans: readonly Span[]): string => spans.map(({ text }) => text).join('');

/** A picture for each line. A style with a font of its own, such as a heading's, shows no emphasis. */
export function richLines(type: TextMeasure, spans: readonly Span[], width: number, style: TextStyle): Picture[] {
  const widthOf = ({ runs }: Word): number => sum(runs.map(({ text, font }) => type.width(text, font, style.size)));
  const fits = (word: Word): boolean =>
    word.runs.every(({ text }) => text.length <= LONGEST_MEASURED_WORD) && widthOf(word) <= width;
  const lines: Run[][] = [[]];
  let used = 0;
  for (const word of wordsOf(spans, style.font ?? 'body').flatMap((each) => (fits(each) ? each : lettersOf(each)))) {
    const last = lines[lines.length - 1].at(-1);
    const space = last && word.followsSpace ? type.width(' ', last.font, style.size) : 0;
    if (last && used + space + widthOf(word) > width) {
      lines.push([]);
      used = 0;
    } else if (last && word.followsSpace) {
      last.text += ' ';
      used += space;
    }
    used += widthOf(word);
    const line = lines[lines.length - 1];
    for (const run of word.runs) {
      if (line.at(-1)?.font === run.font) line[line.length - 1].text += run.text;
      else line.push({ ...run });
    }
  }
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
  return lines.map(draw);
}
