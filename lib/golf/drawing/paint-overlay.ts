/** Shows a designer all that is painted on some hexes, of which a player's map has only what counts. */

import { polygon } from '../../core/drawing/paths';
import { painted, type Shape } from '../../core/drawing/shapes';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { centerOf, cornerOf } from '../../core/hex/positions';
import { type Sheet, type Tile, tileAt } from '../course/course';
import { isMixed, isOut, TERRAINS } from '../course/terrain';
import { paintDashes, sidesBetweenAreas } from './area-dashes';
import { paintHillArrows } from './hills';
import type { MapPalette } from './palette';

export function drawPaint(sheet: Sheet, hexes: readonly Hex[], palette: MapPalette): Shape[] {
  const tileOn = (hex: Hex): Tile => tileAt(sheet, hex) as Tile;
  const mixed = hexes.filter((hex) => isMixed(tileOn(hex).wedges));
  const wedges = TERRAINS.map((terrain) => {
    const triangles = mixed.flatMap((hex) =>
      DIRECTIONS.filter((wedge) => tileOn(hex).wedges[wedge] === terrain).flatMap((wedge) =>
        polygon([centerOf(hex), cornerOf(hex, wedge), cornerOf(hex, wedge + 1)]),
      ),
    );
    return painted(triangles, { fill: palette.terrain[terrain].tint, stroke: palette.rule, width: 0.015 });
  });
  const hills = DIRECTIONS.map((direction) =>
    paintHillArrows(direction, hexes.filter((hex) => tileOn(hex).hill === direction).map(centerOf), palette),
  );
  const areas = sidesBetweenAreas(sheet, hexes, (hex) => !isOut(tileOn(hex).wedges));
  return [...wedges, ...hills, ...paintDashes(areas, palette)];
}
