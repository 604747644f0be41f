import { drawDie } from '../drawing/die';
import type { FontName } from '../drawing/font-faces';
import { imageOver, imageWithin } from '../drawing/images';
import { arc, point, rectangle } from '../drawing/paths';
import { grouped, type Path, type Picture, painted, type Shape } from '../drawing/shapes';
import type { About } from '../file/about';
import { inset, type Size } from '../geometry/plane';
import { NOTHING, padded, stack } from './blocks';
import { SMALLEST_TYPE_MM } from './legibility';
import { type Cover, type Page, type PrintContext, pageOn, roomOn } from './page';
import { bylineOf } from './page-parts';
import { isolated } from './scripts';
import { fittedText, paragraph } from './text';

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

/** Pictures no wider than this for their height are art for the whole page. Wider ones are seen through the arch. */
const WIDEST_UPRIGHT = 0.9;

interface Lettering {
  readonly top: Picture;
  readonly bottom: Picture;
}

/** `unit` is a hundredth of the page's width. */
function letteringOf(context: PrintContext, design: About, cover: Cover, width: number, unit: number): Lettering {
  const { type, palette, logo } = context;
  const line = (text: string, size: number, font: FontName, color: string, mostLines = 2): Picture =>
    fittedText(type, text, width, { size, font, color, align: 'center' }, { mostLines });
  const space = { ...NOTHING, height: unit };
  const top = [
    line(cover.kicker, 2.6 * unit, 'bold', palette.softInk),
    line(context.title, 12 * unit, palette.titleFont, palette.accent, 3),
    line(bylineOf(context, design), 2.6 * unit, 'body', palette.softInk),
  ];
  const bottom = [
    ...(context.names ? [line(context.names.map(isolated).join(' & '), 4.4 * unit, 'bold', palette.ink)] : []),
    line(cover.facts, 4.4 * unit, palette.titleFont, palette.accent),
    ...cover.remarks.map((text) =>
      paragraph(type, text, width, { size: Math.max(2.6, 1.8 * unit), color: palette.ink, align: 'center' }),
    ),
    space,
    ...(logo ? [imageWithin(logo, { width: 36 * unit, height: 11 * unit }, palette.style), space] : []),
    ...context.credits.map((credit) => line(credit, SMALLEST_TYPE_MM * 1.1, 'body', palette.softInk)),
  ];
  return { top: stack(top, unit / 2), bottom: stack(bottom, unit / 2, 0.5) };
}

function framedCover(context: PrintContext, design: About, cover: Cover): Picture {
  const { palette } = context;
  const room = roomOn(context.paper);
  const unit = room.width / 100;
  const { width, height } = inset({ x: 0, y: 0, ...room }, 8 * unit);
  const { top, bottom } = letteringOf(context, design, cover, width, unit);
  const view = windowOn(context, cover, {
    width,
    height: Math.max(width / 3, height - top.height - bottom.height - 6 * unit),
  });
  const border = (by: number, pen: number, fill?: string): Shape =>
    painted(rectangle(inset({ x: 0, y: 0, ...room }, by), 3 * unit - by), { fill, stroke: palette.accent, width: pen });
  const body = padded(stack([top, view, bottom], 3 * unit), room);
  return { ...room, shapes: [border(0.8, palette.paper ? 1.6 : 0.5, palette.paper), border(2.8, 0.2), ...body.shapes] };
}

/** Draws the lettering on two plates, to lie on art that fills the page. */
function plates(context: PrintContext, design: About, cover: Cover): Picture {
  const { palette } = context;
  const room = roomOn(context.paper);
  const unit = room.width / 100;
  const { top, bottom } = letteringOf(context, design, cover, 76 * unit, unit);
  const plate = (words: Picture, alignY: number): Shape[] => {
    const size = { width: words.width + 8 * unit, height: words.height + 5 * unit };
    const outline = rectangle({ x: 0, y: 0, ...size }, 2 * unit);
    const shapes = [
      painted(outline, { fill: palette.paper, opacity: 0.92 }),
      painted(outline, { stroke: palette.accent, width: 0.6 }),
      ...padded(words, size).shapes,
    ];
    return [
      ...padded(padded({ ...size, shapes }, { ...size, height: size.height + 10 * unit }), room, 0.5, alignY).shapes,
    ];
  };
  return { ...room, shapes: [...plate(top, 0), ...plate(bottom, 1)] };
}

/** A designer's own art takes the place of the drawn one, but not in ink saver, which it would defeat. */
export function coverPage(context: PrintContext, design: About, cover: Cover): Page {
  const { palette, paper } = context;
  const art = palette.style === 'color' ? design.cover : undefined;
  const isFullPage = art !== undefined && art.width / art.height <= WIDEST_UPRIGHT;
  const seen = art ? { ...cover, art: (size: Size) => [imageOver(art, size)] } : cover;
  const page = pageOn(
    paper,
    () => (isFullPage ? plates : framedCover)(context, design, seen),
    context.say('cover.bookmark'),
  );
  const backdrop = (bleedMm: number): Shape[] => {
    const { x, y, ...size } = inset({ x: 0, y: 0, ...paper }, bleedMm > 0 ? -bleedMm : paper.marginMm);
    if (isFullPage) return [grouped([imageOver(art, size)], { x, y })];
    return bleedMm > 0 ? [painted(rectangle({ x, y, ...size }), { fill: palette.paper && palette.accent })] : [];
  };
  return { ...page, draw: async (bleedMm = 0) => [...backdrop(bleedMm), ...(await page.draw())] };
}
