/** Says where each part of a hole goes when the hole takes another shape. */

import { toward } from '../../../core/geometry/headings';
import type { Move } from '../../../core/geometry/moves';
import { dot, gap, minus, type Point, plus, times } from '../../../core/geometry/plane';
import type { Loop } from '../../../core/geometry/region';
import { clamp } from '../../../core/numbers';
import type { HoleShape } from './hole-shape';
import { carrying, inOnePiece, placedFrom, Spine, type Stance, seenFrom } from './stances';

/** A point of a fairway's edge, measured once from the line that the hole had when it was lifted. */
export interface EdgePoint extends Point {
  readonly along: number;
  /** This is 1 where the edge faces right, −1 where it faces left, and 0 at the fairway's ends. */
  readonly facing: number;
}

/** A green that grows pushes aside what lies this near it, and less and less of what lies up to `FADE` farther. */
const GREENSIDE = 1.5;
const FADE = 4;

const spineOf = (shape: HoleShape, first: HoleShape): Spine => new Spine(shape, first.green.x + 1);

export class HoleWarp {
  private readonly from: Spine;
  private readonly to: Spine;

  constructor(
    private readonly first: HoleShape,
    readonly shape: HoleShape,
  ) {
    [this.from, this.to] = [spineOf(first, first), spineOf(shape, first)];
  }

  get green(): Stance {
    return this.to.green;
  }

  get cup(): Point {
    const { cup, green } = this.shape;
    return placedFrom(this.green, { x: cup.x * green.x, y: cup.y * green.y });
  }

  get growthOfGreen(): number {
    const { x, y } = minus(this.shape.green, this.first.green);
    return Math.max(0, x, y);
  }

  stanceAt(along: number): Stance {
    return this.to.stanceAt(along);
  }

  measured(loop: Loop): EdgePoint[] {
    return loop.map((point, index) => {
      const along = this.from.alongOf(point);
      const [before, after] = [loop.at(index - 1) as Point, loop[(index + 1) % loop.length]];
      const facing = gap(before, after) > 0 ? -dot(toward(before, after), this.from.stanceAt(along).ahead) : 0;
      return { x: point.x, y: point.y, along, facing };
    });
  }

  /** A fairway bends and stretches with the line, and each of its edges moves outward as it widens. */
  fairwayAt(point: EdgePoint): Point {
    const [from, to] = [this.from.stanceAt(point.along), this.to.stanceAt(point.along)];
    const { x, y } = seenFrom(from, this.pushedByGreen(point));
    return placedFrom(to, { x, y: y + point.facing * this.shape.widening });
  }

  /** The green stretches about its middle. */
  readonly greenAt: Move = (point) => {
    const { x, y } = seenFrom(this.from.green, point);
    const [before, now] = [this.first.green, this.shape.green];
    return placedFrom(this.green, { x: (x * now.x) / before.x, y: (y * now.y) / before.y });
  };

  /** What hugs the green goes on hugging it. */
  readonly greensideAt: Move = (point) => carrying(this.from.green, this.green)(this.pushedByGreen(point));

  /** Tees and the marker keep their places beside the line, whatever happens to the fairway and the green. */
  teeAt(point: Point): Point {
    return carrying(...this.stancesNear(point))(point);
  }

  teeStances(middle: Point): [Stance, Stance] {
    return inOnePiece(...this.stancesNear(middle), middle, this.teeAt(middle));
  }

  /** A bunker or a hill keeps its form, and its place beside the fairway or the green. */
  hazardStances(middle: Point): [Stance, Stance] {
    if (this.gapToGreen(middle) <= GREENSIDE)
      return inOnePiece(this.from.green, this.green, middle, this.greensideAt(middle));
    const [from, to] = this.stancesNear(middle);
    const facing = clamp(seenFrom(from, middle).y / 2, -1, 1);
    return inOnePiece(from, to, middle, this.fairwayAt({ ...middle, along: this.from.alongOf(middle), facing }));
  }

  private stancesNear(point: Point): [Stance, Stance] {
    const along = this.from.alongOf(point);
    return [this.from.stanceAt(along), this.to.stanceAt(along)];
  }

  /** Measures in the oval that the green fills best. It is 1 on its rim. */
  private reachTo(point: Point): number {
    const { x, y } = seenFrom(this.from.green, point);
    return Math.hypot(x / this.first.green.x, y / this.first.green.y);
  }

  private gapToGreen(point: Point): number {
    return gap(point, this.from.green.at) * (1 - 1 / Math.max(1, this.reachTo(point)));
  }

  private pushedByGreen(point: Point): Point {
    const [before, now] = [this.first.green, this.shape.green];
    const { x, y } = seenFrom(this.from.green, point);
    const share = clamp(1 - (this.gapToGreen(point) - GREENSIDE) / FADE, 0, 1) / Math.max(1, this.reachTo(point));
    const push = times({ x: x * (now.x / before.x - 1), y: y * (now.y / before.y - 1) }, share);
    return placedFrom(this.from.green, plus({ x, y }, push));
  }
}
