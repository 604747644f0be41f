import type { FontName } from '../drawing/font-faces';
import { imageWithin } from '../drawing/images';
import { WHITE } from '../drawing/palette';
import { rectangle } from '../drawing/paths';
import { type Picture, painted } from '../drawing/shapes';
import type { About } from '../file/about';
import { NOTHING, padded, stack } from './blocks';
import type { Cover, CoverTheme } from './cover-parts';
import { SMALLEST_TYPE_MM } from './legibility';
import { type PrintContext, roomOn } from './page';
import { bylineOf } from './page-parts';
import { isolated } from './scripts';
import { fittedText, paragraph, wrappedLines } from './text';

/** A cover is measured in hundredths of its shorter side. */
export function coverUnit({ paper }: PrintContext): number {
  const { width, height } = roomOn(paper);
  return Math.min(width, height) / 100;
}

/** A title shrinks to the first of these sizes at which it takes two lines, and wraps only then. */
const TITLE_SIZES = { most: 14, wrapped: [9, 7.5, 6], least: 5 };

function titleOf({ type, palette, title }: PrintContext, width: number, unit: number, color: string): Picture {
  const style = { font: palette.titleFont, color, align: 'center' } as const;
  const words = title.slice(0, 200);
  const fitsAt = (size: number): boolean =>
    words.split(' ').every((word) => type.width(word, style.font, size * unit) <= width) &&
    wrappedLines(type, words, width, { ...style, size: size * unit }).length <= 2;
  const leastSize = (TITLE_SIZES.wrapped.find(fitsAt) ?? TITLE_SIZES.least) * unit;
  return fittedText(type, title, width, { ...style, size: TITLE_SIZES.most * unit }, { mostLines: 3, leastSize });
}

/** A logo is made for white paper, so it stands on a white plate. */
function logoOf({ logo, palette }: PrintContext, unit: number): Picture {
  if (!logo) return NOTHING;
  const image = imageWithin(logo, { width: 30 * unit, height: 8 * unit }, palette.style);
  const size = { width: image.width + 1.6 * unit, height: image.height + 1.6 * unit };
  const plate = painted(rectangle({ x: 0, y: 0, ...size }, 1.6 * unit), { fill: WHITE });
  return padded(
    { ...size, shapes: [plate, ...padded(image, size).shapes] },
    { ...size, height: size.height + 2 * unit },
  );
}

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
  const { type, palette, names, credits } = context;
  const unit = coverUnit(context);
  const line = (text: string, size: number, font: FontName, color = colors.text): Picture =>
    fittedText(
      type,
      text,
      width,
      { size: Math.max(size, SMALLEST_TYPE_MM), font, color, align: 'center' },
      { mostLines: 2 },
    );
  const top = [
    line(cover.kicker, 2.9 * unit, 'bold'),
    titleOf(context, width, unit, colors.title),
    line(bylineOf(context, design), 2.9 * unit, 'italic'),
  ];
  const bottom = [
    line(names?.map(isolated).join(' & ') ?? '', 4.4 * unit, 'bold'),
    line(cover.facts, 5.2 * unit, palette.titleFont, colors.title),
    ...cover.remarks.map((text) =>
      paragraph(type, text, width, { size: Math.max(2.4, 1.9 * unit), color: colors.text, align: 'center' }),
    ),
    logoOf(context, unit),
    { ...NOTHING, height: unit / 2 },
    ...credits.map((credit) => line(credit, SMALLEST_TYPE_MM * 1.1, 'body')),
  ];
  return { top: stack(top, unit / 4), bottom: stack(bottom, unit / 3, 0.5) };
}
