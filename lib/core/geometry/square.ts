/** Quick tests of a turned square against rings around the origin. They answer only where the case is clear. */
import { type Point, polar } from './plane';

/** A ring in equal sectors. */
export interface CutRing {
  readonly inner: number;
  readonly outer: number;
  /** These are the directions of each sector's first line, and then of the last sector's second. */
  readonly lines: readonly Point[];
  /** A sector's outer arc stands out this far from its corners. */
  readonly bulge: number;
}

export const sectorsOfRing = (inner: number, outer: number, sectors: number, turnDeg: number): CutRing => ({
  inner,
  outer,
  lines: Array.from({ length: sectors + 1 }, (_, line) => polar(1, turnDeg + (360 * line) / sectors)),
  bulge: outer * (1 - Math.cos(Math.PI / sectors)),
});

/** A call closer than this might go either way by rounding. */
const CLEARLY = 1e-6;

const SIDES = { left: 1, right: 2, top: 4, bottom: 8 };

/** A square in its own axes, where its meeting with most sectors shows from their corners alone. */
export class Square {
  private readonly axis: Point;
  private readonly across: number;
  private readonly down: number;
  private readonly half: number;

  constructor(center: Point, side: number, turnDeg: number) {
    this.axis = polar(1, turnDeg);
    this.across = center.x * this.axis.x + center.y * this.axis.y;
    this.down = center.y * this.axis.x - center.x * this.axis.y;
    this.half = side / 2;
  }

  /** Tells whether it clearly covers all within a distance of the origin. */
  covers(radius: number): boolean {
    return Math.max(Math.abs(this.across), Math.abs(this.down)) + radius < this.half - CLEARLY;
  }

  /** Returns null if the corners do not tell. */
  touches({ lines, inner, outer, bulge }: CutRing, sector: number): boolean | null {
    const { axis, across, down, half } = this;
    const from = lines[sector];
    const to = lines[sector + 1];
    const inside = half - CLEARLY;
    const outside = half + bulge + CLEARLY;
    let allBeyond = SIDES.left | SIDES.right | SIDES.top | SIDES.bottom;
    for (let corner = 0; corner < 4; corner++) {
      const { x, y } = corner < 2 ? from : to;
      const radius = corner % 2 === 0 ? inner : outer;
      const u = radius * (x * axis.x + y * axis.y) - across;
      const v = radius * (y * axis.x - x * axis.y) - down;
      if (Math.abs(u) < inside && Math.abs(v) < inside) return true;
      allBeyond &=
        (u < -outside ? SIDES.left : u > outside ? SIDES.right : 0) |
        (v < -outside ? SIDES.top : v > outside ? SIDES.bottom : 0);
    }
    return allBeyond === 0 ? null : false;
  }
}
