import { PALETTES } from '../../core/drawing/palette';
import { Refusal, unwrap } from '../../core/file/problem';
import { languageOf } from '../../core/language/built-in';
import { ENGLISH, type PhraseKey, speaker } from '../../core/language/catalog';
import { sum } from '../../core/numbers';
import type { FontFiles } from '../../core/print/fonts';
import type { Page, PrintContext } from '../../core/print/page';
import { PAPERS } from '../../core/print/paper';
import { writePdf } from '../../core/print/pdf';
import { Typesetter } from '../../core/print/typesetter';
import { count, formatNumber, listAnd } from '../../core/words';
import { boardPages } from '../../darts/print/board-pages';
import { coursePages } from '../../golf/print/course-pages';
import type { Design } from '../design';
import { shareLink } from '../link';
import { type PrintOptions, parsePrintOptions } from './options';

const MOST_PAGES = 200;
const MOST_NAMED = 12;

const FAULTY_FONT =
  'An added font cannot be embedded: it is a color or bitmap font, or damaged. Use one with plain outlines, such as Noto Emoji for emoji.';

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
const fewestPages = (design: Design, { include }: PrintOptions): number =>
  Math.max(
    design.kind === 'course' ? design.sheets.length / MOST_ON_A_PAGE.sheets : 0,
    include.includes('notes') ? design.notes.length / MOST_ON_A_PAGE.characters : 0,
  );

function someOf<T>(items: ReadonlySet<T>, name: (item: T) => string): string {
  const names = [...items].slice(0, MOST_NAMED).map(name);
  return listAnd(items.size > names.length ? [...names, `${items.size - names.length} more`] : names);
}

const untranslatedWarning = (keys: ReadonlySet<PhraseKey>): string[] =>
  keys.size === 0
    ? []
    : [`English stands in for ${count(keys.size, 'phrase')} that the language lacks: ${someOf(keys, String)}.`];

function missingWarning(missing: ReadonlySet<string>): string[] {
  if (missing.size === 0) return [];
  const name = (character: string): string =>
    `${[...character].slice(0, 8).join('')} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
  return [
    `No font has ${someOf(missing, name)}, so ◌ stands in. Add a font that does, with --font or on the print screen.`,
  ];
}

/** Lays out the pages without drawing them. Throws a `Refusal` that says why if it cannot. */
export function planPrint(design: Design, given: Partial<PrintOptions>, fonts: FontFiles): PrintJob {
  const options = unwrap(parsePrintOptions(given));
  if (fewestPages(design, options) > MOST_PAGES) throw tooManyPages();
  const warnings = new Set<string>();
  const language = languageOf(options.language ?? 'en');
  const untranslated = new Set<PhraseKey>();
  const say = speaker(language, (key) => untranslated.add(key));
  const type = new Typesetter(fonts);
  const context: PrintContext = {
    say,
    title: design.name.trim() || say('design.untitled', { kind: design.kind }),
    type,
    palette: PALETTES[options.style],
    paper: PAPERS[options.paper],
    credits: [design.credit, say('design.credit', { kind: design.kind })].filter(Boolean),
    linkAt: (address) => shareLink(design, address),
    warn: (message) => warnings.add(message),
  };
  const pages = design.kind === 'course' ? coursePages(context, design, options) : boardPages(context, design, options);
  if (pages.length > MOST_PAGES) throw tooManyPages();
  const info = {
    title: context.title,
    author: design.author,
    language: language === ENGLISH ? 'en-US' : language.tag,
    isBooklet: design.kind === 'course' && options.layout === 'booklet',
  };
  return {
    pages,
    effort: sum(pages.map((page) => page.effort ?? 0)),
    async write() {
      const pdf = await writePdf(pages, info, type);
      if (type.metFaultyFont) warnings.add(FAULTY_FONT);
      return {
        pdf,
        pages: pages.length,
        warnings: [...warnings, ...untranslatedWarning(untranslated), ...missingWarning(type.missing)],
      };
    },
  };
}
