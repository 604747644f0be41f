import type { Language } from '../../core/language/catalog';
import { translatorFor } from '../../core/language/design-words';
import { type Design, sportOf } from '../sports';
import { isDesign } from '../work';
import type { Printable } from './printable';

async function translatedDesign(design: Design, language: Language): Promise<Design> {
  const printer = await sportOf(design).loadPrinter();
  return printer.translated(design, translatorFor([design], language));
}

/** Puts the words that Hexlinks gave the designs into a language. An event's printer does that for its course. */
export async function translated(subject: Printable, language: Language): Promise<Printable> {
  if (subject.kind !== 'pack') return isDesign(subject) ? translatedDesign(subject, language) : subject;
  const { designs, name, license } = subject;
  const translate = translatorFor([subject, ...designs], language);
  return {
    ...subject,
    name: translate(name),
    // A new pack takes over the license of its designs.
    license: license && translate(license),
    designs: await Promise.all(designs.map((design) => translatedDesign(design, language))),
  };
}
