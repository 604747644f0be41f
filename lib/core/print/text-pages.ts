/** Pages of running matter: a heading, a body, and the footer. */
import type { Picture } from '../drawing/shapes';
import type { Size } from '../geometry/plane';
import { padded, row, shrinkToFit, stack } from './blocks';
import { type Page, type PrintContext, pageOn, roomOn } from './page';
import { footer, titleBlock } from './page-parts';
import { fittedText, paragraph } from './text';

const GAP = 4;

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
}

export interface Frame {
  /** The room for the body. */
  readonly room: Size;
  /** The first of a part's pages carries its bookmark. */
  readonly page: (body: () => Picture | Promise<Picture>, index?: number) => Page;
}

export function frameFor(context: PrintContext, { title, subtitle }: Heading): Frame {
  const { width, height } = roomOn(context.paper);
  const [top, bottom] = [titleBlock(context, title, subtitle, width, 7.5), footer(context, width)];
  const room = { width, height: height - top.height - bottom.height - 2 * GAP };
  return {
    room,
    page: (body, index = 0) =>
      pageOn(
        context.paper,
        async () => stack([top, padded(shrinkToFit(await body(), room), room, 0, 0), bottom], GAP),
        index === 0 ? title : undefined,
      ),
  };
}

/** Deals pictures into piles that each fit a height. */
export function piles(pictures: readonly Picture[], height: number, gap: number): Picture[][] {
  const dealt: Picture[][] = [];
  let left = -Infinity;
  for (const picture of pictures) {
    if (picture.height > left) {
      dealt.push([]);
      left = height;
    }
    dealt[dealt.length - 1].push(picture);
    left -= picture.height + gap;
  }
  return dealt;
}

export const flowingPages = ({ room, page }: Frame, pictures: readonly Picture[], gap: number): Page[] =>
  piles(pictures, room.height, gap).map((pile, index) => page(() => stack(pile, gap), index));

export type RulesText = readonly (readonly [heading: string, ...paragraphs: string[]])[];

const COLUMN_GAP = 7;
const TEXT_SIZES = [5, 4.4, 3.9, 3.6, 3.4, 3.2, 3.05, 2.9, 2.75, 2.6, 2.4, 2.2, 2];

/** Rules in two columns on one page, in the largest type that fits. `below` goes under them. */
export function rulesPage(context: PrintContext, heading: Heading, rules: RulesText, below: Picture): Page {
  const { type, palette } = context;
  const { room, page } = frameFor(context, heading);
  const width = (room.width - COLUMN_GAP) / 2;
  const columnsAt = (size: number): Picture[] => {
    const sections = rules.map(([title, ...paragraphs]) =>
      stack(
        [
          fittedText(type, title, width, { size: size * 1.45, font: 'title', color: palette.accent }),
          ...paragraphs.map((text) => paragraph(type, text, width, { size, color: palette.ink })),
        ],
        size * 0.4,
      ),
    );
    const splits = sections.map((_, index) => [
      stack(sections.slice(0, index), size),
      stack(sections.slice(index), size),
    ]);
    return splits.reduce((best, split) => (row(split).height < row(best).height ? split : best));
  };
  return page(() => {
    const size =
      TEXT_SIZES.find((each) => row(columnsAt(each)).height + below.height + GAP <= room.height) ??
      TEXT_SIZES[TEXT_SIZES.length - 1];
    return stack([row(columnsAt(size), COLUMN_GAP), below], GAP);
  });
}
