import { WHITE } from '../../core/drawing/palette';
import { polyline } from '../../core/drawing/paths';
import { painted, type Shape } from '../../core/drawing/shapes';
import { between, type Point } from '../../core/geometry/plane';
import { contains } from '../../core/hex/grid';
import { type Hex, step } from '../../core/hex/hex';
import { cornerOf } from '../../core/hex/positions';
import { type Owner, type Sheet, type Tile, tileAt } from '../course/course';

import type { Side } from './outlines';
import type { MapPalette } from './palette';

export const areaAt = (sheet: Sheet, hex: Hex): Owner | null => (tileAt(sheet, hex) as Tile).area;

/** Returns the sides between hexes that both count, and lie in different areas. */
export const sidesBetweenAreas = (sheet: Sheet, hexes: readonly Hex[], counts: (hex: Hex) => boolean): Side[] =>
  hexes.filter(counts).flatMap((hex) =>
    ([0, 1, 2] as const).flatMap((direction) => {
      const other = step(hex, direction);
      const parts = contains(sheet, other) && areaAt(sheet, other) !== areaAt(sheet, hex) && counts(other);
      return parts ? { hex, direction } : [];
    }),
  );

export const along = ({ hex, direction }: Side, share: number): Point =>
  between(cornerOf(hex, direction), cornerOf(hex, direction + 1), share);

/** Each side has one dash, so that they line up however a map is cut into parts. */
export function paintDashes(sides: readonly Side[], palette: MapPalette): Shape[] {
  const dashes = sides.flatMap((side) => polyline([along(side, 0.24), along(side, 0.76)]));
  return [painted(dashes, { stroke: WHITE, width: 0.14 }), painted(dashes, palette.boundary)];
}
