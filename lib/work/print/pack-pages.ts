/** A pack has one cover, the contents, one set of rules for each sport, the designs, and the credits. */
import type { PhraseValues } from '../../core/language/catalog';
import { type ContentsEntry, contentsPages, numbered } from '../../core/print/contents';
import { coverPage } from '../../core/print/cover';
import { creditsPages } from '../../core/print/credits-pages';
import { imposed } from '../../core/print/design-pages';
import { type Binding, bookletNumbers } from '../../core/print/imposition';
import { notesPages } from '../../core/print/notes-pages';
import type { Cover, Page, PrintContext } from '../../core/print/page';
import { bylineOf } from '../../core/print/page-parts';
import { paperFor } from '../../core/print/paper';
import type { DesignPages } from '../../core/print/printer';
import { qrPages } from '../../core/print/qr-pages';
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

function chapterOf(setup: Setup, design: Design, { context, cover, thumbnail, body }: DesignPages): Chapter {
  const { options } = setup;
  const [{ facts, art }, { title }] = [cover(), context];
  const detail = dotted(facts, bylineOf(context, design));
  return {
    title,
    detail,
    picture: thumbnail,
    pages: [
      ...(options.include.includes('notes') ? notesPages(context, design, art, { title, subtitle: detail }) : []),
      ...body,
      ...(options.include.includes('qr')
        ? qrPages(context, design, options.address, printedCodes(setup, design, true))
        : []),
    ],
  };
}

/** The pages take the look of the first design. */
export function packPages(setup: Setup, printers: Printers, pack: FilledPack, binding: Binding): Page[] {
  const { options, say } = setup;
  const { designs } = pack;
  const parts = designs.map((design) => printers[design.kind].pages(contextFor(setup, design, pack), design, options));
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
  const first = parts[0].cover();
  const cover: Cover = { ...first, kicker: say('pack.kicker', values), facts: say('pack.facts', values) };
  const paper = paperFor(options);
  const chapters: Chapter[] = [
    { title: say('notes.designer'), pages: notesPages(context, pack) },
    ...played.map(({ printer, own }) => ({
      title: `${say('rules.title')} · ${printer.gameName}`,
      pages: printer.rulesPages({ ...context, paper }, own, options),
    })),
    ...designs.map((design, index) => chapterOf(setup, design, parts[index])),
    {
      title: say('credits.title'),
      pages: creditsPages(
        context,
        setup.sports,
        pack,
        designs.map((design) => ({ ...design, name: printedTitle(setup, design) })),
      ),
    },
  ].filter(({ pages }) => pages.length > 0);
  const starts = chapters.map(({ title, pages }) => ({ ...pages[0], chapter: title }));
  // The cover and the contents show maps, whose sources have to be named.
  const showing = (shown: readonly Design[]): PrintContext => ({
    ...context,
    credits: [...new Set([...shown.map(({ credit }) => credit), ...context.credits])].filter(Boolean),
  });
  const pages: Page[] = [
    coverPage(showing([designs[0]]), pack, cover),
    ...contentsPages(showing(designs), chapters, (index) => numbers[pages.indexOf(starts[index])]),
    ...chapters.flatMap((chapter, index) => chapter.pages.with(0, starts[index])),
  ];
  const numbers = binding === 'booklet' ? bookletNumbers(paper, pages) : pages.map((_, index) => index + 1);
  return imposed(
    context,
    paper,
    binding,
    pages.map((page, index) => (index === 0 ? page : numbered(context, page, numbers[index]))),
    parts.flatMap(({ loose }) => loose),
  );
}
