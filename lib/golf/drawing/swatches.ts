/** Single hexes that stand for a terrain or a piece, in legends and on buttons. */

import { hexagon, ORIGIN, polyline } from '../../core/drawing/paths';
import { grouped, type Picture, painted, pictureOf, type Shape } from '../../core/drawing/shapes';
import { times } from '../../core/geometry/plane';
import { hexAt } from '../../core/hex/hex';
import { CORNERS, centerOf } from '../../core/hex/positions';
import type { Terrain, Wedges } from '../course/terrain';
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, paintArtwork } from './clip-art/clip-art';
import { exactOutline, terrainLoops } from './outlines';
import { EDGE_OF_PLAY_WIDTH, type MapPalette } from './palette';
import { paintRegion } from './regions';
import { marksOn, paintHills, paintLieDots, paintMarks } from './symbols';

/** `edge` is that of the sheet, and `areas` the dashed line between two holes. */
export type SwatchName = Terrain | 'hill' | 'mixed' | 'edge' | 'areas' | 'scenery';

/** It counts as something else at each difficulty. */
export const MIXED_SAMPLE: Wedges = ['sand', 'rough', 'rough', 'rough', 'fairway', 'fairway'];

const BOX = { x: -0.64, y: -0.56, width: 1.28, height: 1.12 };

const HEX = hexAt(0, 0);

const centeredOnOrigin = (shapes: readonly Shape[]): Shape => grouped(shapes, times(centerOf(HEX), -1));

/** Draws a hex with its parts exactly as large as they are. `pen` thins the lines, for a picture that is much enlarged. */
export function drawMixedHex(palette: MapPalette, pen = 1): Shape[] {
  const ground = new Map([[HEX, MIXED_SAMPLE]]);
  const loops = terrainLoops(ground);
  const parts = [...new Set(MIXED_SAMPLE)].map((terrain) =>
    painted(exactOutline(loops[terrain], ground), {
      fill: palette.terrain[terrain].tint,
      stroke: palette.softInk,
      width: 0.03 * pen,
    }),
  );
  const marks = paintMarks(
    marksOn([HEX], ground, () => null),
    { ...palette, symbolWidth: palette.symbolWidth * pen },
  );
  return [centeredOnOrigin([...parts, ...marks, ...paintLieDots([HEX], ground, palette)])];
}

function swatchShapes(name: SwatchName, palette: MapPalette): Shape[] {
  const alongTheRight = polyline([0, 1, 2, 3].map((corner) => CORNERS[corner]));
  switch (name) {
    case 'hill':
      return [
        painted(hexagon(ORIGIN), { fill: palette.terrain.rough.tint, stroke: palette.rule, width: 0.025 }),
        grouped([centeredOnOrigin(paintHills([HEX], () => 0, palette))], { y: 0.18 }),
      ];
    case 'mixed':
      return drawMixedHex(palette);
    case 'edge':
      return [
        ...swatchShapes('rough', palette),
        painted(alongTheRight, { stroke: palette.accent, width: EDGE_OF_PLAY_WIDTH * 1.8 }),
      ];
    case 'scenery':
      return [grouped(paintArtwork(ARTWORKS.cottage, palette.style, 3), { scale: 1.1 / ARTWORK_SIDE })];
    case 'areas':
      return [painted(hexagon(ORIGIN), { ...palette.boundary, width: 0.08, dash: [0.25, 0.327] })];
    default: {
      const look = palette.terrain[name];
      const rim = { edge: look.edge ?? palette.rule, edgeWidth: Math.max(0.025, look.edgeWidth) };
      return [
        ...paintRegion(hexagon(ORIGIN), { ...look, ...rim }, BOX),
        ...paintMarks([{ terrain: name, at: ORIGIN, variant: 0, scale: 1 }], palette),
      ];
    }
  }
}

export const drawSwatch = (name: SwatchName, palette: MapPalette): Picture =>
  pictureOf(swatchShapes(name, palette), BOX);
