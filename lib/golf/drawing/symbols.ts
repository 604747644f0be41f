/** The mark that each terrain carries beside its tint, so that a map reads without color. */

import { bend, point, polyline, segment } from '../../core/drawing/paths';
import { type Path, painted, type Segment, type Shape } from '../../core/drawing/shapes';
import { between, type Point, plus, polar } from '../../core/geometry/plane';
import type { Direction } from '../../core/hex/hex';
import { CORNERS } from '../../core/hex/positions';
import type { Terrain } from '../course/terrain';
import type { MapPalette } from './palette';

const CROWN_LOBES = 7;

function crown(): Path {
  const notch = (index: number): Point => polar(0.3, (index * 360) / CROWN_LOBES);
  const lobes = Array.from({ length: CROWN_LOBES }, (_, index) =>
    bend(notch(index), polar(0.5, ((index + 0.5) * 360) / CROWN_LOBES), notch(index + 1)),
  );
  return [['M', 0, -0.3], ...lobes, ['Z']];
}

const wave = (x: number, y: number): Segment[] => [
  ['M', x - 0.2, y],
  ['C', x - 0.06, y - 0.19, x + 0.06, y + 0.19, x + 0.2, y],
];

const GRAINS = [
  point(0, 0),
  point(-0.24, -0.12),
  point(0.03, -0.28),
  point(0.26, -0.08),
  point(0.15, 0.23),
  point(-0.17, 0.2),
];

/** Two strokes from side to side, which join those of the next hexes into one hatching. */
const HATCHING = [-1, 1].flatMap((side) =>
  polyline([between(CORNERS[1], CORNERS[1 + side], 0.5), between(CORNERS[4], CORNERS[4 - side], 0.5)]),
);

/** Each fits a hex around the origin. */
export const SYMBOLS: Record<Terrain, Path> = {
  green: [...segment(-0.09, 0, 0.09, 0), ...segment(0, -0.09, 0, 0.09)],
  fairway: [...segment(-0.2, 0.06, 0.06, -0.2), ...segment(-0.06, 0.2, 0.2, -0.06)],
  rough: [...segment(-0.06, 0.09, -0.13, -0.04), ...segment(0, 0.09, 0, -0.1), ...segment(0.06, 0.09, 0.13, -0.04)],
  sand: GRAINS.flatMap(({ x, y }) => segment(x, y, x + 0.006, y)),
  trees: crown(),
  water: [...wave(-0.05, -0.13), ...wave(0.05, 0.14)],
  out: HATCHING,
};

/** Grains of sand are the round ends of very short lines, so they need a thicker pen. */
const PEN: Partial<Record<Terrain, number>> = { sand: 0.055 };

export function paintSymbols(terrain: Terrain, path: Path, palette: MapPalette): Shape[] {
  const { symbol, symbolFill } = palette.terrain[terrain];
  return symbol
    ? [painted(path, { stroke: symbol, fill: symbolFill, width: PEN[terrain] ?? palette.symbolWidth })]
    : [];
}

/** Two chevrons that point downhill. */
export const hillArrow = (center: Point, direction: Direction): Path =>
  [0.02, 0.26].flatMap((ahead) => {
    const tip = plus(center, polar(ahead, direction * 60));
    return polyline([plus(tip, polar(0.32, direction * 60 - 135)), tip, plus(tip, polar(0.32, direction * 60 + 135))]);
  });

export const paintHills = (path: Path, palette: MapPalette): Shape =>
  painted(path, { stroke: palette.hill, width: palette.symbolWidth * 2.1 });
