/** Completes the sea, and the lakes and woods of which an export holds only the near edge. The course is at the origin. */

import { lengthOfLine } from '../../core/geometry/lines';
import { inLoops } from '../../core/geometry/loops';
import { bearing, gap, type Point, polar } from '../../core/geometry/plane';
import { evenSteps, mean } from '../../core/numbers';
import { type Feature, withPaths } from './features';
import { bridged, endOf, isClosed, type MapLine } from './rings';

/** An outline that lacks less than this share of its length is closed with a straight line. */
const SMALL_GAP = 0.25;

/** A piece of fewer meters is part of a pond or a bunker, and no shore. */
const SHORTEST_SHORE = 150;

const HORIZON_STEPS = 12;

/** Returns a radius so large that the chords of the horizon stay clear of every path, and of the sheets. */
function horizonBeyond(paths: readonly MapLine[]): number {
  let farthest = 5000;
  for (const path of paths) for (const { x, y } of path) farthest = Math.max(farthest, Math.abs(x) + Math.abs(y));
  return 2 * farthest;
}

const along = (radius: number, from: number, to: number): Point[] =>
  evenSteps(from, to, HORIZON_STEPS).map((degrees) => polar(radius, degrees));

/** Leads both ends straight away from the course and joins them out of sight, which parts the plane in two. */
const closedAtHorizon = (path: MapLine, radius: number): MapLine => [
  ...path,
  ...along(radius, bearing(endOf(path)), bearing(path[0])),
  path[0],
];

const isShore = (path: MapLine): boolean =>
  lengthOfLine(path) >= SHORTEST_SHORE && gap(path[0], endOf(path)) >= SMALL_GAP * lengthOfLine(path);

/**
 * The pieces of an outline do not say on which side the land lies, but it is the side without the `golf`, which are
 * places on the course's own grass. Returns null if the feature would drown the course.
 */
export function completed(feature: Feature, golf: readonly Point[]): Feature | null {
  const radius = horizonBeyond(feature.paths);
  const coversGolf = (rings: readonly MapLine[]): boolean =>
    mean(golf.map((point) => Number(inLoops(rings, point)))) > 0.5;
  const rings = feature.paths.flatMap((path) => {
    if (isClosed(path)) return [path];
    return isShore(path) ? [closedAtHorizon(path, radius)] : bridged([path]);
  });
  const inverse = [...rings, along(2 * radius, 0, 360)];
  const paths = feature.form === 'surround' || coversGolf(rings) ? inverse : rings;
  return feature.kind !== 'trees' && coversGolf(paths) ? null : withPaths({ ...feature, form: 'area' }, paths);
}
