/** The small parts that pages of both games share. Sizes are in layout units. */
import { WHITE } from '../drawing/palette';
import { point, rectangle, segment } from '../drawing/paths';
import { label, type Picture, painted, type Shape, scaled } from '../drawing/shapes';
import { spread, stack } from './blocks';
import type { PrintContext } from './page';
import { fittedText, textLine } from './text';

export const HAIRLINE = 0.2;
const RULER_MM = 50;

export const caption = ({ type, palette }: PrintContext, text: string): Picture =>
  textLine(type, text.toUpperCase(), { size: 2.1, font: 'bold', color: palette.accent });

export const captioned = (context: PrintContext, text: string, picture: Picture): Picture =>
  stack([caption(context, text), picture], 0.4);

/** Empty boxes to write in or cross out. */
export function boxes({ palette }: PrintContext, amount: number, side: number, radius = 0.9): Picture {
  const pitch = side + 0.8;
  const path = Array.from({ length: amount }, (_, index) =>
    rectangle({ x: index * pitch, y: 0, width: side, height: side }, radius),
  ).flat();
  return {
    width: amount * pitch - 0.8,
    height: side,
    shapes: [painted(path, { fill: WHITE, stroke: palette.accent, width: 0.28 })],
  };
}

export function titleBlock(
  { type, palette }: PrintContext,
  title: string,
  subtitle: string,
  width: number,
  size = 9,
): Picture {
  return stack([
    fittedText(type, title, width, { size, font: 'title', color: palette.accent }, 2),
    fittedText(type, subtitle, width, { size: 2.9, color: palette.softInk }, 2),
  ]);
}

/** True to size on every paper, so that a printer's scaling shows. */
export function ruler({ palette, paper }: PrintContext): Picture {
  const ticks = Array.from({ length: RULER_MM / 5 + 1 }, (_, index) =>
    segment(index * 5, index % 2 ? 2.1 : 1.2, index * 5, 3),
  ).flat();
  const shapes: Shape[] = [
    painted([...segment(0, 3, RULER_MM, 3), ...ticks], { stroke: palette.ink, width: HAIRLINE }),
    label(`${RULER_MM} mm`, point(RULER_MM + 1.5, 2.1), { size: 2.1, color: palette.softInk }),
  ];
  return scaled({ width: RULER_MM + 10, height: 3.4, shapes }, 1 / paper.layoutScale);
}

/** The ruler, and whom the page owes credit. */
export function footer(context: PrintContext, width: number): Picture {
  const rule = ruler(context);
  const room = width - rule.width - 2;
  const lines = context.credits.map((credit) =>
    fittedText(context.type, credit, room, { size: 2, color: context.palette.softInk, align: 'right' }, 2),
  );
  return spread([rule, stack(lines)], width, 1);
}
