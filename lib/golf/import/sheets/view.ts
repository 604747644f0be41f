/** Works out what a placed hole shows of the real map, and which place on that map each of its wedges stands for. */

import { gapToLine, lengthOfLine, nearestLine, nearestPointOn } from '../../../core/geometry/lines';
import { between, boxAround, gap, inBox, inset, overlaps, type Point } from '../../../core/geometry/plane';
import { DIRECTIONS, type Hex } from '../../../core/hex/hex';
import { wedgeCenter } from '../../../core/hex/positions';
import { clamp } from '../../../core/numbers';
import {
  centerOfFeature,
  type Feature,
  featureCovers,
  isArea,
  isLand,
  movedFeature,
  numbersOf,
  spanOfFeature,
  trimmedTo,
} from '../features';
import type { RealHole } from '../real-hole';
import { endOf } from '../rings';
import { type PlacedHole, scaleOf } from './layout';

/** The surroundings of the holes are measured in meters. */
export interface LandAround {
  readonly features: readonly Feature[];
  /** Every hole whose fairways and bunkers are among the features, whether it is played or not. */
  readonly holes: readonly RealHole[];
}

export interface Wedge {
  readonly hex: Hex;
  readonly at: Point;
  /** The place that the wedge shows, before widening. */
  readonly source: Point;
}

/** A view is measured in hex units. */
export interface HoleView {
  readonly wedges: readonly Wedge[];
  readonly features: readonly Feature[];
}

/** Within the first so many hexes of the cup everything is enlarged. By the second, it is enlarged only across the hole. */
const AROUND_CUP = [3.2, 9];

/** These distances are in meters. */
const IN_SIGHT = 200;
const IN_PLAY = 40;
const LARGEST_BUNKER = 80;

/** A terrain reaches this far from a line or a point, and this far from an area, in hexes before widening. */
const REACH: Partial<Record<Feature['kind'], readonly [line: number, area: number]>> = {
  trees: [0.33, 0],
  fairway: [0.9, 0.16],
  water: [0.3, 0],
  sand: [0.3, 0.08],
};

function wedgesOf(hexes: readonly Hex[], placed: PlacedHole): Wedge[] {
  const [{ line }, { widening }, cup] = [placed, scaleOf(placed), endOf(placed.line)];
  const fade = clamp(lengthOfLine(line), AROUND_CUP[0] + 2, AROUND_CUP[1]);
  const sourceOf = (at: Point): Point => {
    const [across, radial] = [nearestPointOn(line, at), cup].map((anchor) => between(anchor, at, 1 / widening));
    return between(radial, across, clamp((gap(at, cup) - AROUND_CUP[0]) / (fade - AROUND_CUP[0]), 0, 1));
  };
  return hexes.flatMap((hex) =>
    DIRECTIONS.map((wedge) => wedgeCenter(hex, wedge)).map((at) => ({ hex, at, source: sourceOf(at) })),
  );
}

/** Other holes' fairways and bunkers would only be clutter. */
function isForeign(feature: Feature, hole: RealHole, holes: readonly RealHole[]): boolean {
  if (feature.kind === 'fairway') {
    const numbers = numbersOf(feature);
    return hole.number !== null && numbers.length > 0 && !numbers.includes(hole.number);
  }
  const center = centerOfFeature(feature);
  const isBunker = feature.kind === 'sand' && spanOfFeature(feature) < LARGEST_BUNKER;
  return isBunker && gapToLine(hole.line, center) > IN_PLAY && nearestLine(holes, center) !== hole;
}

export function viewOf(placed: PlacedHole, hexes: readonly Hex[], { features, holes }: LandAround): HoleView {
  const wedges = wedgesOf(hexes, placed);
  const inSight = inset(boxAround(placed.hole.line), -IN_SIGHT);
  const shown = inset(boxAround(wedges.map(({ source }) => source)), -1);
  return {
    wedges,
    features: features
      .filter(({ kind, box }) => (isLand(kind) || kind === 'fairway') && overlaps(box, inSight))
      .filter((feature) => !isForeign(feature, placed.hole, holes))
      .map((feature) => trimmedTo(shown, movedFeature(feature, placed.place)))
      .filter(({ paths }) => paths.length > 0),
  };
}

export function wedgesUnder(features: readonly Feature[], wedges: readonly Wedge[]): Wedge[] {
  const shapes = features.map((feature) => {
    const reach = REACH[feature.kind]?.[Number(isArea(feature))] ?? 0;
    return { feature, reach, box: inset(feature.box, -reach) };
  });
  return wedges.filter(({ source }) =>
    shapes.some(({ feature, reach, box }) => inBox(box, source) && featureCovers(feature, source, reach)),
  );
}
