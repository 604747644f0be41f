/** Gives each hole its area of a sheet. A hole paints nothing outside it, so making one anew leaves the others alone. */

import type { Random } from '../../../core/dice/random';
import type { Point } from '../../../core/geometry/plane';
import { blockAtA1, hexesIn } from '../../../core/hex/grid';
import { DIRECTIONS, type Hex } from '../../../core/hex/hex';
import { centerOf, wedgeCenter } from '../../../core/hex/positions';
import { groupBy } from '../../../core/lists';
import { lowest } from '../../../core/numbers';
import { type Circle, distanceTo } from '../../shaping/bands';
import { anyRoute, type Route, type RouteRequest, routeHasRoom } from '../routing';
import { dryBoxOf, type Land, type LandPlan, landOf } from './land';

/** A sample is the land under one wedge, with the distance to each of its shapes. */
export interface Sample {
  readonly point: Point;
  readonly wobbled: Point;
  /** The wedge lies this far inside the area. */
  readonly depth: number;
  readonly river: number;
  readonly water: number;
  readonly trees: number;
  readonly sand: number;
}

export interface HoleArea {
  readonly plan: LandPlan;
  readonly land: Land;
  /** Each hex of the area has a sample for each of its six wedges. */
  readonly samples: ReadonlyMap<Hex, readonly Sample[]>;
  depthAt(point: Point): number;
}

export function holeAreasOf(plan: LandPlan): HoleArea[] {
  const { routes, size } = plan;
  const land = landOf(plan);
  const footprints = routes.map(({ footprint }) => distanceTo(footprint));
  const shares = groupBy(hexesIn(blockAtA1(size)), (hex) => lowest(footprints, (gapTo) => gapTo(centerOf(hex))));
  return footprints.map((own) => {
    const others = footprints.filter((each) => each !== own);
    const depthAt = (point: Point): number =>
      (others.reduce((least, gapTo) => Math.min(least, gapTo(point)), Infinity) - own(point)) / 2;
    const sampleAt = (point: Point): Sample => {
      const wobbled = land.wobble(point);
      return {
        point,
        wobbled,
        depth: depthAt(point),
        river: land.river(point),
        water: land.water(wobbled),
        trees: land.trees(point),
        sand: land.sand(point),
      };
    };
    const wedgesOf = (hex: Hex): Sample[] => DIRECTIONS.map((wedge) => sampleAt(wedgeCenter(hex, wedge)));
    return { plan, land, depthAt, samples: new Map(shares.get(own)?.map((hex) => [hex, wedgesOf(hex)])) };
  });
}

const TRIES = 3000;

/** Finds routes that fit an area, if they make do with `roomShare` of the room that they ask for. */
export function routesIn(area: HoleArea, wanted: RouteRequest, roomShare: number, random: Random): Route[] {
  const box = dryBoxOf(area.plan);
  const roomAt = (point: Point): number => Math.min(area.depthAt(point), area.land.river(point) + 1);
  const tees = [...area.samples.keys()].map(centerOf).filter((point) => roomAt(point) > 1.8);
  const fits = (circle: Circle): boolean => routeHasRoom(box, circle) && roomAt(circle) >= roomShare * circle.radius;
  return Array.from({ length: TRIES }).flatMap(() => anyRoute(random.pick(tees), wanted, fits, random) ?? []);
}
