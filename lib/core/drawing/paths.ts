import { type Box, between, type Point, plus, polar, radians, times } from '../geometry/plane';
import { CORNERS } from '../hex/positions';
import { toHundredths } from '../numbers';
import type { Path, Segment } from './shapes';

export const ORIGIN: Point = { x: 0, y: 0 };

export const point = (x: number, y: number): Point => ({ x, y });

export const polyline = (points: readonly Point[]): Segment[] =>
  points.map(({ x, y }, index) => [index === 0 ? 'M' : 'L', x, y]);

export const polygon = (points: readonly Point[]): Path => [...polyline(points), ['Z']];

export const segment = (x1: number, y1: number, x2: number, y2: number): Path => [
  ['M', x1, y1],
  ['L', x2, y2],
];

/** Continues a path from `from` to `to`, bending toward a control point. */
export function bend(from: Point, control: Point, to: Point): Segment {
  const [first, second] = [between(from, control, 2 / 3), between(to, control, 2 / 3)];
  return ['C', first.x, first.y, second.x, second.y, to.x, to.y];
}

/** Continues a path along a circle, between angles that count clockwise from 12 o'clock. */
export function arc(center: Point, radius: number, fromDegrees: number, toDegrees: number): Segment[] {
  const pieces = Math.max(1, Math.ceil(Math.abs(toDegrees - fromDegrees) / 90));
  const sweep = (toDegrees - fromDegrees) / pieces;
  const handle = (4 / 3) * Math.tan(radians(sweep) / 4) * radius;
  return Array.from({ length: pieces }, (_, piece) => {
    const [start, end] = [fromDegrees + piece * sweep, fromDegrees + (piece + 1) * sweep];
    const first = plus(plus(center, polar(radius, start)), polar(handle, start + 90));
    const to = plus(center, polar(radius, end));
    const second = plus(to, polar(handle, end - 90));
    return ['C', first.x, first.y, second.x, second.y, to.x, to.y];
  });
}

export const circle = (center: Point, radius: number): Path => [
  ['M', center.x, center.y - radius],
  ...arc(center, radius, 0, 360),
  ['Z'],
];

export function rectangle({ x, y, width, height }: Box, radius = 0): Path {
  const corners = [
    point(x + width - radius, y + radius),
    point(x + width - radius, y + height - radius),
    point(x + radius, y + height - radius),
    point(x + radius, y + radius),
  ];
  if (radius === 0) return polygon(corners);
  const rounded = corners.flatMap((center, index): Segment[] => {
    const start = plus(center, polar(radius, index * 90));
    return [[index === 0 ? 'M' : 'L', start.x, start.y], ...arc(center, radius, index * 90, index * 90 + 90)];
  });
  return [...rounded, ['Z']];
}

/** Returns a flat-topped hexagon, `height` from side to side. */
export const hexagon = (center: Point, height = 1): Path =>
  polygon(CORNERS.map((corner) => plus(center, times(corner, height))));

/** Returns a line through `center` with an open head. */
export function arrow(center: Point, degrees: number, length: number, head = length * 0.4): Path {
  const tip = plus(center, polar(length / 2, degrees));
  return [
    ...polyline([plus(center, polar(-length / 2, degrees)), tip]),
    ...polyline([plus(tip, polar(head, degrees - 145)), tip, plus(tip, polar(head, degrees + 145))]),
  ];
}

export function moved(path: Path, { x, y }: Point, scale = 1): Segment[] {
  return path.map((each): Segment => {
    if (each[0] === 'Z') return each;
    if (each[0] !== 'C') return [each[0], x + each[1] * scale, y + each[2] * scale];
    return [
      'C',
      x + each[1] * scale,
      y + each[2] * scale,
      x + each[3] * scale,
      y + each[4] * scale,
      x + each[5] * scale,
      y + each[6] * scale,
    ];
  });
}

/** Writes a path as the `d` of an SVG. */
export const writePathData = (path: Path, round = toHundredths): string =>
  path.map(([command, ...numbers]) => command + numbers.map((each) => round(each)).join(' ')).join('');
