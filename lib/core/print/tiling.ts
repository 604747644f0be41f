/** Spreads a picture that is larger than the paper over several pages, at its true size. */

import { culled } from '../drawing/cull';
import { WHITE } from '../drawing/palette';
import { circle, point, segment } from '../drawing/paths';
import { centered, grouped, type Paint, type Path, painted, type Shape, scaled } from '../drawing/shapes';
import { type Box, longerSideOf, middleOf, type Size } from '../geometry/plane';
import { columnName } from '../hex/names';
import { spread, stack } from './blocks';
import { SMALLEST_TYPE_MM } from './legibility';
import type { Orientation } from './options';
import type { Page, PrintContext } from './page';
import { HAIRLINE, roomForNumber, scaleBar } from './page-parts';
import { type Paper, sideways, upright } from './paper';
import { fittedText } from './text';

export const OVERLAP_MM = 12;
const CAPTION_MM = 9;
const MARK_MM = 3;

export const howToJoin = ({ say }: PrintContext): string => say('tiles.join', { mm: OVERLAP_MM });

export interface PageTile extends Box {
  /** The name has a letter for the row and a number for the column. */
  readonly name: string;
}

export interface Tiling {
  readonly paper: Paper;
  readonly size: Size;
  /** Tiles are measured in the picture's millimeters. */
  readonly tiles: readonly PageTile[];
}

/** Tiles of equal size, so that none holds just a sliver. */
function tilingOn(paper: Paper, size: Size): Tiling {
  const cut = (length: number, room: number): { starts: number[]; length: number } => {
    const amount = Math.max(1, Math.ceil((length - OVERLAP_MM) / (room - OVERLAP_MM)));
    const pitch = (length - OVERLAP_MM) / amount;
    return { starts: Array.from({ length: amount }, (_, index) => index * pitch), length: pitch + OVERLAP_MM };
  };
  const across = cut(size.width, paper.width - 2 * paper.marginMm);
  const down = cut(size.height, paper.height - 2 * paper.marginMm - CAPTION_MM);
  const tiles = down.starts.flatMap((y, row) =>
    across.starts.map((x, col) => ({
      x,
      y,
      width: across.length,
      height: down.length,
      name: `${columnName(row)}${col + 1}`,
    })),
  );
  return { paper, size, tiles };
}

/** With `auto`, the paper is turned whichever way needs fewer pages. */
export function tilingFor(paper: Paper, size: Size, orientation: Orientation): Tiling {
  const [portrait, landscape] = [tilingOn(upright(paper), size), tilingOn(sideways(upright(paper)), size)];
  if (orientation !== 'auto') return orientation === 'portrait' ? portrait : landscape;
  return landscape.tiles.length < portrait.tiles.length ? landscape : portrait;
}

/** A tile is cut through the middle of its left and top overlap. */
function cutsOf({ x, y, width, height }: PageTile): Path {
  const half = OVERLAP_MM / 2;
  return [
    ...(x > 0 ? segment(x + half, y, x + half, y + height) : []),
    ...(y > 0 ? segment(x, y + half, x + width, y + half) : []),
  ];
}

/** Draws a line with white on both sides, which shows on any ground. */
const cased = (path: Path, paint: Paint & { readonly width: number }): Shape[] => [
  painted(path, { ...paint, stroke: WHITE, width: paint.width * 3.5 }),
  painted(path, paint),
];

/** Draws marks along the middle of each overlap. Both tiles print them at the same place of the picture. */
function alignmentMarks(tile: PageTile, size: Size, ink: string): Shape[] {
  const { x, y, width, height } = tile;
  const half = OVERLAP_MM / 2;
  const seams = (start: number, length: number, whole: number): number[] => [
    ...(start > 0 ? [start + half] : []),
    ...(start + length < whole - 0.01 ? [start + length - half] : []),
  ];
  const along = (start: number, length: number): number[] => [0.15, 0.5, 0.85].map((share) => start + length * share);
  const centers = [
    ...seams(x, width, size.width).flatMap((at) => along(y, height).map((each) => point(at, each))),
    ...seams(y, height, size.height).flatMap((at) => along(x, width).map((each) => point(each, at))),
  ];
  const marks = centers.flatMap((at) => [
    ...circle(at, MARK_MM / 2),
    ...segment(at.x - MARK_MM, at.y, at.x + MARK_MM, at.y),
    ...segment(at.x, at.y - MARK_MM, at.x, at.y + MARK_MM),
  ]);
  return [
    ...cased(cutsOf(tile), { stroke: ink, width: HAIRLINE, dash: [0.6, 2.4] }),
    ...cased(marks, { stroke: ink, width: HAIRLINE }),
  ];
}

/** `draw` gives the shapes in a part of the picture, in millimeters. */
export function tilePages(
  context: PrintContext,
  { paper, size, tiles }: Tiling,
  title: string,
  draw: (part: Box) => readonly Shape[],
): Page[] {
  const { type, palette, say } = context;
  const width = paper.width - 2 * paper.marginMm - roomForNumber(context);
  const captionOf = ({ name }: PageTile): string =>
    tiles.length > 1 ? `${say('tiles.name', { name })} · ${title}` : title;
  return tiles.map((tile) => ({
    width: paper.width,
    height: paper.height,
    bookmark: captionOf(tile),
    role: 'tile',
    draw() {
      const rule = scaled(scaleBar(context), context.paper.layoutScale);
      const style = { color: palette.ink, align: 'right' } as const;
      const words = [
        fittedText(type, captionOf(tile), width - rule.width, { ...style, size: 2.8, font: 'bold' }),
        fittedText(type, context.credits.join(' · '), width - rule.width, { ...style, size: SMALLEST_TYPE_MM }),
      ];
      const caption = spread([rule, stack(words)], width, 1);
      return [
        grouped([...culled(draw(tile), tile), ...alignmentMarks(tile, size, palette.ink)], {
          x: paper.marginMm - tile.x,
          y: paper.marginMm - tile.y,
          clip: tile,
        }),
        grouped(caption.shapes, { x: paper.marginMm, y: paper.height - paper.marginMm - caption.height }),
      ];
    },
  }));
}

/** Draws the tiles' seams and names in the picture's millimeters, to lay over a small copy of the picture. */
export function tileKey({ tiles, size }: Tiling, ink: string): Shape[] {
  const pen = longerSideOf(size) / 400;
  const textSize = Math.min(tiles[0].width / 4, pen * 18);
  return tiles.flatMap((tile) => [
    ...cased(cutsOf(tile), { stroke: ink, width: pen }),
    painted(circle(middleOf(tile), textSize), { fill: WHITE, stroke: ink, width: pen / 2 }),
    centered(tile.name, middleOf(tile), textSize, ink),
  ]);
}
