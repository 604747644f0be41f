/** What an idea draws with: places along a line of play, and the shapes that have been put there. */

import type { Random } from '../../../core/dice/random';
import { beside, headingAt, rightOf, toward } from '../../../core/geometry/headings';
import { lengthOfLine } from '../../../core/geometry/lines';
import { between, type Point, plus, times } from '../../../core/geometry/plane';
import type { HazardTerrain } from '../../coach/hazards';
import { type Knot, rounded } from '../../edit/paint-shapes';
import { bands } from '../../shaping/bands';
import type { Line } from '../routing';

/** In hexes: from the tee along the line, aside from it toward the inside of the bend, and the radius there. */
export type Spot = readonly [along: number, aside: number, radius: number];

export type Band = readonly Knot[];

export interface Hazard {
  readonly terrain: HazardTerrain;
  readonly band: Band;
  /** Whether it gives way to a fairway, instead of cutting it. */
  readonly yields: boolean;
}

export interface Slope {
  readonly band: Band;
  /** Where a ball rolls from a point. */
  goal(from: Point): Point;
}

export interface Brief {
  readonly line: Line;
  readonly par: number;
  /** 1 if the inside is on the right, −1 if on the left. */
  readonly side: number;
  readonly trouble: HazardTerrain;
  /** From 0 to 1: how large the hazards are. */
  readonly bite: number;
  readonly fairwayRadius: number;
  readonly random: Random;
}

const SIN_60 = Math.sqrt(3) / 2;
const SINES = [0, 0.5, SIN_60, 1, SIN_60, 0.5, 0, -0.5, -SIN_60, -1, -SIN_60, -0.5];

/** A clock's hand, ahead and aside. A table, as a sine's last digits may differ between machines. */
function hand(hour: number): Point {
  const at = (whole: number): Point => ({ x: SINES[(whole + 27) % 12], y: SINES[(whole + 24) % 12] });
  const whole = Math.floor(hour);
  return toward({ x: 0, y: 0 }, between(at(whole), at(whole + 1), hour - whole));
}

export class Sketch {
  readonly fairways: Band[] = [];
  readonly greens: Band[] = [];
  readonly hazards: Hazard[] = [];
  readonly slopes: Slope[] = [];

  readonly random: Random;
  readonly trouble: HazardTerrain;
  readonly par: number;
  /** How far along the line the cup is. */
  readonly end: number;
  /** Half a usual fairway. */
  readonly width: number;
  readonly cup: Point;
  readonly spine: Line;

  constructor(private readonly brief: Brief) {
    this.random = brief.random;
    this.trouble = brief.trouble;
    this.par = brief.par;
    this.spine = rounded(brief.line.map((point) => ({ ...point, radius: 0 })));
    this.end = lengthOfLine(this.spine);
    this.width = brief.fairwayRadius * brief.random.between(0.9, 1.1);
    this.cup = brief.line[brief.line.length - 1];
  }

  /** A size that grows with the hole's bite. */
  size(mildest: number, fiercest: number): number {
    return mildest + (fiercest - mildest) * this.brief.bite;
  }

  /** About so much. */
  about(amount: number, spread = 0.15): number {
    return amount * this.random.between(1 - spread, 1 + spread);
  }

  at(along: number, aside: number): Point {
    const { spine, end } = this;
    const beyond = times(headingAt(spine, end), Math.max(0, along - end));
    return plus(beside(spine, Math.min(along, end), aside * this.brief.side), beyond);
  }

  /** Seen from the cup, 6 o'clock is where the ball comes from, and 3 the inside. */
  offCup(hour: number, distance: number): Point {
    const ahead = headingAt(this.spine, this.end);
    const { x, y } = times(hand(hour), distance);
    return plus(this.cup, plus(times(ahead, x), times(rightOf(ahead), y * this.brief.side)));
  }

  /** So far outside the green's edge. */
  offGreen(hour: number, distance: number): Point {
    const green = bands(this.greens);
    let edge = 0;
    while (green(this.offCup(hour, edge)) < 0) edge += 0.2;
    return this.offCup(hour, edge + distance);
  }

  band(spots: readonly Spot[]): Band {
    return rounded(spots.map(([along, aside, radius]) => ({ ...this.at(along, aside), radius })));
  }

  fairway(...spots: Spot[]): void {
    this.fairways.push(this.band(spots));
  }

  /** A fairway along the line that swells and narrows, and sways a little. */
  windingFairway(from: number, to: number, width = this.width): void {
    const steps = Math.max(2, Math.round((to - from) / 3.5));
    const swellsFirst = this.random.int(0, 1);
    this.fairway(
      ...Array.from({ length: steps + 1 }, (_, step): Spot => {
        const swell = step === 0 || step === steps ? 0.72 : (step + swellsFirst) % 3 === 0 ? 0.75 : 1.18;
        const sway = step === steps ? 0 : this.random.between(-0.9, 0.9);
        return [from + ((to - from) * step) / steps, sway, this.about(width * swell, 0.1)];
      }),
    );
  }

  /** A hazard that cuts through any fairway. */
  across(terrain: HazardTerrain, ...spots: Spot[]): void {
    this.hazards.push({ terrain, band: this.band(spots), yields: false });
  }

  /** A hazard that reaches up to the fairways. */
  alongside(terrain: HazardTerrain, ...spots: Spot[]): void {
    this.hazards.push({ terrain, band: this.band(spots), yields: true });
  }

  private arc(from: number, to: number, radius: number): Band {
    const steps = Math.max(1, Math.ceil(Math.abs(to - from) / 0.9));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const here = this.about(radius) * (steps > 2 && (step === 0 || step === steps) ? 0.8 : 1);
      return { ...this.offGreen(from + ((to - from) * step) / steps, here - 0.15), radius: here };
    });
  }

  /** A hazard that hugs the green between two hours. */
  rim(terrain: HazardTerrain, from: number, to: number, radius: number): void {
    this.hazards.push({ terrain, band: this.arc(from, to, radius), yields: false });
  }

  /** A bank beside the green that feeds the ball toward the cup. */
  bank(from: number, to: number, radius: number): void {
    this.slopes.push({ band: this.arc(from, to, radius), goal: () => this.cup });
  }

  slope(goal: (from: Point) => Point, ...spots: Spot[]): void {
    this.slopes.push({ band: this.band(spots), goal });
  }
}
