import { PALETTES } from '../../core/drawing/palette';
import { titleOf } from '../../core/file/about';
import { Refusal, unwrap } from '../../core/file/problem';
import { sum } from '../../core/numbers';
import type { FontFiles } from '../../core/print/fonts';
import type { Page, PrintContext } from '../../core/print/page';
import { PAPERS } from '../../core/print/paper';
import { writePdf } from '../../core/print/pdf';
import { Typesetter } from '../../core/print/typesetter';
import { formatNumber, listAnd } from '../../core/words';
import { boardPages } from '../../darts/print/board-pages';
import { coursePages } from '../../golf/print/course-pages';
import type { Design } from '../design';
import { shareLink } from '../link';
import { type PrintOptions, parsePrintOptions } from './options';

const MOST_PAGES = 200;
const MOST_NAMED_CHARACTERS = 12;

const FAULTY_FONT =
  'An added font cannot be embedded: it is a color or bitmap font, or damaged. Use one with plain outlines, such as Noto Emoji for emoji.';

const GAMES: Record<Design['kind'], string> = { course: 'Epic Dice Golf', board: 'Dicey Darts' };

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

function missingWarning(missing: ReadonlySet<string>): string[] {
  if (missing.size === 0) return [];
  const name = (character: string): string =>
    `${[...character].slice(0, 8).join('')} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
  const names = [...missing].slice(0, MOST_NAMED_CHARACTERS).map(name);
  const more = missing.size > names.length ? [`${missing.size - names.length} more`] : [];
  return [
    `No font has ${listAnd([...names, ...more])}, so ◌ stands in. Add a font that does, with --font or on the print screen.`,
  ];
}

/** Lays out the pages without drawing them. Throws a `Refusal` that says why if it cannot. */
export function planPrint(design: Design, given: Partial<PrintOptions>, fonts: FontFiles): PrintJob {
  const options = unwrap(parsePrintOptions(given));
  if (fewestPages(design, options) > MOST_PAGES) throw tooManyPages();
  const warnings = new Set<string>();
  const context: PrintContext = {
    type: new Typesetter(fonts),
    palette: PALETTES[options.style],
    paper: PAPERS[options.paper],
    credits: [design.credit, `An unofficial ${design.kind} for ${GAMES[design.kind]}, made with Hexlinks`].filter(
      Boolean,
    ),
    linkAt: (address) => shareLink(design, address),
    warn: (message) => warnings.add(message),
  };
  const pages = design.kind === 'course' ? coursePages(context, design, options) : boardPages(context, design, options);
  if (pages.length > MOST_PAGES) throw tooManyPages();
  return {
    pages,
    effort: sum(pages.map((page) => page.effort ?? 0)),
    async write() {
      const pdf = await writePdf(pages, { title: titleOf(design), author: design.author }, context.type);
      if (context.type.metFaultyFont) warnings.add(FAULTY_FONT);
      return { pdf, pages: pages.length, warnings: [...warnings, ...missingWarning(context.type.missing)] };
    },
  };
}
