import { segment } from '../drawing/paths';
import { painted } from '../drawing/shapes';
import type { Page, PrintContext } from './page';
import { HAIRLINE } from './page-parts';
import { frameFor } from './text-pages';

const LINE_PITCH = 9;

/** Fills a booklet up to whole sheets. */
export function linedPage(context: PrintContext): Page {
  const { room, page } = frameFor(context, {
    title: context.say('notes.yours'),
    subtitle: context.title,
    isProse: true,
  });
  const lines = Array.from({ length: Math.floor(room.height / LINE_PITCH) }, (_, index) =>
    segment(0, (index + 1) * LINE_PITCH, room.width, (index + 1) * LINE_PITCH),
  );
  return page(
    () => ({ ...room, shapes: [painted(lines.flat(), { stroke: context.palette.rule, width: HAIRLINE / 2 })] }),
    1,
  );
}
