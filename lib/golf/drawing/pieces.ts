/** What stands on the ground: tees, cups, range zones and hole markers. In hex units. */

import { WHITE } from '../../core/drawing/palette';
import { arrow, circle, hexagon, ORIGIN, point, polygon, rectangle, segment } from '../../core/drawing/paths';
import { centered, grouped, painted, type Shape } from '../../core/drawing/shapes';
import { gap, type Point, plus, times } from '../../core/geometry/plane';
import { type Block, growBlock, inBlock, wholeGrid } from '../../core/hex/grid';
import type { Direction, Hex } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { lowest } from '../../core/numbers';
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

/** The label stands in the middle of all the zone's hexes, and only those `inView` are outlined. */
function drawZone({ hexes, points }: Zone, inView: readonly Hex[], palette: MapPalette): Shape[] {
  const centers = hexes.map(centerOf);
  const middle = times(centers.reduce(plus), 1 / centers.length);
  const at = lowest(centers, (each) => gap(each, middle));
  const outline = outlineOf(inView);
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

/** The name on each tee, in the order of drawing. Of the tees on one hex the last hides the others. */
function teeNames({ holes, range }: Sheet, firstNumber: number, isInView: (hex: Hex) => boolean): Map<Hex, string> {
  const names = new Map<Hex, string>();
  const add = (tees: readonly Hex[], name: string): void => {
    for (const tee of tees) if (isInView(tee)) names.set(tee, name);
  };
  add(range?.tees ?? [], 'R');
  for (const [index, { tees }] of holes.entries()) add(tees, String(firstNumber + index));
  return names;
}

/** In hexes: no piece reaches farther from its own. */
const OVERHANG = 1;

/** Pieces outside `block` are left out. Within `part` of it, the picture is the same as that of the whole block. */
export function drawPieces(
  sheet: Sheet,
  firstNumber: number,
  palette: MapPalette,
  block = wholeGrid(sheet),
  part?: Block,
): Shape[] {
  const view = part ? growBlock(part, OVERHANG, sheet) : block;
  const isShown = (hex: Hex): boolean => inBlock(block, hex);
  const isInView = (hex: Hex): boolean => inBlock(view, hex) && isShown(hex);
  return [
    ...(sheet.range?.zones ?? []).flatMap((zone) => {
      const inView = zone.hexes.filter(isInView);
      return inView.length === 0 ? [] : drawZone({ ...zone, hexes: zone.hexes.filter(isShown) }, inView, palette);
    }),
    ...[...teeNames(sheet, firstNumber, isInView)].flatMap(([tee, name]) => drawTee(centerOf(tee), name, palette)),
    ...sheet.holes.flatMap(({ cup }) => (cup !== null && isInView(cup) ? [drawCup(centerOf(cup), palette)] : [])),
  ];
}
