import { range } from 'es-toolkit';
import { grayOf } from '../drawing/color';
import type { FontName } from '../drawing/font-faces';
import { imageWithin } from '../drawing/images';
import { WHITE } from '../drawing/palette';
import { rectangle } from '../drawing/paths';
import { type Picture, painted, type Shape } from '../drawing/shapes';
import type { About } from '../file/about';
import { scaleToFit } from '../geometry/plane';
import { fittedBlank } from './blanks';
import { NOTHING, padded, row, stack } from './blocks';
import type { Cover, CoverTheme } from './cover-parts';
import { SMALLEST_TYPE_MM } from './legibility';
import { type PrintContext, roomOn } from './page';
import { bylineOf } from './page-parts';
import { isolated } from './scripts';
import { fittedText, paragraph, wrappedLines } from './text';

/** A cover is at least this many of its units wide and high. */
const COVER_SIZE = { width: 100, height: 128 };

export const coverUnit = ({ paper }: PrintContext): number => scaleToFit(COVER_SIZE, roomOn(paper));

/** A title shrinks to the first of these sizes at which it takes two lines, and wraps only then. */
const TITLE_SIZES = { most: { color: 14, 'ink-saver': 11 }, wrapped: [9, 7.5, 6], least: 5 };

function titleOf({ type, palette, title }: PrintContext, width: number, unit: number, color: string): Picture {
  const style = { font: palette.titleFont, color, align: 'center' } as const;
  const words = title.slice(0, 200);
  const fitsAt = (size: number, room: number): boolean =>
    words.split(' ').every((word) => type.width(word, style.font, size * unit) <= room) &&
    wrappedLines(type, words, room, { ...style, size: size * unit }).length <= 2;
  const leastSize = (TITLE_SIZES.wrapped.find((size) => fitsAt(size, width)) ?? TITLE_SIZES.least) * unit;
  const setIn = (room: number): Picture =>
    fittedText(
      type,
      title,
      room,
      { ...style, size: TITLE_SIZES.most[palette.style] * unit },
      { mostLines: 3, leastSize },
    );
  const whole = setIn(width);
  // Two lines look best if they are about equally long.
  const narrowest = range(50, 100, 5)
    .map((percent) => (width * percent) / 100)
    .find((room) => fitsAt(leastSize / unit, room));
  return narrowest && type.width(words, style.font, leastSize) > width ? padded(setIn(narrowest), whole) : whole;
}

/** A title in one of these fonts would take much of ink saver's ink, and so is drawn hollow. */
const HEAVY_FONTS: readonly FontName[] = ['western', 'rounded', 'bold'];

const hollowed = (shapes: readonly Shape[]): Shape[] =>
  shapes.flatMap((shape): Shape | Shape[] => {
    if (shape.kind === 'group') return { ...shape, shapes: hollowed(shape.shapes) };
    if (shape.kind !== 'text') return shape;
    return [
      { ...shape, outline: shape.size / 16 },
      { ...shape, color: WHITE },
    ];
  });

/** A logo is made for light paper, so on a dark ground it gets a white plate. */
function logoOf({ logo, palette }: PrintContext, unit: number, isOnDark: boolean): Picture {
  if (!logo) return NOTHING;
  const image = imageWithin(logo, { width: 24 * unit, height: 9 * unit }, palette.style);
  const size = { width: image.width + 1.6 * unit, height: image.height + 1.6 * unit };
  const plate = painted(rectangle({ x: 0, y: 0, ...size }, 1.6 * unit), { fill: isOnDark ? WHITE : undefined });
  return { ...size, shapes: [plate, ...padded(image, size).shapes] };
}

/** A logo stands beside the facts if it leaves them this many units. */
const LEAST_FACTS_WIDTH = 62;

export interface Lettering {
  readonly top: Picture;
  readonly bottom: Picture;
}

export function letteringOf(
  context: PrintContext,
  design: About,
  cover: Cover,
  width: number,
  colors: Pick<CoverTheme, 'title' | 'text'>,
): Lettering {
  const { type, palette, credits } = context;
  const unit = coverUnit(context);
  const logo = logoOf(context, unit, grayOf(colors.text) > 0.5);
  const isBeside = width - 2 * logo.width >= LEAST_FACTS_WIDTH * unit;
  const narrow = isBeside ? width - 2 * logo.width : width;
  const line = (text: string, room: number, size: number, font: FontName, color = colors.text): Picture =>
    fittedText(
      type,
      text,
      room,
      { size: Math.max(size, SMALLEST_TYPE_MM), font, color, align: 'center' },
      { mostLines: 2 },
    );
  const title = titleOf(context, width, unit, colors.title);
  const isHollow = palette.style === 'ink-saver' && HEAVY_FONTS.includes(palette.titleFont);
  const top = [
    line(cover.kicker, width, 2.9 * unit, 'bold'),
    isHollow ? { ...title, shapes: hollowed(title.shapes) } : title,
    line(bylineOf(context, design), width, 2.9 * unit, 'italic'),
    line(cover.dedication ?? '', width, 3.3 * unit, 'italic'),
  ];
  const facts = stack(
    [
      fittedBlank(context, (names) => line(names.map(isolated).join(' & '), narrow, 4.4 * unit, 'bold')),
      line(cover.facts, narrow, 5.2 * unit, palette.titleFont, colors.title),
      ...cover.remarks.map((text) =>
        paragraph(type, text, narrow, { size: Math.max(2.4, 1.9 * unit), color: colors.text, align: 'center' }),
      ),
    ],
    unit / 3,
  );
  const bottom = [
    isBeside ? row([logo, facts, { ...NOTHING, width: logo.width }], 0, 0.5) : stack([facts, logo], unit, 0.5),
    stack(credits.map((credit) => line(credit, width, SMALLEST_TYPE_MM * 1.1, 'body'))),
  ];
  return { top: stack(top, unit / 4), bottom: stack(bottom, unit) };
}
