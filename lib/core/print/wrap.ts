/** Breaks text into lines. The font may change anywhere in it. */
import type { FontName } from '../drawing/font-faces';
import { graphemesOf, wordsIn } from './line-breaks';
import type { TextMeasure } from './measure';

/** Some text in one font. */
export interface Run {
  readonly font: FontName;
  readonly text: string;
}

/** What stays together on a line, such as a bold word and its comma. */
interface Word {
  readonly runs: Run[];
  readonly followsSpace: boolean;
}

/** A longer word fits no line, and measuring it would only cost time. */
const LONGEST_MEASURED_WORD = 200;

function wordsOf(runs: readonly Run[]): Word[] {
  const words: Word[] = [];
  for (const [index, { font, text: whole }] of runs.entries()) {
    const isJoined = index > 0 && /\S\S/.test(runs[index - 1].text.slice(-1) + whole[0]);
    wordsIn(whole).forEach(({ text, followsSpace }, order) => {
      if (order === 0 && isJoined && words.length > 0) words[words.length - 1].runs.push({ font, text });
      else words.push({ runs: [{ font, text }], followsSpace });
    });
  }
  return words;
}

const lettersOf = ({ runs, followsSpace }: Word): Word[] =>
  runs
    .flatMap(({ font, text }) => graphemesOf(text).map((letter) => ({ font, text: letter })))
    .map((run, index) => ({ runs: [run], followsSpace: followsSpace && index === 0 }));

function append(line: Run[], { font, text }: Run): void {
  const last = line.at(-1);
  if (last?.font === font) line[line.length - 1] = { font, text: last.text + text };
  else line.push({ font, text });
}

function widthOf(type: TextMeasure, { runs }: Word, size: number): number {
  let width = 0;
  for (const { text, font } of runs)
    width += text.length > LONGEST_MEASURED_WORD ? Infinity : type.width(text, font, size);
  return width;
}

/** Breaks inside a word only if it is wider than a line. The first line starts `indent` in. */
export function wrapRuns(type: TextMeasure, runs: readonly Run[], width: number, size: number, indent = 0): Run[][] {
  let line: Run[] = [];
  const lines = [line];
  let used = indent;
  const place = (word: Word, length: number): void => {
    const before = word.followsSpace ? line.at(-1) : undefined;
    const space = before ? type.width(' ', before.font, size) : 0;
    if (used > 0 && used + space + length > width) {
      line = [];
      lines.push(line);
      used = length;
    } else {
      if (before) append(line, { font: before.font, text: ' ' });
      used += space + length;
    }
    for (const run of word.runs) append(line, run);
  };
  for (const word of wordsOf(runs)) {
    const length = widthOf(type, word, size);
    if (length <= width) place(word, length);
    else
      for (const letter of lettersOf(word)) place(letter, type.width(letter.runs[0].text, letter.runs[0].font, size));
  }
  return lines;
}
