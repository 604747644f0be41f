/** Finds the lines between regions of hexes, while they still follow the hexes' sides. */

import { type Hex, step, turn } from '../../../core/hex/hex';
import { cornerOf } from '../../../core/hex/positions';
import type { Side } from '../outlines';
import { Knot, type Strand } from './knots';

/** Three hexes meet at a corner, so their sum names it, whichever of them is asked. */
const cornerKey = ({ hex, direction }: Side): number => hex + step(hex, direction) + step(hex, turn(direction, -1));

/** The knots of a map, which its regions share. */
export class Knots {
  private readonly byCorner = new Map<number, Knot>();

  /** Returns the knot where a side starts. The first region to ask decides which way it slides. */
  at(side: Side, before: Side): Knot {
    const key = cornerKey(side);
    const knot = this.byCorner.get(key) ?? new Knot(cornerOf(side.hex, side.direction), hexesAt(side, before));
    this.byCorner.set(key, knot);
    return knot;
  }

  all(): Knot[] {
    return [...this.byCorner.values()];
  }
}

/** Where a loop stays on one hex that hex is the odd one out, and elsewhere the one that the loop goes around. */
function hexesAt({ hex, direction }: Side, before: Side): Hex[] {
  const [beyond, behind] = [step(hex, direction), step(hex, turn(direction, -1))];
  return before.hex === hex ? [hex, beyond, behind] : [beyond, hex, behind];
}

/** Cuts a loop, which has a knot for each side, into the strands that are made of its `own` sides. */
export function strandsOf(loop: readonly Side[], knots: readonly Knot[], own: readonly boolean[]): Strand[] {
  const gap = own.indexOf(false);
  if (gap < 0) return [{ sides: loop, knots }];
  const strands: { sides: Side[]; knots: Knot[] }[] = [];
  for (let steps = gap + 1; steps < gap + loop.length; steps++) {
    const index = steps % loop.length;
    if (!own[index]) continue;
    if (!own.at(index - 1)) strands.push({ sides: [], knots: [knots[index]] });
    strands[strands.length - 1].sides.push(loop[index]);
    strands[strands.length - 1].knots.push(knots[(index + 1) % loop.length]);
  }
  return strands;
}
