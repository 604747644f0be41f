/** People's names, as they are kept and compared. */
import { deburr } from 'es-toolkit';
import { oneLine } from '../words';

export const MOST_NAMES = 300;
export const LONGEST_NAME = 60;

export const tidyName = (name: string): string =>
  oneLine(name.slice(0, 10 * LONGEST_NAME).replace(/[\u200b\u202a-\u202e\ufeff]/g, ''))
    .normalize()
    .slice(0, LONGEST_NAME)
    .toWellFormed()
    .trim();

/** Drops case, accents and punctuation. Letters such as ø, ł and ß become those that people type for them. */
export const wordsOf = (text: string): string[] =>
  deburr(text.normalize('NFKD'))
    .replace(/['’]/g, '')
    .toLowerCase()
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** Returns the same for "Zoë Smith" and "zoe smith". */
export const nameKey = (name: string): string => wordsOf(name).join(' ') || name;

/** Returns the wanted name, with a number after it if someone has one just like it. */
export function nameApart(wanted: string, isTaken: (key: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(nameKey(name)); number++)
    name = `${wanted.slice(0, LONGEST_NAME - 4).toWellFormed()} ${number}`;
  return name;
}

/** Returns as few groups as can be, in order, whose sizes differ by one at most. */
export function evenGroups<T>(people: readonly T[], most: number): T[][] {
  const amount = Math.ceil(people.length / most);
  const startOf = (group: number): number => Math.ceil((group * people.length) / amount);
  return Array.from({ length: amount }, (_, group) => people.slice(startOf(group), startOf(group + 1)));
}
