/** Pages of running matter: a heading, a body, and the footer. */
import type { Picture } from '../drawing/shapes';
import type { Size } from '../geometry/plane';
import { padded, piles, shrinkToFit, stack } from './blocks';
import { type Page, type PrintContext, pageOn, roomOn } from './page';
import { footer, titleBlock } from './page-parts';

const GAP = 3;

export interface Heading {
  readonly title: string;
  readonly subtitle: string;
  /** Nothing on its pages is played on, so they need no ruler. */
  readonly isProse?: boolean;
}

export interface Frame {
  readonly room: Size;
  /** The first of a part's pages carries its bookmark. */
  readonly page: (body: () => Picture | Promise<Picture>, index?: number) => Page;
}

export function frameFor(context: PrintContext, { title, subtitle, isProse }: Heading): Frame {
  const { width, height } = roomOn(context.paper);
  const [top, bottom] = [titleBlock(context, title, subtitle, width, 7.5), footer(context, width, !isProse)];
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

export const flowingPages = ({ room, page }: Frame, pictures: readonly Picture[], gap: number): Page[] =>
  piles(pictures, room.height, gap).map((pile, index) => page(() => stack(pile, gap), index));
