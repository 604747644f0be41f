import { disc, line } from '../../core/hex/figures';
import { indexIn } from '../../core/hex/grid';
import { HEX_ZERO, type Hex, shift } from '../../core/hex/hex';
import type { Field } from '../course/field';
import { hexesThrough } from './waypoints';

/** The margin leaves room to aim upwind of the line, and to be blown off it. */
const MARGIN = disc(HEX_ZERO, 9);

/**
 * Puts all ground out of bounds that lies far from the straight way and from the line through `waypoints`. A large
 * sheet then solves about as fast as a small one. The result is good for sifting, but not exact.
 */
export function limitedToCorridor(field: Field, waypoints: readonly Hex[]): Field {
  const isInside = new Uint8Array(field.lies.length);
  for (const hex of new Set([...hexesThrough(waypoints), ...line(field.tees[0], field.cup as Hex)])) {
    for (const near of MARGIN) isInside[indexIn(field, shift(near, HEX_ZERO, hex))] = 1;
  }
  const tees = field.tees.filter((tee) => isInside[indexIn(field, tee)]);
  return { ...field, tees, lies: field.lies.map((lie, at) => (isInside[at] ? lie : null)) };
}
