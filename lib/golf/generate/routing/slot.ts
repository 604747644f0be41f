/** A slot is the strip of land that the routing sets aside for a hole, before the hole has an idea. */

import { between, gap, type Point, plus, times } from '../../../core/geometry/plane';
import { COLUMN_PITCH } from '../../../core/hex/positions';
import type { Band } from '../../shaping/bands';

/** Sizes are in hexes. */
export interface SlotSize {
  /** The distance from tee to cup, as a ball flies. */
  readonly length: number;
  /** The hole needs this much room on either side of its line. */
  readonly room: number;
}

export interface Slot extends SlotSize {
  readonly tee: Point;
  /** This has a length of 1. */
  readonly heading: Point;
  readonly cup: Point;
  /** The ground that the hole needs. It starts at the tee, and ends at the cup. */
  readonly footprint: Band;
}

/** A tee needs room for its marker, and a green for its hazards. */
const TEE_ROOM = 3.1;
const GREEN_ROOM = 4.6;
/** The footprint widens by this much for each hex from either end. */
const FLARE = 0.42;
const CIRCLE_SPACING = 4;

/** Returns the way that a ball makes with each hex. Between two of the six directions, that is less than 1. */
export function strideAlong(heading: Point): Point {
  const columns = heading.x / COLUMN_PITCH;
  return times(heading, 1 / Math.max(Math.abs(columns), Math.abs(heading.y) + Math.abs(columns) / 2));
}

export function slotFrom(tee: Point, heading: Point, { length, room }: SlotSize): Slot {
  const cup = plus(tee, times(strideAlong(heading), length));
  const [span, steps] = [gap(tee, cup), Math.round(length / CIRCLE_SPACING)];
  const footprint = [];
  for (let step = 0; step <= steps; step++) {
    const [{ x, y }, along] = [between(tee, cup, step / steps), (span * step) / steps];
    const nearGreen = Math.min(room + 0.5, GREEN_ROOM) + (FLARE * (span - along)) / 2;
    footprint.push({ x, y, radius: Math.min(step === steps ? Infinity : room, TEE_ROOM + FLARE * along, nearGreen) });
  }
  return { length, room, tee, heading, cup, footprint };
}
