/** Single hexes that stand for a terrain or a piece, in legends and on buttons. */

import { hexagon, ORIGIN, point } from '../../core/drawing/paths';
import { grouped, type Picture, painted, pictureOf, type Shape } from '../../core/drawing/shapes';
import type { Terrain } from '../course/terrain';
import type { MapPalette } from './palette';
import { drawCup, drawTee } from './pieces';
import { hillArrow, paintHills, paintSymbols, SYMBOLS } from './symbols';

export type SwatchName = Terrain | 'hill' | 'tee' | 'cup';

function swatchShapes(name: SwatchName, palette: MapPalette): Shape[] {
  const ground = (terrain: Terrain): Shape => {
    const { tint, edge, edgeWidth } = palette.terrain[terrain];
    return painted(hexagon(ORIGIN), { fill: tint, stroke: edge ?? palette.rule, width: Math.max(0.025, edgeWidth) });
  };
  switch (name) {
    case 'hill':
      return [ground('fairway'), paintHills(hillArrow(ORIGIN, 0), palette)];
    case 'tee':
      return [ground('fairway'), ...drawTee(ORIGIN, 1, palette)];
    case 'cup':
      return [ground('green'), grouped([drawCup(ORIGIN, palette)], { ...point(-0.04, 0.18), scale: 0.6 })];
    default:
      return [ground(name), ...paintSymbols(name, SYMBOLS[name], palette)];
  }
}

export const drawSwatch = (name: SwatchName, palette: MapPalette): Picture =>
  pictureOf(swatchShapes(name, palette), { x: -0.62, y: -0.55, width: 1.24, height: 1.1 });
