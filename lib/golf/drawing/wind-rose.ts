import { arrow, hexagon, point } from '../../core/drawing/paths';
import { centered, type Picture, painted } from '../../core/drawing/shapes';
import { plus, polar } from '../../core/geometry/plane';
import { DIRECTIONS } from '../../core/hex/hex';
import type { MapPalette } from './palette';

/** Shows which way each face of the die makes the wind blow. The picture is in millimeters. */
export function drawWindRose(palette: MapPalette): Picture {
  const center = point(6.4, 7);
  const arrows = DIRECTIONS.flatMap((way) => arrow(plus(center, polar(2.2, way * 60)), way * 60, 2.8, 1));
  const shapes = [
    painted(hexagon(center, 8.4), { fill: palette.wash, stroke: palette.accent, width: 0.2 }),
    painted(arrows, { stroke: palette.accent, width: 0.26 }),
    ...DIRECTIONS.map((way) => centered(way + 1, plus(center, polar(5.8, way * 60)), 2.7, palette.ink)),
  ];
  return { width: 12.8, height: 14, shapes };
}
