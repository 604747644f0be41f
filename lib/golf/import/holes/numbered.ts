import { farthestFrom } from '../../../core/geometry/lines';
import { between, gap, type Point } from '../../../core/geometry/plane';
import { groupBy } from '../../../core/lists';
import { lowest } from '../../../core/numbers';
import { centerOfFeature, type Feature, isArea, numbersOf, ofKind, spanOfFeature } from '../features';
import { isPlayed, type Tags } from '../kinds';
import { type Assume, greenOf, nameHoles, type RealHole, SHORTEST_REAL_HOLE } from '../real-hole';
import { labeledHole } from './labels';
import { approachTo, routeAlong } from './route';

/** A tee that is more meters from its green than this has the wrong number. */
const LONGEST_HOLE = 800;

/** A green that two holes share has a cup toward each of them. */
function cupOn(green: Feature, from: Point): Point {
  const center = centerOfFeature(green);
  const front = lowest(green.paths[0], (point) => gap(point, from));
  return numbersOf(green).length > 1 ? between(center, front, 0.5) : center;
}

function lineThrough(parts: readonly Feature[], allFairways: readonly Feature[]): Point[] | null {
  const [tees, fairways] = [ofKind(parts, 'tee').map(centerOfFeature), ofKind(parts, 'fairway')];
  const ends = parts.filter(({ kind }) => kind === 'green' || kind === 'pin');
  const green = ends.length > 0 ? lowest(ends, (end) => -spanOfFeature(end)) : null;
  const edge = fairways.filter(isArea).flatMap(({ paths }) => paths[0]);
  if (tees.length === 0 || (!green && edge.length === 0)) return null;
  const cup = green ? cupOn(green, tees[0]) : farthestFrom(tees[0], edge);
  const likely = tees.filter((tee) => gap(tee, cup) >= SHORTEST_REAL_HOLE && gap(tee, cup) <= LONGEST_HOLE);
  if (likely.length === 0) return null;
  const own = fairways.length > 0 ? fairways : approachTo(cup, allFairways);
  return routeAlong(
    own.filter((fairway) => numbersOf(fairway).length <= 1),
    farthestFrom(cup, likely),
    cup,
  );
}

/** Returns the holes without a line whose tees and greens carry their number, as in a traced map. */
export function numberedHoles(features: readonly Feature[], drawn: readonly RealHole[], assume: Assume): RealHole[] {
  const claims = features
    .filter(({ kind }) => isPlayed(kind) && kind !== 'hole')
    .flatMap((feature) => numbersOf(feature).map((number) => ({ number, feature })));
  const greens = ofKind(features, 'green');
  const taken = new Set(drawn.flatMap((hole) => greenOf(hole, greens) ?? []));
  const withSeveralTees: number[] = [];
  const holes = [...groupBy(claims, ({ number }) => number)]
    .sort(([a], [b]) => a - b)
    .flatMap(([number, own]) => {
      const parts = own.map(({ feature }) => feature);
      const isDrawn =
        drawn.some((hole) => hole.number === number) ||
        parts.some((part) => taken.has(part) && numbersOf(part).length === 1);
      const line = !isDrawn && lineThrough(parts, ofKind(features, 'fairway'));
      if (!line) return [];
      if (ofKind(parts, 'tee').filter(isArea).length > 1) withSeveralTees.push(number);
      const tags: Tags = Object.assign(
        {},
        ...parts.filter((part) => numbersOf(part).length === 1).map((part) => part.tags),
      );
      return { ...labeledHole({ ...parts[0], tags }, line), number, name: '' };
    });
  if (withSeveralTees.length > 0) assume(`Took the back tee of ${nameHoles(withSeveralTees)}.`);
  return holes;
}
