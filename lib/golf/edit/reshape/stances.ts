/** Every point of a hole is measured from a stance on its line. When the line changes, the point goes with that stance. */

import { rightOf, toward } from '../../../core/geometry/headings';
import type { Move } from '../../../core/geometry/moves';
import { between, dot, gap, minus, type Point, plus, times } from '../../../core/geometry/plane';
import { centerOf, hexUnder } from '../../../core/hex/positions';
import { clamp, evenSteps, lowest } from '../../../core/numbers';
import { greenOf, type HoleShape, type Waypoint } from './hole-shape';
import { blurred } from './outline';

/** A stance is a place with a view down the hole. On a mirrored hole, `right` points to the left. */
export interface Stance {
  readonly at: Point;
  readonly ahead: Point;
  readonly right: Point;
}

const stanceAt = (at: Point, ahead: Point, isMirrored: boolean): Stance => ({
  at,
  ahead,
  right: times(rightOf(ahead), isMirrored ? -1 : 1),
});

/** Returns how far ahead a point lies as x, and how far to the right as y. */
export const seenFrom = ({ at, ahead, right }: Stance, point: Point): Point => ({
  x: dot(minus(point, at), ahead),
  y: dot(minus(point, at), right),
});

export const placedFrom = ({ at, ahead, right }: Stance, { x, y }: Point): Point =>
  plus(at, plus(times(ahead, x), times(right, y)));

export const carrying =
  (from: Stance, to: Stance): Move =>
  (point) =>
    placedFrom(to, seenFrom(from, point));

/** A turn whose cosine is above this would only fray a small patch. */
const NO_TURN = 0.97;

/** Returns the stances that carry something small in one piece, with its middle from the center of a hex to another's. */
export function inOnePiece(from: Stance, to: Stance, middle: Point, target: Point): [Stance, Stance] {
  const isUnturned = Math.min(dot(from.ahead, to.ahead), dot(from.right, to.right)) > NO_TURN;
  return [
    { ...from, at: middle },
    { ...(isUnturned ? from : to), at: centerOf(hexUnder(target)) },
  ];
}

const UP: Point = { x: 0, y: -1 };

/** Carries from the center of a hex to another's, and turns by the nearest sixth, so that every wedge lands on a wedge. */
export function carryingWedges(from: Stance, to: Stance): Move {
  const ahead = toward(to.at, centerOf(hexUnder(carrying(from, to)(plus(from.at, UP)))));
  return carrying(stanceAt(from.at, UP, false), stanceAt(to.at, ahead, dot(rightOf(to.ahead), to.right) < 0));
}

const SPACING = 0.5;

/** So many passes round a bend over about three hexes. */
const ROUNDING_PASSES = 18;

/** The line does not stretch this near the tee, or the tees would drift apart. */
const TEE_ROOM = 2;

/** Returns a point of a leg that is as far from one end as it was, unless the leg has become too short for that. */
function keptNear(end: Waypoint, other: Waypoint, room: number): Waypoint {
  const [before, now] = [other.along - end.along, gap(end, other)];
  const distance = Math.min(room, 0.4 * Math.abs(before), 0.4 * now);
  return { ...between(end, other, distance / now), along: end.along + Math.sign(before) * distance };
}

/** A spine is a hole's line with its bends rounded. Places on it are given by where they were along the first line. */
export class Spine {
  readonly green: Stance;
  private readonly points: readonly Point[];
  private readonly length: number;

  constructor(
    private readonly shape: HoleShape,
    greenRoom: number,
  ) {
    const { line, isMirrored } = shape;
    const [green, lastBend] = line.toReversed();
    const marks = [
      line[0],
      keptNear(line[0], line[1], TEE_ROOM),
      ...line.slice(1, -1),
      keptNear(green, lastBend, greenRoom),
      green,
    ];
    this.length = greenOf(shape).along;
    const steps = Math.ceil(this.length / SPACING);
    const corners = evenSteps(0, this.length, steps).map((along) => {
      const leg = Math.min(
        marks.findLastIndex((mark) => mark.along <= along),
        marks.length - 2,
      );
      const [from, to] = marks.slice(leg);
      return between(from, to, (along - from.along) / (to.along - from.along));
    });
    this.points = blurred(corners, ROUNDING_PASSES, (index) => index === 0 || index === steps);
    this.green = stanceAt(green, toward(lastBend, green), isMirrored);
  }

  stanceAt(along: number): Stance {
    const [before, after] = [this.pointAt(along - SPACING), this.pointAt(along + SPACING)];
    // A line that doubles back has no heading at its tip.
    const ahead = gap(before, after) > 0 ? toward(before, after) : this.green.ahead;
    return stanceAt(this.pointAt(along), ahead, this.shape.isMirrored);
  }

  /** Returns where on the line a point is nearest. */
  alongOf(point: Point): number {
    const { points, length } = this;
    const index = lowest([...points.keys()], (each) => gap(points[each], point));
    const roughly = (index / (points.length - 1)) * length;
    return clamp(roughly + seenFrom(this.stanceAt(roughly), point).x, 0, length);
  }

  private pointAt(along: number): Point {
    const last = this.points.length - 1;
    const place = clamp(along / this.length, 0, 1) * last;
    const index = Math.min(Math.floor(place), last - 1);
    return between(this.points[index], this.points[index + 1], place - index);
  }
}
