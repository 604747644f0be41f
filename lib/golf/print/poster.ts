import { culled } from '../../core/drawing/cull';
import { grouped, type Shape } from '../../core/drawing/shapes';
import type { Box } from '../../core/geometry/plane';
import { blockUnder, boxOfBlock } from '../../core/hex/positions';
import { sentences } from '../../core/language/catalog';
import type { Page } from '../../core/print/page';
import { howToJoin, tileKey, tilePages, tilingFor } from '../../core/print/tiling';
import { drawDecorations } from '../drawing/decorations';
import { drawEdgeOfPlay, drawLabels } from '../drawing/frame';
import { drawPartOfGround } from '../drawing/ground';
import { drawMarkings } from '../drawing/map';
import { layOutMap } from '../drawing/map-layout';
import { drawOwnership } from '../drawing/ownership';
import { paletteFor } from '../drawing/palette';
import type { CourseContext } from './context';
import type { CourseOptions } from './options';
import type { PlayArea } from './play-areas';

export interface Poster {
  /** The key shows the sheet with the tiles' seams and names on it. */
  readonly key: PlayArea;
  readonly tiles: readonly Page[];
}

export function posterOf(
  context: CourseContext,
  area: PlayArea,
  title: string,
  { hexMm, orientation }: CourseOptions,
): Poster {
  const { palette, say } = context;
  const { sheet } = area.view;
  const layout = layOutMap(sheet);
  const { x, y, width, height } = layout.box;
  const tiling = tilingFor(context.paper, { width: width * hexMm, height: height * hexMm }, orientation);
  const look = { ...area.map, palette: paletteFor(palette, hexMm) };
  const ownership = drawOwnership(layout, look);
  const draw = (part: Box): Shape[] => {
    const block = blockUnder(
      { x: x + part.x / hexMm, y: y + part.y / hexMm, width: part.width / hexMm, height: part.height / hexMm },
      sheet,
    );
    const shapes = [
      ...drawPartOfGround(sheet, block, look),
      ...drawDecorations(sheet, sheet, look, block),
      ...culled(ownership, boxOfBlock(block)),
      drawEdgeOfPlay(sheet, block, palette),
      ...drawLabels(sheet, palette, block),
      ...drawMarkings(layout, area.map, block),
    ];
    return [grouped(shapes, { x: -x * hexMm, y: -y * hexMm, scale: hexMm })];
  };
  const isTiled = tiling.tiles.length > 1;
  const key = {
    ...area,
    view: { ...area.view, markers: [] },
    overlay: isTiled ? [grouped(tileKey(tiling, palette.ink), { x, y, scale: 1 / hexMm })] : [],
    note: sentences(say('poster.key'), isTiled && howToJoin(context)),
    bookmark: say('poster.bookmark', { sheet: area.bookmark }),
  };
  const effort = (sheet.cols * sheet.rows) / tiling.tiles.length;
  return { key, tiles: tilePages(context, tiling, title, draw).map((tile) => ({ ...tile, effort })) };
}
