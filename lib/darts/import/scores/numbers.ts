/** Reads the numbers in a drawing's texts, and where each stands. */

import { boxAround, cornersOf, gap, longerSideOf, middleOf, type Point } from '../../../core/geometry/plane';
import { MOST_SCORE } from '../../board/board';
import type { Letter } from '../read/drawing';

/** A number's position is the middle of its text. */
export interface WrittenNumber extends Point {
  readonly text: string;
  /** The score is null if no area can score the number, as with -5, 2.5 or x2. */
  readonly score: number | null;
  /** This says whether it stands alone. If not, as in “Bonus 10”, it gives way to one that does. */
  readonly isBare: boolean;
}

/** Letters belong together if their middles are no farther apart than this many times their size. */
const NEAR = { inWord: 1.35, overSpace: 2.2 };

/** A longer line of text is a title or a sentence, and the numbers in it are no scores. */
const MOST_WORDS = 3;

const NUMBER = /(?:(?<!\S)[-−–x×])?\d+(?:[.,:/]\d+)*/g;
const UNIT = /(?<=\d)\s?(pts?|points?)\b\.?/gi;

export function writtenNumber(text: string, at: Point, isBare: boolean): WrittenNumber {
  return { ...at, text, isBare, score: /^\d+$/.test(text) && Number(text) <= MOST_SCORE ? Number(text) : null };
}

/** A text may hold many numbers, each set in its own place. This parts it wherever it leaps. */
function linesOf(letters: readonly Letter[]): Letter[][] {
  const size = letters.reduce((most, { box }) => Math.max(most, box ? longerSideOf(box) : 0), 0);
  const lines: Letter[][] = [[]];
  let last: { at: Point; side: number; index: number } | undefined;
  for (const [index, letter] of letters.entries()) {
    if (letter.box) {
      const here = { at: middleOf(letter.box), side: longerSideOf(letter.box), index };
      const near = last?.index === index - 1 ? NEAR.inWord : NEAR.overSpace;
      if (last && gap(last.at, here.at) > near * Math.max(last.side, here.side, size / 2)) lines.push([]);
      last = here;
    }
    lines[lines.length - 1].push(letter);
  }
  return lines;
}

function numbersInLine(line: readonly Letter[]): WrittenNumber[] {
  // Each letter takes one place in the text, so that a match leads back to its letters.
  const text = line.map(({ character }) => character.normalize('NFKC')[0]).join('');
  const matches = [...text.matchAll(NUMBER)];
  const isBare = !/\p{L}/u.test(text.replace(UNIT, ''));
  if (!isBare && (matches.length > 1 || text.trim().split(/\s+/).length > MOST_WORDS)) return [];
  return matches.flatMap(({ 0: written, index }) => {
    const letters = matches.length > 1 ? line.slice(index, index + written.length) : line;
    const corners = letters.flatMap(({ box }) => (box ? cornersOf(box) : []));
    return corners.length > 0 ? writtenNumber(written, middleOf(boxAround(corners)), isBare) : [];
  });
}

export const numbersIn = (texts: readonly (readonly Letter[])[]): WrittenNumber[] =>
  texts.flatMap(linesOf).flatMap(numbersInLine);
