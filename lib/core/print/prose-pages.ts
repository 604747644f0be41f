import type { Picture } from '../drawing/shapes';
import type { Size } from '../geometry/plane';
import { dotted } from '../words';
import { NOTHING, piles, stack } from './blocks';
import type { Art } from './cover-parts';
import type { Page, PrintContext } from './page';
import { fittedTitle, framedArt } from './page-parts';
import { frameFor, type Heading } from './text-pages';

export interface Section {
  readonly title: string;
  /** A page may end between any two of these. A section without any is left out. */
  readonly blocks: readonly Picture[];
  /** In ink saver, a page with such a section has no ink to spare for a picture. */
  readonly takesMuchInk?: boolean;
}

const BLOCK_GAP = 0.5;
const SECTION_GAP = 6;
const SECTION_TITLE_SIZE = 6;

/** A picture takes the room that the words leave, if it is at least this high. */
const LEAST_ART_HEIGHT = 36;
const ART_GAP = 5;

export const space = (height: number): Picture => ({ ...NOTHING, height });

/** Returns the room of a block that has to fit on a page below its section's title. */
export function roomForProse(context: PrintContext): Size {
  const { room } = frameFor(context, { title: context.say('credits.title'), subtitle: context.title, isProse: true });
  return { ...room, height: room.height - SECTION_GAP - 2 * SECTION_TITLE_SIZE };
}

const illustration = (context: PrintContext, art: Art, size: Size): Picture =>
  size.height < LEAST_ART_HEIGHT ? NOTHING : framedArt(context, art(size), size, 3, context.palette.wash ? 0.8 : 0.3);

/** The first section gives the pages their title, unless they have a `heading`. */
export function prosePages(context: PrintContext, all: readonly Section[], art: Art, heading?: Heading): Page[] {
  const sections = all.filter(({ blocks }) => blocks.length > 0);
  if (sections.length === 0) return [];
  const { title, subtitle } = heading ?? { title: sections[0].title, subtitle: context.title };
  const { room, page } = frameFor(context, { title, subtitle, isProse: true });
  const starts = sections.map(({ title: own, blocks: [first] }, index) =>
    index === 0
      ? first
      : stack([space(SECTION_GAP), fittedTitle(context, own, room.width, SECTION_TITLE_SIZE), first], BLOCK_GAP),
  );
  const pages = piles(
    sections.flatMap(({ blocks }, index) => blocks.with(0, starts[index])),
    room.height,
    BLOCK_GAP,
  );
  return pages.map((pile, index) => {
    const begun = sections.filter((_, at) => pile.includes(starts[at]));
    const isInky = sections.some(
      ({ takesMuchInk, blocks }, at) => takesMuchInk && [starts[at], ...blocks].some((each) => pile.includes(each)),
    );
    const body = (): Picture => {
      const words = stack(pile, BLOCK_GAP);
      if (isInky && context.palette.style === 'ink-saver') return words;
      const picture = illustration(context, art, { ...room, height: room.height - words.height - ART_GAP });
      return stack(index === 0 ? [picture, words] : [words, picture], ART_GAP);
    };
    const bookmark = heading && index === 0 ? title : dotted(...begun.map((each) => each.title));
    return { ...page(body, index), bookmark };
  });
}

/** Short notes join the sections that close a document. Longer ones, and those that have none to join, open it. */
export function openingAndClosing(
  context: PrintContext,
  notes: Section,
  closing: readonly Section[],
  art: Art,
): { opening: Page[]; closing: Page[] } {
  const [apart, together] = [closing, [notes, ...closing]].map((sections) => prosePages(context, sections, art));
  const isShort = together.length === apart.length;
  const pages = isShort ? together : apart;
  return {
    opening: isShort ? [] : prosePages(context, [notes], art),
    closing: pages.map((page, index) => (index === pages.length - 1 ? { ...page, role: 'back' } : page)),
  };
}
