/** The pages of one design, in the order in which they are read. */

import { boardPages, dartsRulesPages } from '../../darts/print/board-pages';
import type { Design } from '../../design/design';
import { hasCover } from '../../design/print/as-printed';
import type { PrintOptions } from '../../design/print/options';
import { coursePages, golfRulesPages } from '../../golf/print/course-pages';
import { coverPage } from './cover';
import { creditsPages } from './credits-pages';
import { booklet, pullOut, twoUp } from './imposition';
import { linedPage } from './lined-page';
import { notesPages } from './notes-pages';
import type { Part } from './options';
import type { DesignPages, Page, PrintContext } from './page';
import { PAPERS } from './paper';
import { qrPages } from './qr-pages';
import { contextFor, type PrintSetup } from './setup';

export const pagesOf = (shared: PrintContext, design: Design, options: PrintOptions): DesignPages =>
  design.kind === 'course' ? coursePages(shared, design, options) : boardPages(shared, design, options);

/** Pages as they go on the paper. `context` is that of a page. */
export function imposed(
  context: PrintContext,
  options: PrintOptions,
  pages: readonly Page[],
  loose: readonly Page[],
): Page[] {
  const paper = PAPERS[options.paper];
  if (options.layout === 'two-up') return twoUp(paper, pages, linedPage(context));
  if (options.layout !== 'booklet') return [...pages];
  return [...booklet(paper, pages, linedPage(context)), ...pullOut(paper, loose, linedPage(context))];
}

export function designPages(setup: PrintSetup, design: Design): Page[] {
  const options: PrintOptions = design.kind === 'course' ? setup.options : { ...setup.options, layout: 'sheet' };
  const shared = contextFor(setup, design);
  const { context, cover, body, loose } = pagesOf(shared, design, options);
  const part = (name: Part, make: () => Page[]): Page[] => (options.include.includes(name) ? make() : []);
  if (options.include.includes('notes') && design.notes.trim() === '')
    setup.warn(`The ${design.kind} has no notes to print.`);
  const showsArt = hasCover(design, options) && !design.cover;
  const pages = [
    ...(hasCover(design, options) ? [coverPage(context, design, cover())] : []),
    ...part('notes', () => notesPages(context, design, showsArt ? undefined : cover().art)),
    ...part('rules', () =>
      design.kind === 'course' ? golfRulesPages(shared, [design], options) : dartsRulesPages(context),
    ),
    ...body,
    ...part('qr', () => qrPages(context, design, options.address)),
    ...part('credits', () => creditsPages(context, design)),
  ];
  return imposed(context, options, pages, loose);
}
