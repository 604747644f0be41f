/** Single hexes that stand for a terrain or a piece, in legends and on buttons. */

import { hexagon, ORIGIN, polyline } from '../../core/drawing/paths';
import { grouped, type Picture, painted, pictureOf, type Shape } from '../../core/drawing/shapes';
import { CORNERS } from '../../core/hex/positions';
import { ARTWORKS } from './clip-art';
import { ARTWORK_SIDE, paintArtwork } from './clip-art/clip-art';
import { paintHillArrows } from './hills';
import type { ShownLie } from './lies';
import { paintOwnersNumber } from './ownership';
import { EDGE_OF_PLAY_WIDTH, type MapPalette } from './palette';
import { paintSurface } from './surfaces';
import { paintSymbol } from './symbols';
import { paintTrees } from './woods';

/** `edge` is that of the page, and `areas` the grass of another hole. */
export type SwatchName = ShownLie | 'hill' | 'edge' | 'areas' | 'scenery';

const BOX = { x: -0.64, y: -0.56, width: 1.28, height: 1.12 };
const HEX = hexagon(ORIGIN);
const RIGHT_SIDES = polyline(CORNERS.slice(0, 4));

function symbolsOf(terrain: ShownLie, palette: MapPalette): Shape[] {
  if (terrain === 'trees') return paintTrees([{ at: ORIGIN, variant: 0, scale: 1, tier: 0 }], palette);
  return terrain === 'out' || terrain === 'faded' ? [] : [paintSymbol(terrain, 0, [ORIGIN], palette)];
}

/** A swatch is too small for a shore. */
function groundSwatch(terrain: ShownLie, palette: MapPalette, symbols = symbolsOf(terrain, palette)): Shape[] {
  const look = palette.terrain[terrain];
  return [
    ...paintSurface({ outline: HEX, border: [] }, look, BOX, symbols),
    painted(HEX, look.edge ?? { stroke: palette.rule, width: 0.025 }),
  ];
}

function swatchShapes(name: SwatchName, palette: MapPalette): Shape[] {
  switch (name) {
    case 'hill':
      return groundSwatch('rough', palette, [paintHillArrows(0, [ORIGIN], palette)]);
    case 'edge':
      return [
        ...groundSwatch('rough', palette),
        painted(RIGHT_SIDES, { stroke: palette.accent, width: EDGE_OF_PLAY_WIDTH * 1.8 }),
      ];
    case 'scenery':
      return [grouped(paintArtwork(ARTWORKS.cottage, palette.style, 3), { scale: 1.1 / ARTWORK_SIDE })];
    case 'areas':
      return [
        ...paintSurface(
          { outline: HEX, border: [] },
          palette.terrain.fairway,
          BOX,
          paintOwnersNumber(2, ORIGIN, palette),
        ),
        painted(HEX, { ...palette.boundary, dash: [0.25, 0.327] }),
      ];
    default:
      return groundSwatch(name, palette);
  }
}

export const drawSwatch = (name: SwatchName, palette: MapPalette): Picture =>
  pictureOf(swatchShapes(name, palette), BOX);
