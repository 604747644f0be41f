/** Draws the plan of a real course, in meters. */
import { cached } from '../../core/cache';
import { mix } from '../../core/drawing/color';
import { BLACK, WHITE } from '../../core/drawing/palette';
import { bend, polygon, polyline, rectangle } from '../../core/drawing/paths';
import { grouped, type Paint, type Path, painted, type Shape } from '../../core/drawing/shapes';
import { pointAlong } from '../../core/geometry/lines';
import { type Box, gap, minus, times } from '../../core/geometry/plane';
import { blockAtA1 } from '../../core/hex/grid';
import { COLUMN_PITCH } from '../../core/hex/positions';
import { hexesCoveredBy, wedgesWithin } from '../../core/hex/wedges';
import { byLayer, type CoursePlan, isAreaLayer, type PlanLayer, type PlanLine } from '../course/plan';
import { PATH_COLORS } from './map-paths';
import type { MapPalette } from './palette';
import { drawWoods } from './woods';

/** Grass, sand and water have no corners, so each is rounded over up to this many meters. */
const ROUNDING = 9;
const ROUNDED: readonly PlanLayer[] = ['fairways', 'greens', 'bunkers', 'water', 'woods'];

const rounded = (loop: PlanLine): Path => [
  ...loop.flatMap((corner, index): Path => {
    const [from, to] = [loop.at(index - 1), loop[(index + 1) % loop.length]].map((other = corner) =>
      pointAlong([corner, other], Math.min(ROUNDING, gap(corner, other) / 2)),
    );
    return [[index === 0 ? 'M' : 'L', from.x, from.y], bend(from, corner, to)];
  }),
  ['Z'],
];

/** A single point needs a line of some length to show as a dot. */
const stroke = (line: PlanLine): Path =>
  polyline(line.length > 1 ? line : [line[0], { ...line[0], x: line[0].x + 0.1 }]);

const pathsOf = cached((plan: CoursePlan) => {
  const pathOf = (layer: PlanLayer): Path =>
    plan[layer].flatMap(ROUNDED.includes(layer) ? rounded : isAreaLayer(layer) ? polygon : stroke);
  return byLayer(pathOf);
});

type Coat = readonly [PlanLayer, Paint];

/** `pen` is the width of a fine line, in meters. */
function coatsInColor({ terrain, accent, flag, tree }: MapPalette, pen: number): Coat[] {
  const { rough, trees, fairway, water, green, sand } = terrain;
  const area = ({ tint, edge }: typeof rough): Paint => ({ fill: tint, stroke: edge?.stroke, width: pen });
  const line = (color: string | undefined, meters: number, pens: number): Paint => ({
    stroke: color,
    width: Math.max(meters, pens * pen),
  });
  return [
    ['grounds', { fill: mix(rough.tint ?? WHITE, trees.tint ?? WHITE, 0.42), ...line(accent, 0, 1.3) }],
    ['woods', area(trees)],
    ['fairways', area(fairway)],
    ['streams', line(water.edge?.stroke, 3, 2)],
    ['water', area(water)],
    ['roads', line(PATH_COLORS.road, 7, 4.5)],
    ['roads', line(WHITE, 5, 3)],
    ['railways', { ...line(PATH_COLORS.railway, 3, 2), dash: [8 * pen, 4 * pen] }],
    ['paths', { ...line(PATH_COLORS.trail, 0, 1.3), dash: [3 * pen, 3 * pen] }],
    ['trees', line(tree.crowns[0], 9, 3)],
    ['tees', area(green)],
    ['greens', area(green)],
    ['bunkers', area(sand)],
    ['buildings', { fill: mix(PATH_COLORS.road, WHITE, 0.35) }],
    ['clubhouse', { fill: flag, ...line(WHITE, 0, 1) }],
  ];
}

function coatsInBlack(pen: number): Coat[] {
  const line = (pens: number, fill?: string): Paint => ({ stroke: BLACK, width: pens * pen, fill });
  const dashed = (pens: number, on: number, off: number): Paint => ({ ...line(pens), dash: [on * pen, off * pen] });
  return [
    ['grounds', dashed(1, 10, 5)],
    ['woods', dashed(1, 0.1, 3)],
    ['fairways', line(1.2)],
    ['streams', line(1)],
    ['water', line(2.4)],
    ['water', { stroke: WHITE, width: pen }],
    ['roads', line(4)],
    ['roads', { stroke: WHITE, width: 2.6 * pen }],
    ['railways', dashed(1.6, 8, 4)],
    ['paths', dashed(0.8, 3, 3)],
    ['trees', dashed(3, 0.1, 6)],
    ['tees', line(1)],
    ['greens', line(1.8, WHITE)],
    ['bunkers', line(0.7, WHITE)],
    ['buildings', line(0.7)],
    ['clubhouse', line(1, BLACK)],
  ];
}

/** These sizes are in millimeters on the page. */
const FINE_LINE = 0.14;
const TREE = 2.6;

/** The woods get the theme's trees, on hexes of their own. */
function drawTrees({ woods }: CoursePlan, box: Box, palette: MapPalette, meters: number): Shape {
  const block = blockAtA1({ cols: Math.ceil(box.width / meters / COLUMN_PITCH), rows: Math.ceil(box.height / meters) });
  const loops = woods.map((loop) => loop.map((point) => times(minus(point, box), 1 / meters)));
  const hexes = hexesCoveredBy(wedgesWithin(loops, block), 4);
  return grouped(drawWoods(hexes, new Map(hexes.map((hex) => [hex, 'trees'])), palette), {
    x: box.x,
    y: box.y,
    scale: meters,
  });
}

export interface PlanLook {
  readonly palette: MapPalette;
  /** A meter takes this many millimeters on the page. */
  readonly scale: number;
  /** A small picture shows only these layers, and no single trees in its woods. */
  readonly only?: readonly PlanLayer[];
}

/** Draws the part of a plan that lies in a box. */
export function drawPlan(plan: CoursePlan, box: Box, { palette, scale, only }: PlanLook): Shape {
  const pen = ((only ? 0.6 : 1) * FINE_LINE) / scale;
  const coats = (palette.wash ? coatsInColor(palette, pen) : coatsInBlack(pen)).filter(
    ([layer]) => only?.includes(layer) ?? true,
  );
  const shapes = coats.flatMap(([layer, paint]) => [
    painted(pathsOf(plan)[layer], paint),
    ...(layer === 'woods' && !only ? [drawTrees(plan, box, palette, TREE / scale)] : []),
  ]);
  return grouped([painted(rectangle(box), { fill: palette.terrain.rough.tint }), ...shapes], { clip: box });
}
