import de from '../../../languages/de.language.json';
import es from '../../../languages/es.language.json';
import fr from '../../../languages/fr.language.json';
import { ENGLISH, type Language } from './catalog';
import type { LanguageCode } from './codes';

const BUILT_IN: Record<LanguageCode, Language> = {
  en: ENGLISH,
  de: { tag: de.language, phrases: de.phrases },
  fr: { tag: fr.language, phrases: fr.phrases },
  es: { tag: es.language, phrases: es.phrases },
};

export const languageOf = (choice: LanguageCode | Language): Language =>
  typeof choice === 'string' ? BUILT_IN[choice] : choice;
