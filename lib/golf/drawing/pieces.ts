/** What stands on the ground: tees, cups, range zones and hole markers. In hex units. */

import { WHITE } from '../../core/drawing/palette';
import { arrow, circle, hexagon, ORIGIN, point, polygon, rectangle, segment } from '../../core/drawing/paths';
import { centered, grouped, painted, type Shape } from '../../core/drawing/shapes';
import { gap, type Point, plus, times } from '../../core/geometry/plane';
import { inBlock, wholeGrid } from '../../core/hex/grid';
import type { Direction, Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import type { Sheet, Zone } from '../course/course';
import { MARKER_SIZE } from '../course/markers';
import type { Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import { outlineOf } from './outlines';
import type { MapPalette } from './palette';

export const drawTee = (at: Point, name: string | number, palette: MapPalette): Shape[] => [
  painted(circle(at, 0.37), { fill: WHITE, stroke: palette.ink, width: 0.05 }),
  centered(name, at, 0.42, palette.ink),
];

export const drawCup = (at: Point, palette: MapPalette): Shape =>
  grouped(
    [
      painted(circle(ORIGIN, 0.33), { fill: WHITE, stroke: palette.ink, width: 0.035 }),
      painted(circle(ORIGIN, 0.19), { fill: palette.ink }),
      painted(segment(0, 0, 0, -1), { stroke: palette.ink, width: 0.06 }),
      painted(polygon([point(0.03, -1), point(0.62, -0.79), point(0.03, -0.56)]), {
        fill: palette.flag,
        stroke: palette.flag,
        width: 0.03,
      }),
    ],
    at,
  );

/** Blank for the players to fill in, unless the wind is given. */
export const drawWindHexagon = (
  at: Point,
  height: number,
  wind: Direction | undefined,
  palette: MapPalette,
): Shape[] => [
  painted(hexagon(at, height), { fill: WHITE, stroke: palette.accent, width: height * 0.035 }),
  ...(wind === undefined
    ? []
    : [painted(arrow(at, wind * 60, height * 0.66), { stroke: palette.ink, width: height * 0.07 })]),
];

export interface MarkerFacts {
  readonly number: number;
  readonly par: number;
  readonly wind?: Direction;
}

export function drawMarker(at: Point, { number, par, wind }: MarkerFacts, rules: Rules, palette: MapPalette): Shape {
  const { width, height } = MARKER_SIZE;
  const facts = hasWind(rules)
    ? [
        centered(number, point(-0.82, -0.24), 0.92, palette.onBadge),
        centered(`PAR ${par}`, point(-0.82, 0.44), 0.42, palette.onBadge),
        ...drawWindHexagon(point(0.84, 0), 1.28, wind, palette),
      ]
    : [
        centered(number, point(-0.92, 0), 1.05, palette.onBadge),
        centered(`PAR ${par}`, point(0.68, 0), 0.52, palette.onBadge),
      ];
  return grouped(
    [
      painted(rectangle({ x: -width / 2, y: -height / 2, width, height }, 0.34), {
        fill: palette.badge,
        stroke: palette.accent,
        width: 0.04,
      }),
      ...facts,
    ],
    at,
  );
}

function drawZone({ hexes, points }: Zone, palette: MapPalette): Shape[] {
  if (hexes.length === 0) return [];
  const centers = hexes.map(centerOf);
  const middle = times(centers.reduce(plus), 1 / centers.length);
  const at = centers.reduce((best, each) => (gap(each, middle) < gap(best, middle) ? each : best));
  const outline = outlineOf(hexes);
  return [
    ...(palette.zoneTint ? [painted(outline, { fill: palette.zoneTint, opacity: 0.6 })] : []),
    painted(outline, { stroke: palette.zone, width: 0.09 }),
    painted(rectangle({ x: at.x - 0.38, y: at.y - 0.34, width: 0.76, height: 0.68 }, 0.14), {
      fill: WHITE,
      stroke: palette.zone,
      width: 0.05,
    }),
    centered(points, at, points < 100 ? 0.52 : 0.36, palette.zone),
  ];
}

/** Pieces outside `block` are left out. */
export function drawPieces(sheet: Sheet, firstNumber: number, palette: MapPalette, block = wholeGrid(sheet)): Shape[] {
  const { holes, range } = sheet;
  const isShown = (hex: Hex): boolean => inBlock(block, hex);
  const drawTees = (tees: readonly Hex[], name: string | number): Shape[] =>
    tees.filter(isShown).flatMap((tee) => drawTee(centerOf(tee), name, palette));
  return [
    ...(range?.zones ?? []).flatMap((zone) => drawZone({ ...zone, hexes: zone.hexes.filter(isShown) }, palette)),
    ...drawTees(range?.tees ?? [], 'R'),
    ...holes.flatMap(({ tees }, index) => drawTees(tees, firstNumber + index)),
    ...holes.flatMap(({ cup }) => (cup !== null && isShown(cup) ? [drawCup(centerOf(cup), palette)] : [])),
  ];
}
