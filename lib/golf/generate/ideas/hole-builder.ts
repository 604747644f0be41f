/** An idea draws its hole with a builder, which collects the shapes along the line of play. */

import type { Random } from '../../../core/dice/random';
import type { Point } from '../../../core/geometry/plane';
import { evenSteps } from '../../../core/numbers';
import type { HazardTerrain } from '../../course/terrain';
import { type Band, bandThrough, distanceToAny, rounded } from '../../shaping/bands';
import { HoleFrame, type LineCircle } from '../../shaping/hole-frame';
import { arcAroundGreen, windingFairway } from '../../shaping/shapes';

export interface HazardBand {
  readonly terrain: HazardTerrain;
  readonly band: Band;
  /** A hazard that yields gives way to a fairway, instead of cutting it. */
  readonly yields: boolean;
}

export interface Slope {
  readonly band: Band;
  /** Returns where a ball rolls from a point. */
  goal(from: Point): Point;
}

export interface BuilderOptions {
  readonly line: readonly Point[];
  readonly par: number;
  /** The side is 1 if the inside of the bend is on the right, and −1 if it is on the left. */
  readonly side: number;
  readonly trouble: HazardTerrain;
  /** The size of the hazards, from 0 to 1. */
  readonly hazardSize: number;
  /** The hexes that a usual drive flies. */
  readonly drive: number;
  readonly random: Random;
}

/** A shape that starts farther behind the tee than this is left out. Only harsh rules make a hole so short. */
const MOST_BEHIND_TEE = 1.5;

const FAIRWAY_RADIUS = 2;

export class HoleBuilder extends HoleFrame {
  readonly fairways: Band[] = [];
  readonly greens: Band[] = [];
  readonly hazards: HazardBand[] = [];
  readonly slopes: Slope[] = [];

  readonly random: Random;
  readonly trouble: HazardTerrain;
  readonly par: number;
  readonly drive: number;
  /** Half the width of a usual fairway. */
  readonly width: number;

  constructor(private readonly options: BuilderOptions) {
    super(rounded(bandThrough(options.line, 0)), options.side);
    this.random = options.random;
    this.trouble = options.trouble;
    this.par = options.par;
    this.drive = options.drive;
    this.width = FAIRWAY_RADIUS * options.random.between(0.9, 1.1);
  }

  /** Returns a size between the two that grows with `hazardSize`. Tuning changes only what is sized this way. */
  size(mildest: number, fiercest: number): number {
    return mildest + (fiercest - mildest) * this.options.hazardSize;
  }

  about(amount: number, spread = 0.15): number {
    return amount * this.random.between(1 - spread, 1 + spread);
  }

  greenReach(hour: number): number {
    const gapTo = distanceToAny(this.greens);
    let reach = 0;
    while (gapTo(this.fromCup(hour, reach)) < 0) reach += 0.2;
    return reach;
  }

  fairway(...circles: LineCircle[]): void {
    this.fairways.push(...this.bandsAlong(circles));
  }

  windingFairway(from: number, to: number, width = this.width): void {
    this.fairway(...windingFairway(from, to, width, this.random));
  }

  /** Adds a hazard that cuts through any fairway. */
  across(terrain: HazardTerrain, ...circles: LineCircle[]): void {
    for (const band of this.bandsAlong(circles)) this.hazards.push({ terrain, band, yields: false });
  }

  /** Adds a hazard that reaches up to the fairways. */
  alongside(terrain: HazardTerrain, ...circles: LineCircle[]): void {
    for (const band of this.bandsAlong(circles)) this.hazards.push({ terrain, band, yields: true });
  }

  /** Adds a hazard that hugs the green between two hours. */
  aroundGreen(terrain: HazardTerrain, from: number, to: number, radius: number): void {
    this.hazards.push({ terrain, band: this.arc(from, to, radius), yields: false });
  }

  /** Adds a bank beside the green that feeds the ball toward the cup. */
  bank(from: number, to: number, radius: number): void {
    this.slopes.push({ band: this.arc(from, to, radius), goal: () => this.cup });
  }

  slope(goal: (from: Point) => Point, ...circles: LineCircle[]): void {
    for (const band of this.bandsAlong(circles)) this.slopes.push({ band, goal });
  }

  private bandsAlong(circles: readonly LineCircle[]): Band[] {
    if (circles.some(([along]) => along <= -MOST_BEHIND_TEE)) return [];
    return [rounded(this.bandAlong(circles.map(([along, aside, radius]) => [Math.max(0, along), aside, radius])))];
  }

  private arc(from: number, to: number, radius: number): Band {
    const steps = Math.max(1, Math.ceil(Math.abs(to - from) / 0.9));
    const radii = evenSteps(-1, 1, steps).map(
      (share) => this.about(radius) * (steps > 2 && Math.abs(share) === 1 ? 0.8 : 1),
    );
    return arcAroundGreen(this, from, to, radii, () => 0.15);
  }
}
