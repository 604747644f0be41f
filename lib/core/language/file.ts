/** A designer's own language, as a file. */
import * as z from 'zod';
import type { Diagnostics } from '../file/diagnostics';
import { group, lines, shouldBe, text } from '../file/fields';
import { checkShape, currentVersion, type FileFormat, readFormat } from '../file/format';
import { MEGABYTE } from '../file/limits';
import type { Result } from '../file/problem';
import { formatNumber, listAnd } from '../words';
import { compile, ENGLISH, ENGLISH_PHRASES, type Language, type PhraseKey } from './catalog';
import { MIGRATIONS } from './migrations';

export const LANGUAGE_FILE_BYTES = MEGABYTE;

/** This many characters are several times the longest English phrase. */
const LONGEST_PHRASE = 1500;

function canonicalTag(typed: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(typed.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

const A_TAG = 'a language’s code, such as "it" or "pt-BR"';

const schema = group('a language', {
  language: text(A_TAG)
    .refine((typed) => /^[a-z]{2,3}(-|$)/.test(canonicalTag(typed) ?? ''), shouldBe(A_TAG))
    .transform((typed) => canonicalTag(typed) as string),
  phrases: z.record(z.string(), z.unknown(), shouldBe('the phrases in { }')),
});

type Elements = ReturnType<ReturnType<typeof compile>['getAst']>;

/** Returns the names in the braces of a phrase. One with a style, such as a date or a currency, gets a name that none has. */
function placeholdersIn(elements: Elements): string[] {
  return elements.flatMap((element): string[] => {
    if (!('value' in element) || element.type === 0) return [];
    if ('options' in element)
      return [element.value, ...Object.values(element.options).flatMap(({ value }) => placeholdersIn(value))];
    return [element.type > 2 || ('style' in element && element.style) ? `${element.value}, …` : element.value];
  });
}

export const placeholdersOf = (phrase: string): Set<string> =>
  new Set(placeholdersIn(compile(phrase, ENGLISH.tag).getAst()));

/** Says why a phrase cannot stand in for the English one, or returns null if it can. */
function faultOf(key: PhraseKey, phrase: string): string | null {
  if (phrase.length > LONGEST_PHRASE)
    return `It is longer than the limit of ${formatNumber(LONGEST_PHRASE)} characters.`;
  try {
    const known = placeholdersOf(ENGLISH_PHRASES[key]);
    const stranger = [...placeholdersOf(phrase)].find((name) => !known.has(name));
    if (stranger === undefined) return null;
    const names = [...known].map((name) => `{${name}}`);
    return `{${stranger}} is not known here. ${names.length > 0 ? `This phrase has ${listAnd(names)}.` : 'This phrase has nothing in braces.'}`;
  } catch {
    return 'Its braces are not those of a message: keep the English words in them, such as "plural" and "other", and close each one.';
  }
}

const isKey = (key: string): key is PhraseKey => Object.hasOwn(ENGLISH_PHRASES, key);

/** A phrase that cannot be used costs a warning and not the file. An empty one is not translated yet. */
function usablePhrases(given: Record<string, unknown>, diagnostics: Diagnostics): Language['phrases'] {
  const phrases: Partial<Record<PhraseKey, string>> = {};
  const passOver = (key: string, message: string): void => diagnostics.warn(['phrases', key], message);
  for (const [key, value] of Object.entries(given)) {
    if (!isKey(key)) {
      passOver(key, 'Hexlinks has no such phrase, so it is passed over.');
      continue;
    }
    const phrase = lines()
      .safeParse(value ?? '')
      .data?.trim()
      .normalize('NFC');
    const fault = phrase === undefined ? 'It should be text in double quotes.' : faultOf(key, phrase);
    if (fault) passOver(key, `${fault} English stands in for it.`);
    else if (phrase) phrases[key] = phrase;
  }
  return phrases;
}

const FORMAT: FileFormat<Language> = {
  id: 'hexlinks-language',
  migrations: MIGRATIONS,
  build(fields, diagnostics) {
    const checked = checkShape(schema, fields, diagnostics);
    return checked && { tag: checked.language, phrases: usablePhrases(checked.phrases, diagnostics) };
  },
};

export const parseLanguage = (text: string): Result<Language> => readFormat(text, [FORMAT], LANGUAGE_FILE_BYTES);

/** Writes every phrase, in English where the language lacks it, so that the file is a start for a translation. */
export const writeLanguage = ({ tag, phrases }: Language): string =>
  `${JSON.stringify({ format: FORMAT.id, version: currentVersion(FORMAT), language: tag, phrases: { ...ENGLISH_PHRASES, ...phrases } }, null, 2)}\n`;
