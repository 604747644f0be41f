/** Puts a line with Hebrew or Arabic in the order in which it stands on the page. pdfkit knows only left to right. */
import bidiFactory from 'bidi-js';
import { graphemesOf } from './line-breaks';
import { hasRightToLeft, RIGHT_TO_LEFT_MARK } from './scripts';

const bidi = bidiFactory();

/** Orders runs from left to right. A run whose direction changes is split. */
export function inPageOrder<Run extends { readonly text: string }>(runs: readonly Run[]): readonly Run[] {
  const line = runs.map(({ text }) => text).join('');
  if (!hasRightToLeft(line)) return runs;
  const embedding = bidi.getEmbeddingLevels(line);
  const places: number[] = [];
  for (const [place, index] of bidi.getReorderedIndices(line, embedding).entries()) places[index] = place;
  let start = 0;
  const pieces = runs.flatMap((run) => {
    const split: { run: Run; place: number; level: number; text: string }[] = [];
    for (const character of run.text) {
      const level = embedding.levels[start];
      if (split.at(-1)?.level !== level) split.push({ run, place: places[start], level, text: '' });
      split[split.length - 1].text += (level % 2 === 1 && bidi.getMirroredCharacter(character)) || character;
      start += character.length;
    }
    return split;
  });
  // A font turns a run around by its script, which is wrong for brackets alone, and for Arabic digits.
  const forFont = (text: string, level: number): string =>
    hasRightToLeft(text.replaceAll(RIGHT_TO_LEFT_MARK, '')) === (level % 2 === 1)
      ? text
      : graphemesOf(text).reverse().join('');
  return pieces
    .sort((a, b) => a.place - b.place)
    .map(({ run, text, level }) => ({ ...run, text: forFont(text, level) }));
}
