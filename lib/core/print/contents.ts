import { segment } from '../drawing/paths';
import { type Picture, painted } from '../drawing/shapes';
import { clamp } from '../numbers';
import { NOTHING, padded, piles, row, stack } from './blocks';
import type { Art } from './cover-parts';
import type { Page, PrintContext } from './page';
import { framedArt, HAIRLINE } from './page-parts';
import { fittedText, lineOf } from './text';
import { frameFor } from './text-pages';

export interface ContentsEntry {
  readonly title: string;
  readonly detail?: string;
  readonly picture?: Art;
}

const NUMBER_WIDTH = 14;
const GAP = 4;

/** The pictures are as large as fits on one page. */
const PICTURE_SIDES = { least: 14, most: 150 };
const PICTURE_SHARE = 0.48;
const PLAIN_HEIGHT = 9;

/** `numberOf` is asked only when the page is drawn, as the numbers depend on how long the contents are. */
export function contentsPages(
  context: PrintContext,
  entries: readonly ContentsEntry[],
  numberOf: (index: number) => number,
): Page[] {
  const { type, palette, say } = context;
  const { room, page } = frameFor(context, { title: say('contents.title'), subtitle: context.title, isProse: true });
  const pictured = entries.filter(({ picture }) => picture).length;
  const spare = room.height - (entries.length - pictured) * PLAIN_HEIGHT - entries.length * GAP;
  const tall = clamp(spare / pictured, PICTURE_SIDES.least, PICTURE_SIDES.most);
  const side = Math.min(tall, room.width * PICTURE_SHARE);
  const slots = entries.map(({ picture }) => ({ ...NOTHING, height: picture ? tall : PLAIN_HEIGHT }));
  const pictureSize = { width: side, height: tall };
  const draw = (index: number): Picture => {
    const { title, detail = '', picture } = entries[index];
    const { height } = slots[index];
    const image = picture ? framedArt(context, picture(pictureSize), pictureSize, side / 24) : NOTHING;
    const width = room.width - NUMBER_WIDTH - GAP - (picture ? side + GAP : 0);
    const style = { size: picture ? clamp(side / 7, 5.6, 9) : 4.8, font: palette.titleFont, color: palette.accent };
    const words = stack([
      fittedText(type, title, width, style, { mostLines: 2 }),
      fittedText(type, detail, width, { size: 3.2, color: palette.softInk }),
    ]);
    const number = lineOf(String(numberOf(index)), NUMBER_WIDTH, {
      size: 4.8,
      font: 'bold',
      color: palette.ink,
      align: 'right',
    });
    const line = padded(row([image, { ...words, width }, number], GAP, 0.5), { width: room.width, height });
    const rule = painted(segment(0, height + GAP / 2, room.width, height + GAP / 2), {
      stroke: palette.rule,
      width: HAIRLINE / 2,
    });
    return { ...line, shapes: [...line.shapes, rule] };
  };
  return piles(slots, room.height, GAP).map((pile, index) =>
    page(
      () =>
        stack(
          pile.map((slot) => draw(slots.indexOf(slot))),
          GAP,
        ),
      index,
    ),
  );
}
