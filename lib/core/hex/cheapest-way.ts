import { lowest } from '../numbers';
import { type Hex, neighbors } from './hex';

/**
 * Returns the cheapest way from one hex to another, with both ends, or null if none costs less than `most`. Stepping onto
 * a hex costs the same from every side. This is meant for short ways.
 */
export function cheapestWay(from: Hex, to: Hex, costOf: (hex: Hex) => number, most: number): Hex[] | null {
  const open = [{ way: [from], cost: 0 }];
  const reached = new Set([from]);
  while (open.length > 0) {
    const [{ way, cost }] = open.splice(open.indexOf(lowest(open, (each) => each.cost)), 1);
    const last = way[way.length - 1];
    if (last === to) return way;
    for (const next of neighbors(last).filter((hex) => !reached.has(hex))) {
      reached.add(next);
      const further = cost + costOf(next);
      if (further < most) open.push({ way: [...way, next], cost: further });
    }
  }
  return null;
}
