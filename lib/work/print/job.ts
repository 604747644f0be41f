import { uniqBy } from 'es-toolkit';
import { unwrap } from '../../core/file/problem';
import { languageOf } from '../../core/language/built-in';
import { ENGLISH, type PhraseKey, speaker } from '../../core/language/catalog';
import { sum } from '../../core/numbers';
import type { FontFiles } from '../../core/print/fonts';
import type { Page } from '../../core/print/page';
import { writePdf } from '../../core/print/pdf';
import { printedTitle } from '../../core/print/setup';
import { Typesetter } from '../../core/print/typesetter';
import { count, shortList } from '../../core/words';
import type { PrintOptions } from '../sports';
import { layoutOf } from './layout';
import { parsePrintOptions } from './options';
import { packTitle } from './pack-pages';
import { type Printable, sportsIn } from './printable';
import { translated } from './translated';

const MOST_NAMED = 12;

export interface Printout {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly warnings: readonly string[];
}

export interface PrintJob {
  readonly pages: readonly Page[];
  /** It has to draw or solve about this many hexes. */
  readonly effort: number;
  /** Writes all the pages, unless it is given some of them. */
  write(some?: readonly Page[]): Promise<Printout>;
}

const untranslatedWarning = (keys: ReadonlySet<PhraseKey>): string[] =>
  keys.size === 0
    ? []
    : [
        `English stands in for ${count(keys.size, 'phrase')} that the language lacks: ${shortList([...keys], MOST_NAMED)}.`,
      ];

/** Lays out the pages without drawing them. Throws a `Refusal` that says why if it cannot. */
export async function planPrint(
  original: Printable,
  given: Partial<PrintOptions>,
  fonts: FontFiles,
): Promise<PrintJob> {
  const options = unwrap(parsePrintOptions(given));
  const language = languageOf(options.language ?? 'en');
  const subject = await translated(original, language);
  const layout = await layoutOf(subject, options);
  const warnings = new Set<string>();
  const untranslated = new Set<PhraseKey>();
  const say = speaker(language, (key) => untranslated.add(key));
  const type = new Typesetter(fonts, [subject, options], language.tag);
  const setup = {
    options,
    type,
    say,
    sports: sportsIn(subject),
    warn: (message: string): void => void warnings.add(message),
  };
  const pages = await type.withFonts(() => {
    // A layout that was made without its fonts may have warned of what is not so.
    warnings.clear();
    return layout.pages(setup);
  });
  const info = {
    title: subject.kind === 'pack' ? packTitle(setup, subject) : options.title?.trim() || printedTitle(setup, subject),
    author: subject.author,
    language: language === ENGLISH ? 'en-US' : language.tag,
    isBooklet: layout.binding === 'booklet',
    bleedMm: options.bleedMm ?? 0,
    cropMarks: options.cropMarks ?? true,
  };
  return {
    pages,
    effort: sum(uniqBy(pages, ({ draw }) => draw).map((page) => page.effort ?? 0)),
    async write(some = pages) {
      const pdf = await writePdf(some, info, type);
      return {
        pdf,
        pages: some.length,
        warnings: [...warnings, ...untranslatedWarning(untranslated), ...type.warnings()],
      };
    },
  };
}
