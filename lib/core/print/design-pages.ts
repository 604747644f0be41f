/** The pages of one design, in the order in which they are read. */

import type { About } from '../file/about';
import { coverPage } from './cover';
import { creditsPages } from './credits-pages';
import { type Binding, booklet, pullOut, twoUp } from './imposition';
import { linedPage } from './lined-page';
import { notesPages } from './notes-pages';
import type { PageOptions, PrintPart } from './options';
import type { Page, PrintContext } from './page';
import type { Paper } from './paper';
import type { Printer } from './printer';
import { type CodesAt, qrPages } from './qr-pages';
import { contextFor, type PrintSetup } from './setup';

/** Tells whether a design that is printed alone begins with a cover. */
export const hasCover = ({ include }: PageOptions, binding: Binding): boolean =>
  include.includes('cover') || binding === 'booklet';

/** Puts pages on the paper. `context` is that of one page. */
export function imposed(
  context: PrintContext,
  paper: Paper,
  binding: Binding,
  pages: readonly Page[],
  loose: readonly Page[],
): Page[] {
  if (binding === 'single') return [...pages];
  const filler = linedPage(context);
  if (binding === 'two-up') return twoUp(paper, pages, filler);
  return [...booklet(paper, pages, filler), ...pullOut(paper, loose, filler)];
}

/** Without `codesAt` there is no page of QR codes. */
export function designPages<Design extends About, Options extends PageOptions>(
  setup: PrintSetup<Options>,
  printer: Printer<Design, Options>,
  design: Design,
  binding: Binding,
  codesAt?: CodesAt,
): Page[] {
  const { options } = setup;
  const shared = contextFor(setup, design);
  const { context, cover, body, loose } = printer.pages(shared, design, options);
  const part = (name: PrintPart, make: () => Page[]): Page[] => (options.include.includes(name) ? make() : []);
  if (options.include.includes('notes') && design.notes.trim() === '')
    setup.warn(`The ${design.kind} has no notes to print.`);
  const showsArt = hasCover(options, binding) && !design.cover;
  const pages = [
    ...(hasCover(options, binding) ? [coverPage(context, design, cover())] : []),
    ...part('notes', () => notesPages(context, design, showsArt ? undefined : cover().art)),
    ...part('rules', () => printer.rulesPages(shared, [design], options)),
    ...body,
    ...part('qr', () => (codesAt ? qrPages(context, design, options.address, codesAt) : [])),
    ...part('credits', () => creditsPages(context, setup.sports, design)),
  ];
  return imposed(context, shared.paper, binding, pages, loose);
}
