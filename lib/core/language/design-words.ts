/** The words of the bundled designs in each built-in language. A text that somebody has changed is not among them. */
import words from '../../../languages/designs.json';
import type { About } from '../file/about';
import { onlyDefined } from '../objects';
import type { Language } from './catalog';
import { builtInFor, type LanguageCode } from './codes';

type Translations = Readonly<Record<string, Partial<Record<LanguageCode, string>> | undefined>>;

/** Translations are listed by a design's `origin`, and then by their English text. */
const BY_ORIGIN: ReadonlyMap<string | undefined, Translations> = new Map(Object.entries(words.designs));

/** Hexlinks writes these credits into any design that owes them. */
const CREDITS: Translations = words.credits;

export type Translate = (text: string) => string;

/** Returns what translates the texts that some designs have from Hexlinks, and leaves all others as they are. */
export function translatorFor(designs: readonly About[], { tag }: Language): Translate {
  const code = builtInFor(tag) ?? 'en';
  const tables = [CREDITS, ...designs.map(({ origin }) => BY_ORIGIN.get(origin))];
  return (text) => tables.map((table) => table?.[text]?.[code]).find(Boolean) ?? text;
}

/** Translates what every design says about itself. */
export const translatedAbout = <Work extends About>(work: Work, translate: Translate): Work => ({
  ...work,
  name: translate(work.name),
  notes: translate(work.notes),
  credit: translate(work.credit),
  ...onlyDefined({ license: work.license && translate(work.license) }),
});
