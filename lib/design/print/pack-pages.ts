/** A pack's pages: one cover, the contents, one set of rules for each game, the designs, and the credits. */
import { Refusal } from '../../core/file/problem';
import { sum } from '../../core/numbers';
import { type ContentsEntry, contentsPages, numbered } from '../../core/print/contents';
import { coverPage } from '../../core/print/cover';
import { creditsPages } from '../../core/print/credits-pages';
import { imposed, pagesOf } from '../../core/print/design-pages';
import { bookletNumbers } from '../../core/print/imposition';
import { notesPages } from '../../core/print/notes-pages';
import type { Cover, DesignPages, Page, PrintContext } from '../../core/print/page';
import { bylineOf } from '../../core/print/page-parts';
import { PAPERS } from '../../core/print/paper';
import { qrPages } from '../../core/print/qr-pages';
import { contextFor, type PrintSetup, printedTitle } from '../../core/print/setup';
import { dartsRulesPages } from '../../darts/print/board-pages';
import { holesOf } from '../../golf/course/course';
import { withoutOrnaments } from '../../golf/edit/ornaments';
import { golfRulesPages } from '../../golf/print/course-pages';
import { isHalved } from '../../golf/print/options';
import type { Design } from '../design';
import type { FilledPack } from '../pack';
import { thumbnailOf } from '../thumbnail';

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

/** Text could not be read in so small a picture. */
const withoutLabels = (design: Design): Design =>
  design.kind === 'course'
    ? { ...design, sheets: [withoutOrnaments(design.sheets[0], ({ kind }) => kind === 'label')] }
    : design;

function chapterOf({ options }: PrintSetup, design: Design, { context, cover, body }: DesignPages): Chapter {
  const [{ facts, art }, { title }] = [cover(), context];
  const detail = [facts, bylineOf(context, design)].filter(Boolean).join(' · ');
  return {
    title,
    detail,
    picture: () => thumbnailOf(withoutLabels(design), options.style, 0, Infinity),
    pages: [
      ...(options.include.includes('notes') ? notesPages(context, design, art, { title, subtitle: detail }) : []),
      ...body,
      ...(options.include.includes('qr') ? qrPages(context, design, options.address) : []),
    ],
  };
}

function checkLayout({ options }: PrintSetup, { designs }: FilledPack): void {
  if (designs.length === 0) throw new Refusal('The pack is empty. Add a course or a board.');
  if (isHalved(options) && designs.some(({ kind }) => kind === 'board'))
    throw new Refusal(
      'A darts board is printed at its true size, so a pack with one cannot be a booklet, or two to a page. Choose another layout.',
    );
}

/** Its pages take the look of its first design. */
export function packPages(setup: PrintSetup, pack: FilledPack): Page[] {
  checkLayout(setup, pack);
  const { options, say } = setup;
  const { designs } = pack;
  const parts = designs.map((design) => pagesOf(contextFor(setup, design, pack), design, options));
  const courses = designs.filter((design) => design.kind === 'course');
  const games = { golf: courses.length > 0, darts: courses.length < designs.length };
  const { palette } = parts[0].context;
  const context: PrintContext = {
    ...parts[0].context,
    title: packTitle(setup, pack),
    palette: { ...palette, titleFont: pack.titleFont ?? palette.titleFont },
    credits: [pack.credit, pack.license ?? '', say('pack.credit', games)].filter(Boolean),
    logo: pack.logo,
    warn: setup.warn,
  };
  const first = parts[0].cover();
  const cover: Cover = {
    ...first,
    kicker: say('pack.kicker', games),
    facts: say('pack.facts', {
      courses: courses.length,
      holes: sum(courses.map((course) => holesOf(course).length)),
      boards: designs.length - courses.length,
      both: games.golf && games.darts,
    }),
  };
  const paper = PAPERS[options.paper];
  const rules = (subtitle: string, pages: readonly Page[]): Chapter => ({
    title: `${say('rules.title')} · ${subtitle}`,
    pages,
  });
  const chapters: Chapter[] = [
    { title: say('notes.designer'), pages: notesPages(context, pack) },
    rules('Epic Dice Golf', games.golf ? golfRulesPages({ ...context, paper }, courses, options) : []),
    rules('Dicey Darts', games.darts ? dartsRulesPages(context) : []),
    ...designs.map((design, index) => chapterOf(setup, design, parts[index])),
    {
      title: say('credits.title'),
      pages: creditsPages(
        context,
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
  const numbers = options.layout === 'booklet' ? bookletNumbers(paper, pages) : pages.map((_, index) => index + 1);
  return imposed(
    context,
    options,
    pages.map((page, index) => (index === 0 ? page : numbered(context, page, numbers[index]))),
    parts.flatMap(({ loose }) => loose),
  );
}
