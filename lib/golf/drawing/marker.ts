/** A hole's marker: lettering on the ground, with the grid and the terrain in view through it. In hex units. */

import { FONT_FACES } from '../../core/drawing/font-faces';
import { WHITE } from '../../core/drawing/palette';
import { arrow, circle, point, polyline } from '../../core/drawing/paths';
import { centered, grouped, painted, type Shape } from '../../core/drawing/shapes';
import { type Point, plus, polar } from '../../core/geometry/plane';
import { DIRECTIONS, type Direction } from '../../core/hex/hex';
import type { Hole } from '../course/course';
import { linesOfName, MARKER_NAME, MARKER_SIZE } from '../course/markers';
import { LABEL_SIZE } from './frame';
import { withHalo } from './lettering';
import type { MapPalette } from './palette';

/** Draws a ring with a tick for each direction. It is blank for the players to fill in, unless the wind is given. */
export function drawWindDial(at: Point, size: number, wind: Direction | undefined, palette: MapPalette): Shape[] {
  const ring = circle(at, size / 2);
  const ticks = DIRECTIONS.flatMap((way) => polyline([0.42, 0.5].map((out) => plus(at, polar(out * size, way * 60)))));
  return [
    ...(palette.wash ? [painted(ring, { fill: WHITE, opacity: 0.55 })] : []),
    painted([...ring, ...ticks], { stroke: palette.accent, width: size * 0.05 }),
    ...(wind === undefined
      ? []
      : [painted(arrow(at, wind * 60, size * 0.66), { stroke: palette.ink, width: size * 0.08 })]),
  ];
}

/** The name was measured in bold, so a broader font is set smaller. */
function drawName(hole: Hole, { titleFont: font, accent: color, paper = WHITE }: MapPalette): Shape[] {
  const size = MARKER_NAME.size * Math.min(1.15, FONT_FACES.bold.breadth / FONT_FACES[font].breadth);
  return linesOfName(hole).flatMap((text, index) => {
    const y = MARKER_SIZE.height / 2 + (index + 0.4) * MARKER_NAME.lineHeight;
    return withHalo({ kind: 'text', text, x: 0, y, size, font, color, align: 'center' }, paper);
  });
}

export interface MarkerFacts {
  readonly number: number;
  readonly hole: Hole;
  readonly parWord: string;
  /** The wind is null if the rules have none, and undefined while it is not known. */
  readonly wind: Direction | undefined | null;
}

export function drawMarker(
  at: Point,
  { number, hole, parWord, wind }: MarkerFacts,
  palette: MapPalette,
  scale: number,
): Shape {
  const apart = wind === null ? 0.6 : 1.13;
  return grouped(
    [
      centered(number, point(-apart, 0), number < 10 ? 1.35 : 1, palette.accent),
      ...(wind === null ? [] : drawWindDial(point(0, 0), 0.98, wind, palette)),
      centered(parWord, point(apart, -0.3), LABEL_SIZE * 1.1, palette.accent),
      centered(hole.par, point(apart, 0.24), 0.66, palette.accent),
      ...drawName(hole, palette),
    ],
    { ...at, scale },
  );
}
