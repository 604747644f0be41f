/** Where a line of text may end. */
import { isInEveryFont } from './scripts';

/** A run of text that stays together, and whether a space stands before it. */
export interface Word {
  readonly text: string;
  readonly followsSpace: boolean;
}

/** No-break spaces are part of their word. */
const WORD = /(?:[^\s\p{Cc}]|[\u00a0\u202f]){1,1000}/gu;

const AFTER_A_HYPHEN = /(?<=\p{L}{2}-)(?=\p{L}{2})/u;

/** Scripts that put no spaces between their words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;

const OPENS = /[\p{Ps}\p{Pi}]$/u;

/** It has dictionaries for those scripts, whatever the locale. */
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

export const graphemesOf = (text: string): string[] => [...GRAPHEMES.segment(text)].map(({ segment }) => segment);

/** Punctuation stays with the word that it opens or closes. */
function unspacedWords(run: string): string[] {
  const words: string[] = [];
  for (const { segment, isWordLike } of WORDS.segment(run)) {
    const last = words.at(-1);
    if (last === undefined || ((isWordLike || OPENS.test(segment)) && !OPENS.test(last))) words.push(segment);
    else words[words.length - 1] += segment;
  }
  return words;
}

export function wordsIn(text: string): Word[] {
  const mayBeUnspaced = !isInEveryFont(text);
  const words: Word[] = [];
  for (const word of text.match(WORD) ?? []) {
    const isUnspaced = mayBeUnspaced && UNSPACED.test(word);
    const parts = isUnspaced ? unspacedWords(word) : word.includes('-') ? word.split(AFTER_A_HYPHEN) : [word];
    for (let index = 0; index < parts.length; index++) words.push({ text: parts[index], followsSpace: index === 0 });
  }
  return words;
}
