/** All that players read comes from here, by key. English is always at hand; other languages are laid over it. */
import { memoize } from 'es-toolkit';
import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../../languages/en.language.json';

export type PhraseKey = keyof typeof english.phrases;

/** A language is plain data, so it can be sent to a worker as it is. */
export interface Language {
  /** The tag, such as `de` or `pt-BR`, picks the plurals and how numbers are written. */
  readonly tag: string;
  /** Phrases are in ICU MessageFormat. The package's types cannot name their keys, which come from a JSON file. */
  readonly phrases: Readonly<Record<string, string | undefined>>;
}

export const ENGLISH_PHRASES: Readonly<Record<PhraseKey, string>> = english.phrases;

export const ENGLISH: Language = { tag: english.language, phrases: ENGLISH_PHRASES };

export type PhraseValues = Readonly<Record<string, string | number | boolean>>;

export type Say = (key: PhraseKey, values?: PhraseValues) => string;

/** In ICU an apostrophe starts a quotation, which nobody who types "l'{name}" means. */
const withApostrophes = (phrase: string): string => phrase.replaceAll("'", '’');

/** Angle brackets stay text. */
export const compile = (phrase: string, tag: string): IntlMessageFormat =>
  new IntlMessageFormat(withApostrophes(phrase), tag, undefined, { ignoreTag: true });

/** A phrase that the language lacks is said in English, and reported to `onMissing`. */
export function speaker({ tag, phrases }: Language, onMissing?: (key: PhraseKey) => void): Say {
  const compiledFor = memoize((key: PhraseKey): IntlMessageFormat | string => {
    const own = phrases[key];
    if (own === undefined) onMissing?.(key);
    const phrase = own ?? ENGLISH_PHRASES[key];
    // Compiling is slow, and most phrases have no values.
    return phrase.includes('{') ? compile(phrase, own === undefined ? ENGLISH.tag : tag) : withApostrophes(phrase);
  });
  return (key, values = {}) => {
    const compiled = compiledFor(key);
    if (typeof compiled === 'string') return compiled;
    // A `select` picks its branch by a word.
    const words = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'boolean' ? (value ? 'yes' : 'no') : value,
    ]);
    return String(compiled.format(Object.fromEntries(words)));
  };
}

export const inEnglish: Say = speaker(ENGLISH);

/** Joins the sentences that apply. */
export const sentences = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' ');
