/** The small parts that pages of both games share. Sizes are in layout units. */

import { imageWithin } from '../drawing/images';
import { WHITE } from '../drawing/palette';
import { circle, point, rectangle, segment } from '../drawing/paths';
import { centered, grouped, label, type Picture, painted, type Shape, scaled } from '../drawing/shapes';
import type { About } from '../file/about';
import type { Size } from '../geometry/plane';
import { dotted } from '../words';
import { fittedBlank } from './blanks';
import { NOTHING, padded, row, spread, stack } from './blocks';
import { SMALLEST_TYPE_MM, TABLE_TYPE_MM } from './legibility';
import type { PrintContext } from './page';
import { isolated } from './scripts';
import { fittedText, paragraph } from './text';

export const HAIRLINE = 0.2;
const RULER_MM = 50;
const BOX_GAP = 0.6;
/** No longer credit fits a line, so the rest need not be measured. */
const LONGEST_SHARED_CREDIT = 600;
/** With less room than this beside the ruler, credits would be cut short, and so stand below it. */
const LEAST_CREDIT_WIDTH = 50;
const LOGO_GAP = 2.5;

export const bylineOf = ({ say }: PrintContext, { author }: About): string =>
  author && say('design.byline', { author });

export const caption = ({ type, palette }: PrintContext, text: string, width: number): Picture =>
  paragraph(type, text, width, { size: TABLE_TYPE_MM * 1.2, font: palette.titleFont, color: palette.accent });

export const captioned = (context: PrintContext, text: string, picture: Picture): Picture =>
  stack([caption(context, text, picture.width), picture], 0.4);

export const bodyText = ({ type, palette }: PrintContext, text: string, width: number, size: number): Picture =>
  paragraph(type, text, width, { size, color: palette.ink });

/** Draws small type that is read during play. */
export const tableText = (context: PrintContext, text: string, width: number): Picture =>
  text ? bodyText(context, text, width, TABLE_TYPE_MM) : NOTHING;

export const fittedTitle = ({ type, palette }: PrintContext, text: string, width: number, size: number): Picture =>
  fittedText(type, text, width, { size, font: palette.titleFont, color: palette.accent }, { mostLines: 2 });

export function numberDisc({ palette }: PrintContext, number: number, size: number): Picture {
  const middle = point(size * 0.7, size * 0.7);
  const disc = painted(circle(middle, size * 0.67), { fill: palette.badge, stroke: palette.accent, width: HAIRLINE });
  return { width: size * 1.4, height: size * 1.4, shapes: [disc, centered(number, middle, size, palette.onBadge)] };
}

/** Draws a frame, with a tint in color, around a picture. */
export function framed({ palette }: PrintContext, picture: Picture, padding: number): Picture {
  const size = { width: picture.width + 2 * padding, height: picture.height + 1.5 * padding };
  const frame = painted(rectangle({ x: 0, y: 0, ...size }, 1.2), {
    fill: palette.wash,
    stroke: palette.rule,
    width: HAIRLINE * 0.7,
  });
  return { ...size, shapes: [frame, ...padded(picture, size).shapes] };
}

/** Cuts shapes off at a frame with round corners, and draws that frame with a `pen`. */
export function framedArt(
  { palette }: PrintContext,
  art: readonly Shape[],
  size: Size,
  radius: number,
  pen = HAIRLINE,
): Picture {
  const frame = rectangle({ x: 0, y: 0, ...size }, radius);
  return { ...size, shapes: [grouped(art, { mask: frame }), painted(frame, { stroke: palette.accent, width: pen })] };
}

/** Draws empty boxes to write in or cross out. */
export function boxes({ palette }: PrintContext, amount: number, side: number, radius = 0.9): Picture {
  const pitch = side + BOX_GAP;
  const path = Array.from({ length: amount }, (_, index) =>
    rectangle({ x: index * pitch, y: 0, width: side, height: side }, radius),
  ).flat();
  return {
    width: amount * pitch - BOX_GAP,
    height: side,
    shapes: [painted(path, { fill: WHITE, stroke: palette.accent, width: 0.22 })],
  };
}

export function titleBlock(context: PrintContext, title: string, subtitle: string, whole: number, size = 9): Picture {
  const { type, palette, logo } = context;
  const mark = logo ? imageWithin(logo, { width: whole / 4, height: size * 1.6 }, palette.style) : NOTHING;
  const width = whole - (logo ? mark.width + LOGO_GAP : 0);
  const words = stack([
    fittedTitle(context, title, width, size),
    fittedBlank(context, (names) =>
      fittedText(
        type,
        dotted(names.map(isolated).join(' & '), subtitle),
        width,
        names.length > 0 ? { size: 3.4, font: 'bold', color: palette.ink } : { size: 2.9, color: palette.softInk },
        { mostLines: 2, leastSize: TABLE_TYPE_MM },
      ),
    ),
  ]);
  return row([mark, words], LOGO_GAP, 0.5);
}

/** The ruler is true to size on every paper, so that a printer's scaling shows. */
export function scaleBar({ palette, paper }: PrintContext): Picture {
  const ticks = Array.from({ length: RULER_MM / 5 + 1 }, (_, index) =>
    segment(index * 5, index % 2 ? 2.1 : 1.2, index * 5, 3),
  ).flat();
  const shapes: Shape[] = [
    painted([...segment(0, 3, RULER_MM, 3), ...ticks], { stroke: palette.ink, width: HAIRLINE }),
    label(`${RULER_MM} mm`, point(RULER_MM + 1.5, 2.1), { size: 2.1, color: palette.softInk }),
  ];
  return scaled({ width: RULER_MM + 10, height: 3.4, shapes }, 1 / paper.layoutScale);
}

export const roomForNumber = ({ isNumbered }: PrintContext): number => (isNumbered ? 12 : 0);

/** Draws the ruler, and whom the page owes credit. Credits share a line where they can, which leaves a map more room. */
export function footer(context: PrintContext, whole: number, hasRuler = true): Picture {
  const { type, palette, credits } = context;
  const width = whole - roomForNumber(context);
  const rule = hasRuler ? scaleBar(context) : { ...NOTHING, width: 1 };
  const beside = width - rule.width - 2;
  const isNarrow = beside < LEAST_CREDIT_WIDTH;
  const room = isNarrow ? width : beside;
  const together = credits.map((credit) => credit.slice(0, LONGEST_SHARED_CREDIT)).join(' · ');
  const lines = (type.width(together, 'body', SMALLEST_TYPE_MM) <= room ? [credits.join(' · ')] : credits).map(
    (credit) =>
      fittedText(
        type,
        credit,
        room,
        { size: SMALLEST_TYPE_MM, color: palette.softInk, align: 'right' },
        { mostLines: 2 },
      ),
  );
  return { ...(isNarrow ? stack([rule, ...lines], 0.4) : spread([rule, stack(lines)], width, 1)), width: whole };
}

/** Centers a picture on a tile of this size, which is tinted or, in black and white, outlined. */
export function onTile({ palette }: PrintContext, content: Picture, size: Size): Picture {
  const paint = palette.wash ? { fill: palette.wash } : { stroke: palette.rule, width: HAIRLINE * 0.6 };
  const ground = painted(rectangle({ x: 0, y: 0, ...size }, 1.2), paint);
  return { ...size, shapes: [ground, ...padded(content, size).shapes] };
}
