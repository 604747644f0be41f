/** A pack has one cover, the contents, one set of rules for each sport, the designs, and the credits. */
import type { PhraseValues } from '../../core/language/catalog';
import { type ContentsEntry, contentsPages } from '../../core/print/contents';
import { coverPage } from '../../core/print/cover';
import type { Cover } from '../../core/print/cover-parts';
import { creditsSection } from '../../core/print/credits-section';
import { oriented, sectionsOf } from '../../core/print/design-pages';
import { type Binding, imposed, pageNumbers } from '../../core/print/imposition';
import { notesSection } from '../../core/print/notes-sections';
import { inRole, type Page, type PrintContext } from '../../core/print/page';
import { bylineOf } from '../../core/print/page-parts';
import type { DesignPages } from '../../core/print/printer';
import { openingAndClosing, prosePages } from '../../core/print/prose-pages';
import { contextFor, type PrintSetup, printedTitle } from '../../core/print/setup';
import { dotted } from '../../core/words';
import type { FilledPack } from '../pack';
import type { Design, PrintOptions } from '../sports';
import { printedCodes } from './as-printed';
import type { Printers } from './printable';

type Setup = PrintSetup<PrintOptions>;

interface Chapter extends ContentsEntry {
  readonly pages: readonly Page[];
}

/** A pack that has no name goes by those of its designs. */
export function packTitle(setup: PrintSetup, pack: FilledPack): string {
  const names = pack.designs.map((design) => printedTitle(setup, design));
  const byDesigns =
    names.length > 3 ? setup.say('pack.andMore', { name: names[0], more: names.length - 1 }) : names.join(' · ');
  return setup.options.title?.trim() || pack.name.trim() || byDesigns;
}

/** A design's notes and QR codes open its chapter, under its name. */
function chapterOf(setup: Setup, design: Design, { context, cover, body }: DesignPages): Chapter {
  const { title } = context;
  const detail = dotted(cover.facts, bylineOf(context, design));
  const sections = sectionsOf(context, design, setup.options, printedCodes(setup, design, true));
  const opening = prosePages(context, sections, cover.illustration, { title, subtitle: detail });
  return { title, detail, picture: cover.art, pages: [...opening, ...body] };
}

/** The cover shows this many designs besides the first. */
const MOST_INSETS = 4;

/** The pages take the look of the first design. */
export function packPages(setup: Setup, printers: Printers, pack: FilledPack, binding: Binding): Page[] {
  const { options, say } = setup;
  const { designs } = pack;
  const shared = designs.map((design) =>
    oriented(contextFor(setup, design, pack), binding, options.orientation === 'landscape'),
  );
  const parts = designs.map((design, index) => printers[design.kind].pages(shared[index], design, options));
  const sports = Object.entries(printers).map(([kind, printer]) => ({
    printer,
    own: designs.filter((design) => design.kind === kind),
  }));
  const played = sports.filter(({ own }) => own.length > 0);
  const values: PhraseValues = Object.assign(
    { ...setup.sports, both: played.length > 1 },
    ...sports.map(({ printer, own }) => printer.packValues(own)),
  );
  const { palette } = parts[0].context;
  const context: PrintContext = {
    ...parts[0].context,
    title: packTitle(setup, pack),
    palette: { ...palette, titleFont: pack.titleFont ?? palette.titleFont },
    credits: [pack.credit, pack.license ?? '', say('pack.credit', values)].filter(Boolean),
    logo: pack.logo,
    warn: setup.warn,
  };
  // The cover, the contents and the credits show maps, whose sources have to be named.
  const showing = (shown: readonly Design[]): PrintContext => ({
    ...context,
    credits: [...new Set([...shown.map(({ credit }) => credit), ...context.credits])].filter(Boolean),
  });
  const cover: Cover = {
    ...parts[0].cover,
    kicker: say('pack.kicker', values),
    facts: say('pack.facts', values),
    insets: parts.slice(1, 1 + MOST_INSETS).map((part) => part.cover.art),
  };
  const [{ paper }, back] = [shared[0], showing([designs[0]])];
  const named = designs.map((design) => ({ ...design, name: printedTitle(setup, design) }));
  const credits = creditsSection(back, setup.sports, pack, named);
  const { opening, closing } = openingAndClosing(back, notesSection(back, pack), [credits], cover.art);
  const chapters: Chapter[] = [
    { title: say('notes.designer'), pages: opening },
    ...played.map(({ printer, own }) => ({
      title: `${say('rules.title')} · ${printer.gameName}`,
      pages: inRole('rules', printer.rulesPages({ ...context, paper }, own, options)),
    })),
    ...designs.map((design, index) => chapterOf(setup, design, parts[index])),
    { title: closing[0].bookmark ?? credits.title, pages: closing },
  ].filter(({ pages }) => pages.length > 0);
  const starts = chapters.map(({ title, pages }) => ({ ...pages[0], chapter: title }));
  const pages: Page[] = [
    coverPage(showing(designs.slice(0, 1 + MOST_INSETS)), pack, cover),
    ...contentsPages(showing(designs), chapters, (index) => numbers[pages.indexOf(starts[index])]),
    ...chapters.flatMap((chapter, index) => chapter.pages.with(0, starts[index])),
  ];
  const numbers = pageNumbers(paper, binding, pages);
  return imposed(context, paper, binding, pages, { loose: parts.flatMap(({ loose }) => loose) });
}
