/** Shapes that overlap leave teeth and crumbs, which fill no hex and only look like dirt on the page. */

import { DIRECTIONS, type Direction, type Hex, step, turn } from '../../core/hex/hex';
import { wedgeOf } from '../../core/hex/wedges';
import { groupBy } from '../../core/lists';
import { lowest } from '../../core/numbers';
import type { Terrain, Wedges } from '../course/terrain';

type Ground = ReadonlyMap<Hex, Wedges>;

/** A patch of fewer wedges than this is removed. */
const SMALLEST: Partial<Record<Terrain, number>> = { fairway: 18, rough: 14, sand: 8, trees: 9, water: 10 };

/** A wedge that two of its three neighbors agree against gives in. */
function smoothed(ground: Ground): Ground {
  const smooth = (hex: Hex, wedges: Wedges): Wedges =>
    DIRECTIONS.map((wedge) => {
      const [left, right] = [wedges[turn(wedge, -1)], wedges[turn(wedge, 1)]];
      const opposite = ground.get(step(hex, wedge))?.[turn(wedge, 3)];
      return left === right || left === opposite ? left : right === opposite ? right : wedges[wedge];
    });
  return new Map([...ground].map(([hex, wedges]) => [hex, smooth(hex, wedges)]));
}

/** A crumb takes the terrain that most borders on it. One at the area's border may go on beyond it, and stays. */
function withoutCrumbs(ground: Ground, kept: readonly Hex[]): Ground {
  const swept = new Map([...ground].map(([hex, wedges]) => [hex, [...wedges]]));
  const seen = new Set<number>();
  for (const [start, wedges] of swept) {
    for (const first of DIRECTIONS) {
      if (seen.has(wedgeOf(start, first))) continue;
      seen.add(wedgeOf(start, first));
      const terrain = wedges[first];
      const patch: [Hex, Direction][] = [[start, first]];
      const around: (Terrain | undefined)[] = [];
      const visit = (hex: Hex, wedge: Direction): void => {
        const there = swept.get(hex)?.[wedge];
        if (there !== terrain) around.push(there);
        else if (!seen.has(wedgeOf(hex, wedge))) {
          seen.add(wedgeOf(hex, wedge));
          patch.push([hex, wedge]);
        }
      };
      for (const [hex, wedge] of patch) {
        visit(hex, turn(wedge, -1));
        visit(hex, turn(wedge, 1));
        visit(step(hex, wedge), turn(wedge, 3));
      }
      // Nothing is around a crumb that the ones before it were swept into.
      const mayGoOn = around.length === 0 || (terrain !== 'fairway' && around.includes(undefined));
      if (patch.length >= (SMALLEST[terrain] ?? 0) || mayGoOn || patch.some(([hex]) => kept.includes(hex))) continue;
      const fillers = around.map((each) => (each === undefined || each === 'green' ? 'rough' : each));
      const [filler] = lowest([...groupBy(fillers, (each) => each).values()], ({ length }) => -length);
      for (const [hex, wedge] of patch) (swept.get(hex) as Terrain[])[wedge] = filler;
    }
  }
  return swept;
}

/** The patches that `kept` lie in stay, however small. */
export const cleaned = (ground: Ground, kept: readonly Hex[]): Ground =>
  withoutCrumbs(smoothed(smoothed(ground)), kept);
