/** Prices all that can be wrong with a routing. Every flaw is measured in hexes, and costs its square. */

import { type Box, gap, type Point, type Size } from '../../../core/geometry/plane';
import { boxOfBlock } from '../../../core/hex/positions';
import { clamp } from '../../../core/numbers';
import { type Sheet, terrainAt } from '../../course/course';
import type { Circle, Distance } from '../../shaping/bands';
import { distanceToHexes, hexesInUse } from './clearance';
import type { Slot } from './slot';

/** The routing knows this much about the land. */
export interface Grounds {
  readonly box: Box;
  /** No hole may touch this. */
  readonly blocked: Distance;
  /** A fairway may cross this, but a tee or a green may not stand in it. */
  readonly water: Distance;
  /** A hole clears woods and dunes away, but had better go around them. */
  readonly cover: Distance;
}

export function groundsOf(land: Sheet): Grounds {
  const inUse = hexesInUse(land);
  return {
    box: boxOfBlock(land),
    blocked: distanceToHexes(land, (hex) => inUse.has(hex) || terrainAt(land, hex) === 'out'),
    water: distanceToHexes(land, (hex) => terrainAt(land, hex) === 'water'),
    cover: distanceToHexes(land, (hex) => ['trees', 'sand'].includes(terrainAt(land, hex))),
  };
}

const costOf = (flaw: number): number => (flaw > 0 ? flaw * flaw : 0);

/** A tee and a cup keep this far from water. */
const DRY = { tee: 2.6, cup: 3.4 };
const WIDEST_CARRY = 2.4;
/** A cup keeps this far from the edge of its page, where the wind would blow too many balls out. */
const CUP_MARGIN = 5.5;
/** Rough and hazards may run off a page by this much. */
const OVERHANG = 0.4;
/** These flaws count for less than the others, as a good course has some of them. */
const WEIGHTS = { crossing: 0.12, clearing: 0.02, sharedPage: 0.7 };

const marginOf = ({ footprint }: Slot, circle: Circle): number =>
  circle === footprint[footprint.length - 1] ? Math.max(circle.radius, CUP_MARGIN) : circle.radius - OVERHANG;

/** Returns the box that a page has to hold for these slots. */
export function boxNeededFor(slots: readonly Slot[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const slot of slots) {
    for (const circle of slot.footprint) {
      const margin = marginOf(slot, circle);
      left = Math.min(left, circle.x - margin);
      right = Math.max(right, circle.x + margin);
      top = Math.min(top, circle.y - margin);
      bottom = Math.max(bottom, circle.y + margin);
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const costOfLeaving = (room: Box, { x, y, width, height }: Box): number =>
  costOf(room.x - x) +
  costOf(room.y - y) +
  costOf(x + width - room.x - room.width) +
  costOf(y + height - room.y - room.height);

/** Prices what a slot cannot live with: leaving the land, blocked ground, a wet tee or cup, and too much water to carry. */
export function costOfTrespassing({ box, blocked, water }: Grounds, slot: Slot): number {
  let cost = 2 * (costOfLeaving(box, boxNeededFor([slot])) + costOf(DRY.tee - water(slot.tee)));
  cost += 2 * costOf(DRY.cup - water(slot.cup));
  let wetCircles = 0;
  for (const circle of slot.footprint) {
    const bank = water(circle);
    cost += costOf(circle.radius - OVERHANG - blocked(circle)) + 2 * costOf(-bank - WIDEST_CARRY / 2);
    wetCircles += clamp(1.5 - bank, 0, 1);
  }
  // A line that is wet in more than one place runs along the water, and not across it.
  return cost + 6 * costOf(wetCircles - 1);
}

/** Prices the water, woods and dunes in a slot. */
export function costOfRoughGoing({ water, cover }: Grounds, { footprint }: Slot): number {
  let cost = 0;
  for (const circle of footprint) {
    cost += WEIGHTS.crossing * costOf(circle.radius - 1 - water(circle));
    cost += WEIGHTS.clearing * costOf(Math.min(3, 2 - cover(circle)));
  }
  return cost;
}

export function costOfOverlap(a: Slot, b: Slot): number {
  const [x, y] = [a.tee.x + a.cup.x - b.tee.x - b.cup.x, a.tee.y + a.cup.y - b.tee.y - b.cup.y];
  const reach = a.length + b.length + 2 * (a.room + b.room);
  if (x * x + y * y > reach * reach) return 0;
  let cost = 0;
  for (const one of a.footprint) {
    for (const other of b.footprint) {
      const [dx, dy, apart] = [one.x - other.x, one.y - other.y, one.radius + other.radius];
      if (dx * dx + dy * dy < apart * apart) cost += costOf(apart - Math.sqrt(dx * dx + dy * dy));
    }
  }
  return cost;
}

export const costOfWalk = (from: Point, to: Point, usual: number): number => costOf(gap(from, to) - usual);

/** Prices slots that are too large together for a page of any of these sizes. */
export function costOfPage(slots: readonly Slot[], sizes: readonly Size[]): number {
  const { width, height } = boxNeededFor(slots);
  let least = Infinity;
  for (const size of sizes) least = Math.min(least, costOf(width - size.width) + costOf(height - size.height));
  // Holes that cannot share a page must not be wrenched out of place for it.
  return slots.length > 1 ? WEIGHTS.sharedPage * Math.min(least, 3 * Math.sqrt(least)) : least;
}
