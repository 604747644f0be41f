/** Traces the outline of a set of hexes, so that a map is regions and not a mosaic. */

import { polygon } from '../../core/drawing/paths';
import type { Path } from '../../core/drawing/shapes';
import { DIRECTIONS, type Direction, type Hex, step, turn } from '../../core/hex/hex';
import { cornerOf } from '../../core/hex/positions';

/** A side of a hex runs clockwise from the corner that has its direction's number. */
export interface Side {
  readonly hex: Hex;
  readonly direction: Direction;
}

/** Two hexes share a side, so their sum names it, whichever of them is asked. */
export const sideKey = ({ hex, direction }: Side): number => hex + step(hex, direction);

/** Returns the loops around some hexes and their gaps. Each has the hexes on its right. */
export function loopsAround(inside: ReadonlySet<Hex>): Side[][] {
  const after = ({ hex, direction }: Side): Side => {
    const ahead = step(hex, turn(direction, 1));
    return inside.has(ahead) ? { hex: ahead, direction: turn(direction, -1) } : { hex, direction: turn(direction, 1) };
  };
  const traced = new Set<number>();
  const loops: Side[][] = [];
  for (const hex of inside) {
    for (const direction of DIRECTIONS) {
      if (inside.has(step(hex, direction))) continue;
      const loop: Side[] = [];
      for (let side = { hex, direction }; !traced.has(sideKey(side)); side = after(side)) {
        traced.add(sideKey(side));
        loop.push(side);
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

export const outlineOfHexes = (hexes: Iterable<Hex>): Path =>
  loopsAround(new Set(hexes)).flatMap((loop) => polygon(loop.map(({ hex, direction }) => cornerOf(hex, direction))));
