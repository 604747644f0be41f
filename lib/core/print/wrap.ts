/** Breaks text into lines. The font may change anywhere in it. */
import type { FontName } from '../drawing/font-faces';
import { sum } from '../numbers';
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
    for (const [order, { text, followsSpace }] of wordsIn(whole).entries()) {
      if (order === 0 && isJoined && words.length > 0) words[words.length - 1].runs.push({ font, text });
      else words.push({ runs: [{ font, text }], followsSpace });
    }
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

/** Breaks inside a word only if it is wider than a line. The first line starts `indent` in. */
export function wrapRuns(type: TextMeasure, runs: readonly Run[], width: number, size: number, indent = 0): Run[][] {
  const widthOf = (word: Word): number => sum(word.runs.map(({ text, font }) => type.width(text, font, size)));
  const fits = (word: Word): boolean =>
    word.runs.every(({ text }) => text.length <= LONGEST_MEASURED_WORD) && widthOf(word) <= width;
  const lines: Run[][] = [[]];
  let used = indent;
  for (const word of wordsOf(runs).flatMap((each) => (fits(each) ? each : lettersOf(each)))) {
    const last = lines[lines.length - 1].at(-1);
    const space = last && word.followsSpace ? [{ font: last.font, text: ' ' }] : [];
    const spaced = { ...word, runs: [...space, ...word.runs] };
    const isFull = used > 0 && used + widthOf(spaced) > width;
    if (isFull) lines.push([]);
    used = isFull ? widthOf(word) : used + widthOf(spaced);
    for (const run of (isFull ? word : spaced).runs) append(lines[lines.length - 1], run);
  }
  return lines;
}
