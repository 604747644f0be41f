/** The pages of one design, in the order in which they are read. */

import type { About } from '../file/about';
import { coverPage } from './cover';
import { creditsSection } from './credits-section';
import { type Binding, imposed } from './imposition';
import { notesSection, recordsSection } from './notes-sections';
import type { PageOptions, PrintPart } from './options';
import { inRole, type Page, type PrintContext } from './page';
import { isSideways, sideways } from './paper';
import type { DesignPages, Printer } from './printer';
import { openingAndClosing, type Section } from './prose-pages';
import { type CodesAt, qrSection } from './qr-codes';
import { contextFor, type PrintSetup } from './setup';

/** Tells whether a design that is printed alone begins with a cover. */
export const hasCover = ({ include }: PageOptions, binding: Binding): boolean =>
  include.includes('cover') || binding === 'booklet';

/** Fixes the way that a document's pages are turned. Half pages always stand upright. */
export const oriented = (context: PrintContext, binding: Binding, isLandscape: boolean): PrintContext => ({
  ...context,
  paper: binding === 'single' && isLandscape ? sideways(context.paper) : context.paper,
  isOrientationFixed: true,
});

const NO_SECTION: Section = { title: '', blocks: [] };

/** Gives a design's notes, records and QR codes. Those that the options do not include are empty. */
export function sectionsOf(
  context: PrintContext,
  design: About,
  { include, address }: PageOptions,
  codesAt?: CodesAt,
): [notes: Section, ...others: Section[]] {
  return [
    include.includes('notes') ? notesSection(context, design) : NO_SECTION,
    include.includes('records') ? recordsSection(context, design) : NO_SECTION,
    include.includes('qr') && codesAt ? qrSection(context, design, address, codesAt) : NO_SECTION,
  ];
}

/** Lays out the sport's pages. With `auto`, the document is turned as most of its tiles, or else its maps, would be. */
function inOneOrientation(
  given: PrintContext,
  binding: Binding,
  { orientation }: PageOptions,
  layOut: (context: PrintContext) => DesignPages,
): DesignPages & { readonly shared: PrintContext } {
  const turned = (isLandscape: boolean): DesignPages & { shared: PrintContext } => {
    const shared = oriented(given, binding, isLandscape);
    return { ...layOut(shared), shared };
  };
  if (orientation !== 'auto' || binding !== 'single') return turned(orientation === 'landscape');
  const free = layOut(given);
  const [tiles, maps] = [['tile'], ['map', 'board']].map((roles) =>
    free.body.filter(({ role = '' }) => roles.includes(role)),
  );
  const played = tiles.length > 0 ? tiles : maps;
  const lying = played.filter(isSideways).length;
  return lying === 0 ? { ...free, shared: given } : turned(lying > played.length / 2);
}

/** Without `codesAt` there are no QR codes. */
export function designPages<Design extends About, Options extends PageOptions>(
  setup: PrintSetup<Options>,
  printer: Printer<Design, Options>,
  design: Design,
  binding: Binding,
  codesAt?: CodesAt,
): Page[] {
  const { options } = setup;
  const has = (part: PrintPart): boolean => options.include.includes(part);
  const given = { ...contextFor(setup, design), isNumbered: binding === 'booklet' };
  const { shared, context, cover, body, ...extra } = inOneOrientation(given, binding, options, (each) =>
    printer.pages(each, design, options),
  );
  if (has('notes') && design.notes.trim() === '') setup.warn(`The ${design.kind} has no notes to print.`);
  if (has('records') && !design.records) setup.warn(`The ${design.kind} has no record of how it was made.`);
  const [notes, ...others] = sectionsOf(context, design, options, codesAt);
  const credits = has('credits') ? creditsSection(context, setup.sports, design) : NO_SECTION;
  const { opening, closing } = openingAndClosing(context, notes, [...others, credits], cover.illustration);
  const pages = [
    ...(hasCover(options, binding) ? [coverPage(context, design, cover)] : []),
    ...opening,
    ...(has('rules') ? inRole('rules', printer.rulesPages(shared, [design], options)) : []),
    ...body,
    ...closing,
  ];
  return imposed(context, shared.paper, binding, pages, extra);
}
