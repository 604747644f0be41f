/** What makes a line into a hole: its green, bunkers, water and slopes. */
import type { Random } from '../../core/dice/random';
import { anyHeading, beside, headingAt, rightOf, toward } from '../../core/geometry/headings';
import { gapToLine, lengthOfLine, pointAlong } from '../../core/geometry/lines';
import { between, gap, type Point, plus, times } from '../../core/geometry/plane';
import type { Direction } from '../../core/hex/hex';
import { directionToward } from '../../core/hex/positions';
import type { Knot } from '../edit/shaping';
import type { Line } from './routing';
import type { Hazard, Theme } from './themes';

export interface Patch {
  readonly terrain: Hazard;
  readonly knots: readonly Knot[];
}

export interface Slope extends Knot {
  readonly direction: Direction;
}

export interface Features {
  /** The fairway's half width at even steps from its start to the green. */
  readonly widths: readonly number[];
  readonly green: readonly Knot[];
  readonly patches: readonly Patch[];
  readonly slopes: readonly Slope[];
  readonly tees: number;
}

/** The mean roll of a wood, so where drives come down. */
const DRIVE = 10.5;
const SHORT_HOLE = 15;

/** Designs one hole. `ease` runs from −1, which is hard, to 1. */
export class HoleDesigner {
  private readonly length: number;
  private readonly cup: Point;
  private readonly greenRadius: number;
  private readonly width: number;
  /** 1 if the hole bends right, −1 if left. */
  private readonly inside: number;

  constructor(
    private readonly line: Line,
    private readonly theme: Theme,
    private readonly ease: number,
    private readonly random: Random,
  ) {
    this.length = lengthOfLine(line);
    this.cup = line[line.length - 1];
    this.greenRadius = theme.greenRadius * (1 + 0.2 * ease) * random.between(0.93, 1.07);
    this.width = theme.fairwayRadius * (1 + 0.15 * ease);
    const [right, end] = [rightOf(headingAt(line, 0)), toward(line[0], this.cup)];
    this.inside = line.length > 2 ? Math.sign(right.x * end.x + right.y * end.y) || 1 : random.pick([-1, 1]);
  }

  design(): Features {
    const { random } = this;
    const axis = times(anyHeading(random), random.between(0.4, 0.9));
    return {
      widths: Array.from({ length: 5 }, () => this.width * random.between(0.85, 1.15)),
      green: [1, -1].map((end) => ({
        ...plus(this.cup, times(axis, end)),
        radius: this.greenRadius * random.between(0.86, 1),
      })),
      patches: [
        ...this.corner(),
        ...this.crossingWater(),
        ...this.greensideWater(),
        ...this.fairwayBunkers(),
        ...this.greensideBunkers(),
      ],
      slopes: this.slopes(),
      tees: random.int(2, 3),
    };
  }

  private likely(chance: number): boolean {
    return this.random.chance(chance * (1 - 0.7 * this.ease));
  }

  /** Whoever cuts the dogleg has to carry it. */
  private corner(): Patch[] {
    const { line, random, inside } = this;
    const depth = line.length > 2 ? gapToLine([line[0], this.cup], line[1]) : 0;
    if (depth < 2.4) return [];
    const terrain = random.pick(this.theme.corners);
    const radius = terrain === 'sand' ? 1.15 : random.between(1.5, 2);
    const at = gap(line[0], line[1]);
    const knots = [-1, 0, 1].map((way) => ({
      ...beside(line, at + way * (3 + depth / 2), inside * (this.width + radius * 0.9 + (way === 0 ? 0.8 : 0))),
      radius: radius * (way === 0 ? 1 : 0.7),
    }));
    return [{ terrain, knots }];
  }

  /** Placed so that a good shot carries it, and a poor one has to lay up. */
  private crossingWater(): Patch[] {
    const { line, length, random } = this;
    const isShort = length < SHORT_HOLE;
    if (!this.likely(this.theme.crossingWater + (isShort && this.theme.greensideWater > 0 ? 0.3 : 0))) return [];
    const at = isShort
      ? (length - this.greenRadius) / 2 + 0.5
      : random.pick([DRIVE - 3, length - this.greenRadius - 4.5]);
    const radius = isShort ? Math.min(1.7, length / 7) : random.between(0.7, 0.95);
    const slant = random.between(-0.35, 0.35);
    const knots = [-4.6, -2.3, 0, 2.3, 4.6].map((offset) => ({
      ...beside(line, at + offset * slant + random.between(-0.6, 0.6), offset * (isShort ? 0.8 : 1)),
      radius: radius * random.between(0.8, 1.2) * (isShort ? 1.25 - Math.abs(offset) / 7 : 1),
    }));
    return [{ terrain: 'water', knots }];
  }

  /** A point around the green, as a share of the way ahead and to the right. */
  private aroundGreen(ahead: number, right: number, distance: number): Point {
    const heading = headingAt(this.line, this.length);
    return plus(
      this.cup,
      times(toward({ x: 0, y: 0 }, plus(times(heading, ahead), times(rightOf(heading), right))), distance),
    );
  }

  private greensideWater(): Patch[] {
    if (!this.likely(this.theme.greensideWater)) return [];
    const side = this.random.pick([-1, 1]);
    return [
      {
        terrain: 'water',
        knots: [-1.1, -0.4, 0.3].map((ahead, index) => ({
          ...this.aroundGreen(ahead, side, this.greenRadius + 2.3),
          radius: index === 1 ? 1.5 : 1.1,
        })),
      },
    ];
  }

  private bunker(from: Point, to: Point): Patch {
    const radius = (): number => this.theme.bunkerRadius * this.random.between(0.9, 1.2);
    return {
      terrain: 'sand',
      knots: [
        { ...from, radius: radius() },
        { ...between(from, to, this.theme.bunkerRadius * 0.9), radius: radius() },
      ],
    };
  }

  private fairwayBunkers(): Patch[] {
    const { line, random, inside } = this;
    return [DRIVE, 2 * DRIVE].flatMap((landing, index) => {
      if (landing > this.length - 7 || !this.likely(0.85)) return [];
      const at = landing + random.between(-1.5, 1.5);
      const offset = (index === 0 ? -inside : random.pick([-1, 1])) * (this.width + 0.2);
      return this.bunker(beside(line, at - 1, offset), beside(line, at + 1.2, offset));
    });
  }

  private greensideBunkers(): Patch[] {
    const places = this.random.shuffle([
      [-0.9, 1],
      [-0.9, -1],
      [0.35, 1],
      [0.35, -1],
      [1, 0],
    ]);
    const distance = this.greenRadius + this.theme.bunkerRadius * 0.95;
    return places
      .slice(0, this.random.int(...this.theme.greensideBunkers))
      .map(([ahead, right]) =>
        this.bunker(
          this.aroundGreen(ahead - 0.25 * right, right + 0.25 * ahead, distance),
          this.aroundGreen(ahead + 0.25 * right, right - 0.25 * ahead, distance),
        ),
      );
  }

  /** Some feed the ball toward the green, and some throw it off the fairway. */
  private slopes(): Slope[] {
    const { line, length, random, theme } = this;
    const amount = Math.floor((theme.slopes * length) / 20 + random.between(0, 1));
    return Array.from({ length: amount }, () => {
      const along = random.between(Math.min(6, length / 2), length - this.greenRadius);
      const at = beside(line, along, random.between(-3, 3));
      const goal = this.likely(0.4) ? beside(line, along, random.pick([-8, 8])) : pointAlong(line, along + 5);
      return { ...at, radius: random.between(0.9, theme.slopes > 2 ? 1.7 : 1.3), direction: directionToward(at, goal) };
    });
  }
}
