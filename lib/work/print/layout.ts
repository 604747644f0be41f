/** Loads the printers that a subject needs, and holds it to the limits of a print. */

import { Refusal } from '../../core/file/problem';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { designPages } from '../../core/print/design-pages';
import type { Binding } from '../../core/print/imposition';
import { namedSets } from '../../core/print/named-sets';
import { lengthOfProse } from '../../core/print/options';
import type { Page } from '../../core/print/page';
import type { PrintSetup } from '../../core/print/setup';
import { formatNumber } from '../../core/words';
import { checkPackSize, type FilledPack } from '../pack';
import { ALL_SPORTS, type Design, type PrintOptions, sportOf } from '../sports';
import { eventTypeOf, isDesign } from '../work';
import { printedCodes } from './as-printed';
import { packPages } from './pack-pages';
import { designsIn, type Printable, type Printers } from './printable';

const MOST_PAGES = 200;

/** No layout gets more of a designer's notes on one page. */
const MOST_CHARACTERS_ON_A_PAGE = 10_000;

const tooManyPages = (): Refusal =>
  new Refusal(
    `This would be more than the limit of ${formatNumber(MOST_PAGES)} pages. Choose larger paper, smaller hexes or fewer parts.`,
  );

/** The pages of a subject, and how they go on the paper. */
interface Layout {
  readonly binding: Binding;
  pages(setup: PrintSetup<PrintOptions>): Page[];
}

/** Throws a `Refusal` if the designs cannot be bound together. */
function bindingFor(designs: readonly Design[], options: PrintOptions): Binding {
  if (designs.length === 0) throw new Refusal('The pack is empty. Add a course or a board.');
  const halved = designs.map((design) => sportOf(design).bindingOf(options)).find((each) => each !== 'single');
  const trueSize = designs.map(sportOf).find(({ isTrueSize }) => isTrueSize);
  if (halved && trueSize)
    throw new Refusal(
      `A ${trueSize.noun} is printed at its true size, so a pack with one cannot be a booklet, or two to a page. Choose another layout.`,
    );
  return halved ?? 'single';
}

async function layoutOfDesigns(subject: Design | FilledPack, options: PrintOptions): Promise<Layout> {
  const designs = designsIn(subject);
  checkPackSize(designs.length);
  // The phrases on a pack's cover count the designs of every sport, also of one that it lacks.
  const sports = subject.kind === 'pack' ? ALL_SPORTS : [sportOf(subject)];
  const printers: Printers = Object.fromEntries(
    await Promise.all(sports.map(async (sport) => [sport.kind, await sport.loadPrinter()])),
  );
  const fewestPages = (design: Design): number =>
    Math.max(printers[design.kind].fewestPages(design), lengthOfProse(design, options) / MOST_CHARACTERS_ON_A_PAGE);
  if (sum(designs.map(fewestPages)) > MOST_PAGES) throw tooManyPages();
  const binding = bindingFor(designs, options);
  const oneSet = (setup: PrintSetup<PrintOptions>): Page[] => {
    const pages =
      subject.kind === 'pack'
        ? packPages(setup, printers, subject, binding)
        : designPages(setup, printers[subject.kind], subject, binding, printedCodes(setup, subject, false));
    if (pages.length > MOST_PAGES) throw tooManyPages();
    return pages;
  };
  const players = Math.max(...designs.map(({ kind }) => printers[kind].playersOnSet(options)));
  const sets = chunks(options.names ?? [], players);
  return { binding, pages: (setup) => (sets.length > 0 ? namedSets(setup, sets, oneSet) : oneSet(setup)) };
}

export async function layoutOf(subject: Printable, options: PrintOptions): Promise<Layout> {
  if (subject.kind === 'pack' || isDesign(subject)) return layoutOfDesigns(subject, options);
  const printer = await eventTypeOf(subject).loadPrinter();
  return { binding: 'single', pages: (setup) => printer.pages(setup, subject) };
}
