/** Exact tests of a part of the plane against points and turned squares. */
import { sum } from '../numbers';
import { type Box, type Point, polar } from './plane';

/** A closed line, whose last point leads back to its first. */
export type Loop = readonly Point[];

/** This slack makes a square that lies exactly on a line meet it, whatever the rounding. */
export const SLACK = 1e-9;

/** A turned square, with what every test of it needs. */
export interface Probe extends Point {
  readonly axis: Point;
  readonly half: number;
  /** This is half the side of the upright square around it. */
  readonly reach: number;
}

export function probeAt({ x, y }: Point, side: number, turnDeg = 0): Probe {
  const axis = polar(1, turnDeg);
  const half = side / 2 + SLACK;
  return { x, y, axis, half, reach: half * (Math.abs(axis.x) + Math.abs(axis.y)) };
}

/** A region's loops do not cross, and every other one from the outside in is a hole. Its lines belong to it. */
export class Region {
  readonly box: Box;
  /** Each edge has four numbers. */
  private readonly edges: Float64Array;
  /**
   * Each node of a binary tree has its left, top, right and bottom here. The edges are its leaves, in their order along
   * the loops.
   */
  private readonly boxes: Float64Array;
  private readonly firstLeaf: number;

  constructor(readonly loops: readonly Loop[]) {
    const amount = sum(loops.map(({ length }) => length));
    const firstLeaf = 2 ** Math.ceil(Math.log2(amount || 1));
    const [edges, boxes] = [new Float64Array(4 * amount), new Float64Array(8 * firstLeaf)];
    let at = 0;
    for (const loop of loops) {
      for (let index = 0; index < loop.length; index++) {
        const to = loop[(index + 1) % loop.length];
        edges[at++] = loop[index].x;
        edges[at++] = loop[index].y;
        edges[at++] = to.x;
        edges[at++] = to.y;
      }
    }
    for (let side = boxes.length - 1; side >= 4; side--) {
      const isLeast = side % 4 < 2;
      const edge = side - 4 * firstLeaf;
      if (edge >= edges.length) boxes[side] = isLeast ? Infinity : -Infinity;
      else if (edge >= 0)
        boxes[side] = isLeast ? Math.min(edges[edge], edges[edge + 2]) : Math.max(edges[edge - 2], edges[edge]);
      else {
        const child = 2 * side - (side % 4);
        boxes[side] = isLeast ? Math.min(boxes[child], boxes[child + 4]) : Math.max(boxes[child], boxes[child + 4]);
      }
    }
    [this.firstLeaf, this.edges, this.boxes] = [firstLeaf, edges, boxes];
    this.box = { x: boxes[4], y: boxes[5], width: boxes[6] - boxes[4], height: boxes[7] - boxes[5] };
  }

  /** Tells whether any of it lies under the square. A square that meets no line is wholly inside or outside. */
  touches(probe: Probe): boolean {
    return this.isNear(1, probe) && (this.meetsBelow(1, probe) || this.contains(probe));
  }

  /** Tells whether any of its lines lies under the square. */
  meets(probe: Probe): boolean {
    return this.meetsBelow(1, probe);
  }

  /** Tells whether all of the square lies inside. */
  holds(probe: Probe): boolean {
    return this.contains(probe) && !this.meets(probe);
  }

  contains({ x, y }: Point): boolean {
    return this.crossingsBelow(1, x, y) % 2 === 1;
  }

  private isNear(node: number, { x, y, reach }: Probe): boolean {
    const { boxes } = this;
    const at = 4 * node;
    return (
      boxes[at] <= x + reach && boxes[at + 1] <= y + reach && boxes[at + 2] >= x - reach && boxes[at + 3] >= y - reach
    );
  }

  private meetsBelow(node: number, probe: Probe): boolean {
    if (!this.isNear(node, probe)) return false;
    if (node < this.firstLeaf) return this.meetsBelow(2 * node, probe) || this.meetsBelow(2 * node + 1, probe);
    const { edges } = this;
    const { axis, half } = probe;
    const at = 4 * (node - this.firstLeaf);
    // The edge's middle and half its length, in the square's own axes. They meet unless a side or the edge parts them.
    const x = (edges[at] + edges[at + 2]) / 2 - probe.x;
    const y = (edges[at + 1] + edges[at + 3]) / 2 - probe.y;
    const dx = (edges[at + 2] - edges[at]) / 2;
    const dy = (edges[at + 3] - edges[at + 1]) / 2;
    const du = Math.abs(dx * axis.x + dy * axis.y);
    const dv = Math.abs(dy * axis.x - dx * axis.y);
    return (
      Math.abs(x * axis.x + y * axis.y) <= half + du &&
      Math.abs(y * axis.x - x * axis.y) <= half + dv &&
      Math.abs(x * dy - y * dx) <= half * (du + dv)
    );
  }

  /** Counts the edges that a ray crosses on its way from a point to the right. */
  private crossingsBelow(node: number, x: number, y: number): number {
    const { boxes, edges } = this;
    if (boxes[4 * node + 1] > y || boxes[4 * node + 3] <= y || boxes[4 * node + 2] < x) return 0;
    if (node < this.firstLeaf) return this.crossingsBelow(2 * node, x, y) + this.crossingsBelow(2 * node + 1, x, y);
    const at = 4 * (node - this.firstLeaf);
    return Number(
      x < edges[at] + ((y - edges[at + 1]) * (edges[at + 2] - edges[at])) / (edges[at + 3] - edges[at + 1]),
    );
  }
}
