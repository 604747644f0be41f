/** Shows a designer all that is painted on some hexes, of which a player's map has only what counts. */

import { polygon } from '../../core/drawing/paths';
import { painted, type Shape } from '../../core/drawing/shapes';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { centerOf, cornerOf } from '../../core/hex/positions';
import { type Sheet, type Tile, terrainAt, tileAt } from '../course/course';
import { isMixed, TERRAINS, type Wedges } from '../course/terrain';
import { paintDashes, sidesBetweenAreas } from './area-dashes';
import { paintHillArrows } from './hills';
import type { MapPalette } from './palette';

type Overlay = (sheet: Sheet, hexes: readonly Hex[], palette: MapPalette) => Shape[];

const wedges: Overlay = (sheet, hexes, palette) => {
  const wedgesOn = (hex: Hex): Wedges => (tileAt(sheet, hex) as Tile).wedges;
  const mixed = hexes.filter((hex) => isMixed(wedgesOn(hex)));
  return TERRAINS.map((terrain) => {
    const triangles = mixed.flatMap((hex) =>
      DIRECTIONS.filter((wedge) => wedgesOn(hex)[wedge] === terrain).flatMap((wedge) =>
        polygon([centerOf(hex), cornerOf(hex, wedge), cornerOf(hex, wedge + 1)]),
      ),
    );
    return painted(triangles, { fill: palette.terrain[terrain].tint, stroke: palette.rule, width: 0.015 });
  });
};

/** A map leaves out the hills in hazards, where no ball rolls. */
const hills: Overlay = (sheet, hexes, palette) =>
  DIRECTIONS.map((direction) =>
    paintHillArrows(direction, hexes.filter((hex) => tileAt(sheet, hex)?.hill === direction).map(centerOf), palette),
  );

const areas: Overlay = (sheet, hexes, palette) =>
  paintDashes(
    sidesBetweenAreas(sheet, hexes, (hex) => terrainAt(sheet, hex) !== 'out'),
    palette,
  );

export const PAINT_OVERLAYS = { wedges, hills, areas };
export type PaintOverlay = keyof typeof PAINT_OVERLAYS;
