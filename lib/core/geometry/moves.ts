import { minus, type Point, plus, turned } from './plane';

/** A move says where each point of an outline goes. */
export type Move = (point: Point) => Point;

export const shifting =
  (by: Point): Move =>
  (point) =>
    plus(point, by);

export const turning =
  (around: Point, degrees: number): Move =>
  (point) =>
    plus(around, turned(minus(point, around), degrees));

/** A negative factor mirrors. */
export const stretching =
  (from: Point, across: number, down: number): Move =>
  ({ x, y }) => ({
    x: from.x + (x - from.x) * across,
    y: from.y + (y - from.y) * down,
  });
