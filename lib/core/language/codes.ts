/** The built-in languages by name alone, for code that should not load their phrases. */

export const LANGUAGE_CODES = ['en', 'de', 'fr', 'es'] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

export const LANGUAGE_NAMES: Record<LanguageCode, string> = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
};

/** Returns the built-in language of a locale such as `de`, `fr-CA` or `es_MX.UTF-8`, if there is one. */
export function builtInFor(locale: string): LanguageCode | undefined {
  const code = /^\s*([a-z]{2})(?:[-_][a-z0-9]{2,4}(?:\.utf-?8)?)?\s*$/i.exec(locale)?.[1].toLowerCase();
  return LANGUAGE_CODES.find((each) => each === code);
}

/** Returns the region of a locale such as `en-US`, `en_US.UTF-8` or an Accept-Language header. It is empty if none is named. */
export const regionOf = (locale: string | null | undefined): string =>
  /^\s*[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b/i.exec(locale ?? '')?.[1].toUpperCase() ?? '';
