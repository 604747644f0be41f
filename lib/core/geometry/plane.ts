import { clamp, mean } from '../numbers';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (point: Point, factor: number): Point => ({ x: point.x * factor, y: point.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** This uses `Math.sqrt`, which unlike `Math.hypot` gives the same digits on every machine. */
export const gap = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Returns the point at a distance from the origin and an angle clockwise from 12 o'clock. */
export const polar = (radius: number, degrees: number): Point => ({
  x: radius * Math.sin(radians(degrees)),
  y: -radius * Math.cos(radians(degrees)),
});

/** Returns the angle of a point, clockwise from 12 o'clock, from 0 up to 360. */
export const bearing = (point: Point): number => ((Math.atan2(point.x, -point.y) * 180) / Math.PI + 360) % 360;

/** Turns a point clockwise about the origin. */
export function turned(point: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return { x: point.x * cos - point.y * sin, y: point.x * sin + point.y * cos };
}

export const middleOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const meanOf = (points: readonly Point[]): Point => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});

export const inset = (box: Box, by: number): Box => ({
  x: box.x + by,
  y: box.y + by,
  width: box.width - 2 * by,
  height: box.height - 2 * by,
});

export const overlaps = (a: Box, b: Box): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

export const inBox = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export const encloses = (outer: Box, inner: Box): boolean => cornersOf(inner).every((corner) => inBox(outer, corner));

/** Returns the part that two boxes share. Its width or height is negative if they share none. */
export function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** Moves a box as little as it takes to lie in another that is large enough. */
export const slidInto = (box: Box, room: Box): Box => ({
  ...box,
  x: clamp(box.x, room.x, room.x + room.width - box.width),
  y: clamp(box.y, room.y, room.y + room.height - box.height),
});

export const longerSideOf = ({ width, height }: Size): number => Math.max(width, height);

export function boxAround(points: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export const boxAt = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** Returns the largest scale at which `content` fits in `room`. */
export const scaleToFit = (content: Size, room: Size): number =>
  Math.min(room.width / content.width, room.height / content.height);

export function inPolygon(polygon: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  for (let index = 0; index < polygon.length; index++) {
    const a = polygon[index];
    const b = polygon[(index + 1) % polygon.length];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

/** Returns how far along the segment, from 0 to 1, its nearest point to `point` lies. */
export function shareAlong(from: Point, to: Point, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
}
