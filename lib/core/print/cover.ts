import { drawDie } from '../drawing/die';
import { imageOver } from '../drawing/images';
import { BLACK, WHITE } from '../drawing/palette';
import { circle, point, rectangle } from '../drawing/paths';
import { grouped, type Picture, painted, type Shape } from '../drawing/shapes';
import type { About } from '../file/about';
import type { Raster } from '../file/raster';
import { type Box, inset, type Point, type Size } from '../geometry/plane';
import { padded } from './blocks';
import { coverUnit, letteringOf } from './cover-lettering';
import { type Art, type Cover, coverPaint } from './cover-parts';
import { type Page, type PrintContext, pageOn, roomOn } from './page';
import { isSideways } from './paper';

/** These lengths are in hundredths of an upright cover's width. */
const PADDING = 5;
const TRIM_ROOM = { above: 5.5, below: 6.5 };
const LEAST_WINDOW_HEIGHT = 20;
const DIE_SIDE = 9;
const INSET_SIDE = 20;

const artIn = (art: Art, { x, y, ...size }: Box): Shape => grouped(art(size), { x, y, clip: { x: 0, y: 0, ...size } });

/** Draws dice that have rolled to the left from a corner. */
const thrownDice = ({ palette }: PrintContext, faces: readonly number[], corner: Point, side: number): Shape[] =>
  faces.map((face, index) => {
    const shadow = rectangle({ x: -0.44, y: -0.42, width: 1.04, height: 1.04 }, 0.16);
    return grouped([painted(shadow, { fill: palette.wash && BLACK, opacity: 0.25 }), ...drawDie(face, palette.ink)], {
      x: corner.x - side * (0.7 + index * 1.25),
      y: corner.y - side * (index % 2 ? 0.35 : 0.65),
      turn: [14, -11, 29][index % 3],
      scale: side,
    });
  });

/** Draws round pictures in a row whose lower middle is at `foot`. */
const roundPictures = ({ palette }: PrintContext, arts: readonly Art[], foot: Point, side: number): Shape[] =>
  arts.map((art, index) => {
    const outline = circle(point(side / 2, side / 2), side / 2);
    const rim = palette.wash ? { stroke: WHITE, width: side / 22 } : { stroke: BLACK, width: side / 60 };
    const picture = grouped(art({ width: side, height: side }), { mask: outline });
    return grouped([painted(outline, { fill: WHITE }), picture, painted(outline, rim)], {
      x: foot.x + side * (1.12 * (index - (arts.length - 1) / 2) - 0.5),
      y: foot.y - side,
    });
  });

/** Draws the title above the picture and the facts below it, on the ground of a theme. */
function themedCover(context: PrintContext, design: About, cover: Cover, ground: Box): Shape[] {
  const { palette } = context;
  const { theme, insets = [] } = cover;
  const [room, unit, isColor] = [roomOn(context.paper), coverUnit(context), palette.style === 'color'];
  const colors = isColor ? theme : { title: BLACK, text: BLACK };
  const { top, bottom } = letteringOf(context, design, cover, room.width - 14 * unit, colors);
  const y = top.height + (PADDING + TRIM_ROOM.above) * unit;
  const height = room.height - y - bottom.height - (PADDING - 1 + TRIM_ROOM.below) * unit;
  const { x, width } = theme.inset ? inset({ x: 0, y: 0, ...room }, theme.inset * unit) : ground;
  const window = { x, y, width, height: Math.max(LEAST_WINDOW_HEIGHT * unit, height) };
  const inUnits = (box: Box): Box => ({
    x: box.x / unit,
    y: box.y / unit,
    width: box.width / unit,
    height: box.height / unit,
  });
  const boxes = { ground: inUnits(ground), window: inUnits(window) };
  const foot = y + window.height;
  const scene = [
    ...(isColor
      ? [painted(rectangle(ground), { fill: theme.ground }), grouped(theme.backdrop(boxes), { scale: unit })]
      : []),
    artIn(cover.art, window),
    grouped(theme.trim(boxes, coverPaint(palette.style)), { scale: unit }),
  ];
  return [
    grouped(scene, { clip: ground }),
    // A border would show any slip of a print shop's knife.
    ...(isColor || ground.x < 0 ? [] : [painted(rectangle(inset(ground, 0.2)), { stroke: BLACK, width: 0.2 })]),
    ...(insets.length > 0
      ? roundPictures(context, insets, point(room.width / 2, foot + 3 * unit), INSET_SIDE * unit)
      : thrownDice(context, cover.dice, point(room.width - PADDING * unit, foot + 2 * unit), DIE_SIDE * unit)),
    grouped(top.shapes, { x: (room.width - top.width) / 2, y: PADDING * unit }),
    grouped(bottom.shapes, {
      x: (room.width - bottom.width) / 2,
      y: room.height - bottom.height - (PADDING - 1) * unit,
    }),
  ];
}

/** Draws the lettering on two plates, which lie on a designer's art. */
function platesOn(art: Raster, context: PrintContext, design: About, cover: Cover, ground: Box): Shape[] {
  const { palette } = context;
  const [room, unit] = [roomOn(context.paper), coverUnit(context)];
  const { top, bottom } = letteringOf(context, design, cover, 76 * unit, { title: palette.accent, text: palette.ink });
  const plate = (words: Picture, alignY: number): readonly Shape[] => {
    const size = { width: words.width + 8 * unit, height: words.height + 5 * unit };
    const outline = rectangle({ x: 0, y: 0, ...size }, 2 * unit);
    const shapes = [
      painted(outline, { fill: palette.paper, opacity: 0.92 }),
      painted(outline, { stroke: palette.accent, width: 0.6 }),
      ...padded(words, size).shapes,
    ];
    return padded(padded({ ...size, shapes }, { ...size, height: size.height + 10 * unit }), room, 0.5, alignY).shapes;
  };
  return [artIn((size) => [imageOver(art, size)], ground), ...plate(top, 0), ...plate(bottom, 1)];
}

/** Pictures no wider than this for their height are art for the whole of an upright page. */
const WIDEST_UPRIGHT = 0.9;

/** A designer's own art takes the place of the drawn one, but not in ink saver, which it would defeat. */
export function coverPage(context: PrintContext, design: About, cover: Cover): Page {
  const { palette, paper, say } = context;
  const own = palette.style === 'color' ? design.cover : undefined;
  const room = roomOn(paper);
  const shapesOn = (ground: Box): Shape[] => {
    const isUpright = own !== undefined && own.width / own.height <= WIDEST_UPRIGHT;
    // A sideways page would show just a strip of upright art.
    if (!own || (isUpright && isSideways(paper))) return themedCover(context, design, cover, ground);
    if (isUpright) return platesOn(own, context, design, cover, ground);
    return themedCover(context, design, { ...cover, art: (size: Size) => [imageOver(own, size)] }, ground);
  };
  const pageWith = (bleedMm: number): Page => {
    const ground = inset({ x: 0, y: 0, ...room }, bleedMm > 0 ? -(paper.marginMm + bleedMm) / paper.layoutScale : 0);
    return pageOn(paper, () => ({ ...room, shapes: shapesOn(ground) }), say('cover.bookmark'));
  };
  return { ...pageWith(0), draw: (bleedMm = 0) => pageWith(bleedMm).draw() };
}
