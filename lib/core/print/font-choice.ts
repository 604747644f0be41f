/** Which fallback font sets a character. Paper, pictures and the screen all ask here. */
import { memoize, sortBy } from 'es-toolkit';
import type { FallbackIndex, FamilyId, FontRange } from './fallback-index';
import { familyOfLocale, familyOfScript, rankByStandards } from './han-forms';

const ALPHABETS: readonly FamilyId[] = ['arabic', 'hebrew', 'thai'];

const EAST_ASIAN_LETTERS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** What tells the language of a line that has only Chinese characters, which each region writes in its own way. */
export interface LanguageHints {
  /** These are language tags such as `ja` or `zh-TW`, the most telling first. */
  readonly locales: readonly string[];
  /** This is the design, and whatever else is shown with it. Every text in it counts. */
  readonly content: unknown;
}

export class FontChoice {
  private readonly eastAsian: readonly FamilyId[];

  constructor(
    private readonly index: FallbackIndex,
    { locales, content }: LanguageHints,
  ) {
    const told = locales.flatMap((locale) => familyOfLocale(locale) ?? []);
    this.eastAsian = [...new Set([...told, ...rankByStandards(JSON.stringify(content) ?? ''), 'kr' as const])];
  }

  /** Lists the families in the order to try. One that has all the letters of the line comes first, so that a name is in one font. */
  readonly familiesFor = memoize((line: string): FamilyId[] => {
    const letters = [...new Set(line.match(EAST_ASIAN_LETTERS))];
    const families = new Set([...familyOfScript(line), ...this.eastAsian]);
    const gaps = [...families].map((id) => ({ id, count: letters.filter((each) => !this.rangeIn(id, each)).length }));
    return [...ALPHABETS, ...sortBy(gaps, ['count']).map(({ id }) => id)];
  });

  rangeFor(grapheme: string, line: string): FontRange | undefined {
    for (const id of this.familiesFor(line)) {
      const range = this.rangeIn(id, grapheme);
      if (range) return range;
    }
    return undefined;
  }

  private rangeIn(id: FamilyId, grapheme: string): FontRange | undefined {
    const wanted = [...grapheme];
    return this.index[id].find(({ characters }) => wanted.every((each) => characters.includes(each)));
  }
}
