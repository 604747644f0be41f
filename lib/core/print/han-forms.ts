/** China, Taiwan, Japan and Korea share many characters and draw them differently. These signs tell whose forms to use. */
import { once, range, sortBy } from 'es-toolkit';
import type { FamilyId } from './fallback-index';

/** Kana, Hangul and Bopomofo each belong to one region. */
const OWN_SCRIPTS: readonly (readonly [FamilyId, RegExp])[] = [
  ['jp', /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ['kr', /\p{sc=Hangul}/u],
  ['tc', /\p{sc=Bopomofo}/u],
];

export const familyOfScript = (text: string): FamilyId[] =>
  OWN_SCRIPTS.flatMap(([id, letters]) => (letters.test(text) ? id : []));

const FAMILIES_BY_SCRIPT: Partial<Record<string, FamilyId>> = { Hans: 'sc', Hant: 'tc', Jpan: 'jp', Kore: 'kr' };

export function familyOfLocale(tag: string): FamilyId | undefined {
  try {
    return FAMILIES_BY_SCRIPT[new Intl.Locale(tag).maximize().script ?? ''];
  } catch {
    // A tag that is not well formed tells nothing.
    return undefined;
  }
}

/** Returns the characters that an encoding has in some of its rows of two-byte codes. */
function charactersOf(encoding: string, rows: readonly number[], columns = range(0xa1, 0xff)): Set<string> {
  const codes = rows.flatMap((row) => columns.flatMap((column) => [row, column]));
  return new Set(new TextDecoder(encoding).decode(Uint8Array.from(codes)));
}

/** Each region's own standard has these characters: GB 2312, Big5, and JIS X 0208 with its kana. */
const standards = once((): { id: FamilyId; characters: Set<string> }[] => [
  { id: 'sc', characters: charactersOf('gbk', range(0xb0, 0xf8)) },
  {
    id: 'tc',
    characters: charactersOf(
      'big5',
      [...range(0xa4, 0xc6), ...range(0xc9, 0xfa)],
      [...range(0x40, 0x7f), ...range(0xa1, 0xff)],
    ),
  },
  { id: 'jp', characters: charactersOf('euc-jp', [0xa4, 0xa5, ...range(0xb0, 0xf5)]) },
]);

const HAN_OR_KANA = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** The family whose standard lacks the fewest characters of a text comes first. */
export function rankByStandards(text: string): FamilyId[] {
  const letters = [...new Set(text.match(HAN_OR_KANA))];
  if (letters.length === 0) return ['sc', 'tc', 'jp'];
  const gaps = standards().map(({ id, characters }) => ({
    id,
    count: letters.filter((letter) => !characters.has(letter)).length,
  }));
  return sortBy(gaps, ['count']).map(({ id }) => id);
}
