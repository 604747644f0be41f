import { uniqBy } from 'es-toolkit';
import type { Picture } from '../../core/drawing/shapes';
import { unwrap } from '../../core/file/problem';
import type { Size } from '../../core/geometry/plane';
import { languageOf } from '../../core/language/built-in';
import { ENGLISH, type PhraseKey, speaker } from '../../core/language/catalog';
import { sum } from '../../core/numbers';
import { boxesOf } from '../../core/print/bleed';
import type { FontFiles } from '../../core/print/fonts';
import type { Page } from '../../core/print/page';
import { pictureOfPage } from '../../core/print/page-picture';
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
  /** The paper of each page measures this many millimeters, with its bleed and its crop marks. */
  readonly sizes: readonly Size[];
  /** Draws one of the pages as it prints, which takes none of the others. */
  pictureOf(page: Page): Promise<Picture>;
  /** `onProgress` is told the share that is done. */
  write(onProgress?: (share: number) => void): Promise<Printout>;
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
  const type = await Typesetter.load(fonts, [subject, options], language.tag);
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
    sizes: pages.map((page) => boxesOf(page, info).media),
    pictureOf: (page) => pictureOfPage(page, info, type),
    async write(onProgress) {
      // pdfkit is slow to load, and a preview does without it.
      const { writePdf } = await import('../../core/print/pdf');
      const pdf = await writePdf(pages, info, type, onProgress);
      return {
        pdf,
        pages: pages.length,
        warnings: [...warnings, ...untranslatedWarning(untranslated), ...type.warnings()],
      };
    },
  };
}
