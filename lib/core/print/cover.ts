import { drawDie } from '../drawing/die';
import { arc, point, rectangle } from '../drawing/paths';
import { grouped, type Path, type Picture, painted, type Shape } from '../drawing/shapes';
import type { About } from '../file/about';
import { inset, type Size } from '../geometry/plane';
import { NOTHING, padded, stack } from './blocks';
import { SMALLEST_TYPE_MM } from './legibility';
import { type Page, type PrintContext, pageOn, roomOn } from './page';
import { bylineOf } from './page-parts';
import { fittedText, paragraph } from './text';

export interface Cover {
  /** Above the title: what this is, and for which game. */
  readonly kicker: string;
  readonly facts: string;
  /** Lesser lines at the foot. */
  readonly remarks: readonly string[];
  /** Shapes that fill a size. They are seen through an arch. */
  readonly art: (size: Size) => readonly Shape[];
  /** The faces of the dice that lie at its foot. */
  readonly dice: readonly number[];
}

const CREAM = '#fbf7e8';

function archOf({ width, height }: Size): Path {
  const radius = Math.min(width / 2, height * 0.7);
  return [
    ['M', 0, height],
    ['L', 0, radius],
    ...arc(point(radius, radius), radius, 270, 360),
    ['L', width - radius, 0],
    ...arc(point(width - radius, radius), radius, 0, 90),
    ['L', width, height],
    ['Z'],
  ];
}

function windowOn({ palette }: PrintContext, { art, dice }: Cover, room: Size): Picture {
  const die = room.width / 9;
  const size = { width: room.width, height: room.height - die * 0.6 };
  const arch = archOf(size);
  const thrown = dice.map((face, index) =>
    grouped(drawDie(face, palette.ink), {
      x: size.width - die * (0.9 + index * 1.3),
      y: size.height - die * (index % 2 ? 0.05 : 0.25),
      turn: [14, -11, 29][index % 3],
      scale: die,
    }),
  );
  const rim = painted(arch, { stroke: palette.accent, width: palette.wash ? 1.2 : 0.6 });
  return { ...room, shapes: [grouped(art(size), { mask: arch }), rim, ...thrown] };
}

export function coverPage(context: PrintContext, design: About, cover: Cover): Page {
  const { type, palette, paper } = context;
  const room = roomOn(paper);
  const unit = room.width / 100;
  const inner = inset({ x: 0, y: 0, ...room }, 8 * unit);
  const { width } = inner;
  const line = (text: string, size: number, font: 'body' | 'bold' | 'title', color: string, mostLines = 2): Picture =>
    fittedText(type, text, width, { size, font, color, align: 'center' }, { mostLines });
  const content = (): Picture => {
    const top = stack(
      [
        line(cover.kicker, 2.6 * unit, 'bold', palette.softInk),
        line(context.title, 12 * unit, 'title', palette.accent, 3),
        line(bylineOf(context, design), 2.6 * unit, 'body', palette.softInk),
      ],
      unit / 2,
    );
    const bottom = stack(
      [
        line(cover.facts, 4.4 * unit, 'title', palette.accent),
        ...cover.remarks.map((text) =>
          paragraph(type, text, width, { size: Math.max(2.6, 1.8 * unit), color: palette.ink, align: 'center' }),
        ),
        { ...NOTHING, height: unit },
        ...context.credits.map((credit) => line(credit, SMALLEST_TYPE_MM * 1.1, 'body', palette.softInk)),
      ],
      unit / 2,
    );
    const height = Math.max(width / 3, inner.height - top.height - bottom.height - 6 * unit);
    const body = padded(stack([top, windowOn(context, cover, { width, height }), bottom], 3 * unit), room);
    const border = (by: number, pen: number, fill?: string): Shape =>
      painted(rectangle(inset({ x: 0, y: 0, ...room }, by), 3 * unit - by), {
        fill,
        stroke: palette.accent,
        width: pen,
      });
    const isColor = palette.wash !== undefined;
    return {
      ...room,
      shapes: [border(0.8, isColor ? 1.6 : 0.5, isColor ? CREAM : undefined), border(2.8, 0.2), ...body.shapes],
    };
  };
  return pageOn(paper, content, context.say('cover.bookmark'));
}
