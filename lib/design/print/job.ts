import { Refusal, unwrap } from '../../core/file/problem';
import { languageOf } from '../../core/language/built-in';
import { ENGLISH, type PhraseKey, speaker } from '../../core/language/catalog';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { designPages } from '../../core/print/design-pages';
import type { FontFiles } from '../../core/print/fonts';
import { namedSets } from '../../core/print/named-sets';
import type { Page } from '../../core/print/page';
import { writePdf } from '../../core/print/pdf';
import { type PrintSetup, printedTitle } from '../../core/print/setup';
import { Typesetter } from '../../core/print/typesetter';
import { count, formatNumber, shortList } from '../../core/words';
import { eventPages, tourPages } from '../../golf/print/event-pages';
import { golfersOf } from '../../golf/print/lineup';
import type { Design } from '../design';
import { checkPackSize } from '../pack';
import { type PrintOptions, parsePrintOptions } from './options';
import { packPages, packTitle } from './pack-pages';
import { designsIn, type Printable } from './printable';

const MOST_PAGES = 200;
const MOST_NAMED = 12;

export interface Printout {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly warnings: readonly string[];
}

export interface PrintJob {
  readonly pages: readonly Page[];
  /** About how many hexes it has to draw or solve. */
  readonly effort: number;
  write(): Promise<Printout>;
}

const tooManyPages = (): Refusal =>
  new Refusal(
    `This would be more than the limit of ${formatNumber(MOST_PAGES)} pages. Choose larger paper, smaller hexes or fewer parts.`,
  );

/** No layout gets more on one page. */
const MOST_ON_A_PAGE = { sheets: 2, characters: 10_000 };

/** A bound that spares the work of laying out thousands of pages. */
function fewestPages(subject: Printable, { include }: PrintOptions): number {
  const own = (design: Design): number =>
    Math.max(
      design.kind === 'course' ? design.sheets.length / MOST_ON_A_PAGE.sheets : 0,
      include.includes('notes') ? design.notes.length / MOST_ON_A_PAGE.characters : 0,
    );
  return sum(designsIn(subject).map(own));
}

const untranslatedWarning = (keys: ReadonlySet<PhraseKey>): string[] =>
  keys.size === 0
    ? []
    : [
        `English stands in for ${count(keys.size, 'phrase')} that the language lacks: ${shortList([...keys], MOST_NAMED)}.`,
      ];

function pagesFor(setup: PrintSetup, subject: Printable): Page[] {
  if (subject.kind === 'event') return eventPages(setup, subject);
  if (subject.kind === 'tour') return tourPages(setup, subject);
  const oneSet = (each: PrintSetup): Page[] => {
    const pages = subject.kind === 'pack' ? packPages(each, subject) : designPages(each, subject);
    if (pages.length > MOST_PAGES) throw tooManyPages();
    return pages;
  };
  const { names = [] } = setup.options;
  const seats = subject.kind === 'board' ? 1 : golfersOf(setup.options).length;
  return names.length > 0 ? namedSets(setup, chunks(names, seats), oneSet) : oneSet(setup);
}

/** Lays out the pages without drawing them. Throws a `Refusal` that says why if it cannot. */
export async function planPrint(subject: Printable, given: Partial<PrintOptions>, fonts: FontFiles): Promise<PrintJob> {
  const options = unwrap(parsePrintOptions(given));
  checkPackSize(designsIn(subject).length);
  if (fewestPages(subject, options) > MOST_PAGES) throw tooManyPages();
  const warnings = new Set<string>();
  const language = languageOf(options.language ?? 'en');
  const untranslated = new Set<PhraseKey>();
  const say = speaker(language, (key) => untranslated.add(key));
  const type = new Typesetter(fonts, [subject, options], language.tag);
  const setup = { options, type, say, warn: (message: string): void => void warnings.add(message) };
  const pages = await type.withFonts(() => {
    // A layout that was made without its fonts may have warned of what is not so.
    warnings.clear();
    return pagesFor(setup, subject);
  });
  const info = {
    title: subject.kind === 'pack' ? packTitle(setup, subject) : options.title?.trim() || printedTitle(setup, subject),
    author: subject.author,
    language: language === ENGLISH ? 'en-US' : language.tag,
    isBooklet: (subject.kind === 'course' || subject.kind === 'pack') && options.layout === 'booklet',
    bleedMm: options.bleedMm ?? 0,
  };
  return {
    pages,
    effort: sum(pages.map((page) => page.effort ?? 0)),
    async write() {
      const pdf = await writePdf(pages, info, type);
      return {
        pdf,
        pages: pages.length,
        warnings: [...warnings, ...untranslatedWarning(untranslated), ...type.warnings()],
      };
    },
  };
}
