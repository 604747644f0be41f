/** Gives each hole its area of the land. A hole paints nothing outside it, so making one anew leaves the others alone. */

import { seededRandom } from '../../core/dice/random';
import { gap, type Point } from '../../core/geometry/plane';
import { type Block, contains } from '../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../core/hex/hex';
import { boxOfBlock, centerOf, wedgeCenter } from '../../core/hex/positions';
import { type Sheet, type Tile, terrainAt, tileAt } from '../course/course';
import type { Terrain } from '../course/terrain';
import { hexesNear } from '../edit/paint-shapes';
import { type Band, distanceTo } from '../shaping/bands';
import { wobbling } from './land/noise';

/** A sample is the land under one wedge. */
export interface Sample {
  readonly point: Point;
  /** The point is moved a little, which makes every outline wander. */
  readonly wobbled: Point;
  /** The wedge lies this far inside the area. */
  readonly depth: number;
  readonly terrain: Terrain;
}

export interface HoleArea {
  /** This is the land before any hole was laid into it. */
  readonly land: Sheet;
  /** Each hex of the area has a sample for each of its six wedges. */
  readonly samples: ReadonlyMap<Hex, readonly Sample[]>;
  /** These are the middles of the area's hexes that have the land's water on them. */
  readonly water: readonly Point[];
}

export interface AreaRequest {
  readonly land: Sheet;
  readonly page: Block;
  readonly footprint: Band;
  /** The footprints of the other new holes. */
  readonly others: readonly Band[];
  /** These hexes are in use, and belong to no new hole. */
  readonly taken: ReadonlySet<Hex>;
  readonly seed: string;
}

/** An area reaches this many hexes beyond its footprint, unless another is nearer. */
const REACH = 2.5;

const comeNear = (a: Band, b: Band): boolean =>
  a.some((one) => b.some((other) => gap(one, other) < one.radius + other.radius + 3 * REACH));

export function areaOf({ land, page, footprint, others, taken, seed }: AreaRequest): HoleArea {
  const [own, near] = [distanceTo(footprint), others.filter((other) => comeNear(footprint, other)).map(distanceTo)];
  const { x, y, width, height } = boxOfBlock(page);
  const depthAt = (point: Point): number => {
    const outside = own(point);
    const onPage = Math.min(point.x - x, x + width - point.x, point.y - y, y + height - point.y);
    return near.reduce(
      (least, gapTo) => Math.min(least, (gapTo(point) - outside) / 2),
      Math.min(REACH - outside, onPage),
    );
  };
  const wobble = wobbling(seededRandom(seed, 'wobble'));
  const samplesOf = (hex: Hex): Sample[] =>
    DIRECTIONS.map((wedge) => {
      const point = wedgeCenter(hex, wedge);
      const terrain = (tileAt(land, hex) as Tile).wedges[wedge];
      return { point, wobbled: wobble(point), depth: depthAt(point), terrain };
    });
  const reach = footprint.map((circle) => ({ ...circle, radius: circle.radius + REACH }));
  const hexes = hexesNear(land, reach).filter(
    (hex) => contains(page, hex) && !taken.has(hex) && terrainAt(land, hex) !== 'out' && depthAt(centerOf(hex)) > 0,
  );
  return {
    land,
    samples: new Map(hexes.map((hex) => [hex, samplesOf(hex)])),
    water: hexes.filter((hex) => terrainAt(land, hex) === 'water').map(centerOf),
  };
}
