import type { Random } from '../../../core/dice/random';
import { minus, type Point, plus } from '../../../core/geometry/plane';
import { blockAtA1, type GridSize, hexesIn } from '../../../core/hex/grid';
import { colOf, type Hex, neighbors, rowOf } from '../../../core/hex/hex';
import { centerOf } from '../../../core/hex/positions';
import { lowest, sum } from '../../../core/numbers';
import { distanceTo } from '../../shaping/bands';
import type { Route } from '../routing';
import { noiseOf } from './noise';

type Orientation = 'across' | 'down';

/** Returns the cheapest way from any of the starts to a hex that is an end. */
function cheapestWay(starts: readonly Hex[], isEnd: (hex: Hex) => boolean, costs: ReadonlyMap<Hex, number>): Hex[] {
  const reached = new Map<Hex, Hex | null>(starts.map((hex) => [hex, null]));
  const open = starts.map((hex) => ({ hex, cost: costs.get(hex) as number }));
  for (;;) {
    const [{ hex, cost }] = open.splice(open.indexOf(lowest(open, (each) => each.cost)), 1);
    if (isEnd(hex)) {
      const way = [hex];
      for (let before = reached.get(hex); typeof before === 'number'; before = reached.get(before)) way.push(before);
      return way;
    }
    for (const next of neighbors(hex)) {
      const step = costs.get(next);
      if (step === undefined || reached.has(next)) continue;
      reached.set(next, hex);
      open.push({ hex: next, cost: cost + step });
    }
  }
}

/** Returns a river's line from one edge of a sheet to the opposite one. It winds between the holes, and shuns the other edges. */
export function riverBetween(
  size: GridSize,
  routes: readonly Route[],
  orientations: readonly Orientation[],
  random: Random,
): Point[] {
  const winding = noiseOf(3.4, random);
  const footprints = routes.map(({ footprint }) => distanceTo(footprint));
  const ways = orientations.map((orientation) => {
    const [along, across, length, breadth, outward] =
      orientation === 'across'
        ? [colOf, rowOf, size.cols, size.rows, { x: 2, y: 0 }]
        : [rowOf, colOf, size.rows, size.cols, { x: 0, y: 2 }];
    const costOf = (hex: Hex): number => {
      const point = centerOf(hex);
      const [nearest, next = nearest] = footprints.map((gapTo) => gapTo(point)).sort((a, b) => a - b);
      const intrusion = Math.max(0, 0.5 - nearest);
      // On the border of two areas, both holes can drain into it.
      const offBorder = Math.min(4, next - nearest);
      const nearEdge = Math.max(0, 6 - Math.min(across(hex), breadth - 1 - across(hex)));
      return (
        0.4 +
        0.5 * offBorder +
        (6 * (1 + winding(point)) * (1 + winding(point))) / 4 +
        3 * intrusion * intrusion * intrusion +
        0.6 * nearEdge * nearEdge
      );
    };
    const hexes = hexesIn(blockAtA1(size));
    const costs = new Map(hexes.map((hex) => [hex, costOf(hex)]));
    const way = cheapestWay(
      hexes.filter((hex) => along(hex) === length - 1),
      (hex) => along(hex) === 0,
      costs,
    );
    const points = way.filter((_, index) => index % 2 === 0 || index === way.length - 1).map(centerOf);
    const [first, last] = [points[0], points[points.length - 1]];
    return {
      cost: sum(way.map((hex) => costs.get(hex) as number)) / length,
      line: [minus(first, outward), ...points, plus(last, outward)],
    };
  });
  return lowest(ways, ({ cost }) => cost).line;
}
