import { beside, headingAt, rightOf, toward } from '../../core/geometry/headings';
import { lengthOfLine } from '../../core/geometry/lines';
import { between, type Point, plus, times } from '../../core/geometry/plane';
import { clamp } from '../../core/numbers';
import type { Band } from './bands';

/** A circle that lies so far along the line from the tee, and so far aside from it. */
export type LineCircle = readonly [along: number, aside: number, radius: number];

/** A circle that lies so far from the cup, at an hour of the clock. */
export type CupCircle = readonly [hour: number, distance: number, radius: number];

const SIN_60 = Math.sqrt(3) / 2;
const SINES = [0, 0.5, SIN_60, 1, SIN_60, 0.5, 0, -0.5, -SIN_60, -1, -SIN_60, -0.5];

/** Returns a unit vector with x toward 12 o'clock and y toward 3. It uses a table, as sines differ between machines. */
export function clockHand(hour: number): Point {
  const sine = (whole: number): number => SINES[((whole % 12) + 12) % 12];
  const at = (whole: number): Point => ({ x: sine(whole + 3), y: sine(whole) });
  const whole = Math.floor(hour);
  return toward({ x: 0, y: 0 }, between(at(whole), at(whole + 1), hour - whole));
}

/**
 * Finds places on a hole as a golfer would name them. Lengths are in hexes, and angles are hours on a clock around the
 * cup: the ball comes from 6 o'clock, and 3 o'clock is on the side that `aside` counts toward.
 */
export abstract class HoleFrame {
  readonly length: number;
  readonly cup: Point;

  /** The line runs from the tee to the cup. `aside` counts to its right, unless a `side` of −1 mirrors the frame. */
  constructor(
    readonly line: readonly Point[],
    private readonly side = 1,
  ) {
    this.length = lengthOfLine(line);
    this.cup = line[line.length - 1];
  }

  /** Returns how far the green reaches from the cup. */
  abstract greenReach(hour: number): number;

  headingAt(along: number): Point {
    return headingAt(this.line, clamp(along, 0, this.length));
  }

  /** The line goes straight on behind the tee and beyond the cup. */
  at(along: number, aside = 0): Point {
    const onLine = clamp(along, 0, this.length);
    return plus(beside(this.line, onLine, aside * this.side), times(this.headingAt(along), along - onLine));
  }

  fromCup(hour: number, distance: number): Point {
    const ahead = this.headingAt(this.length);
    const { x, y } = times(clockHand(hour), distance);
    return plus(this.cup, plus(times(ahead, x), times(rightOf(ahead), y * this.side)));
  }

  bandAlong(circles: readonly LineCircle[]): Band {
    return circles.map(([along, aside, radius]) => ({ ...this.at(along, aside), radius }));
  }

  bandAroundCup(circles: readonly CupCircle[]): Band {
    return circles.map(([hour, distance, radius]) => ({ ...this.fromCup(hour, distance), radius }));
  }
}
