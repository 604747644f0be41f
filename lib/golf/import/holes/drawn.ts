import { gapToLine, lengthOfLine, pointAlong } from '../../../core/geometry/lines';
import { gap, type Point } from '../../../core/geometry/plane';
import { count } from '../../../core/words';
import { centerOfFeature, type Feature, featureAt, isArea, ofKind } from '../features';
import { type Assume, cupOf, NEAR_GREEN, type RealHole, realTeeOf, SHORTEST_REAL_HOLE } from '../real-hole';
import { endOf, type MapLine } from '../rings';
import { labeledHole } from './labels';

const MOST_LEGS = 10;

export const isHoleLine = (feature: Feature): boolean =>
  feature.kind === 'hole' && !isArea(feature) && feature.paths[0].length > 1;

const isSameHole = (a: RealHole, b: RealHole): boolean =>
  gap(cupOf(a), cupOf(b)) < NEAR_GREEN / 2 &&
  (a.number === null || b.number === null ? gapToLine(a.line, realTeeOf(b)) < 2 * NEAR_GREEN : a.number === b.number);

/** A line that was walked with a GPS has hundreds of points, and wavers. */
function thinned(line: MapLine): MapLine {
  const leg = lengthOfLine(line) / MOST_LEGS;
  if (line.length <= MOST_LEGS) return line;
  return Array.from({ length: MOST_LEGS + 1 }, (_, index) => pointAlong(line, index * leg));
}

/** Returns the holes that the map has a line for. */
export function drawnHoles(features: readonly Feature[], greens: readonly Feature[], assume: Assume): RealHole[] {
  const tees = ofKind(features, 'tee');
  const missBy = (targets: readonly Feature[], point: Point): number => {
    const target = featureAt(targets, point, 2 * NEAR_GREEN);
    return target ? gap(centerOfFeature(target), point) : 2 * NEAR_GREEN;
  };
  const misfit = (line: MapLine): number => 2 * missBy(greens, endOf(line)) + missBy(tees, line[0]);
  const tagged = ofKind(features, 'hole');
  const usable = tagged.filter(
    (each) => isHoleLine(each) && gap(each.paths[0][0], endOf(each.paths[0])) >= SHORTEST_REAL_HOLE,
  );
  if (usable.length < tagged.length)
    assume(
      `Left out ${count(tagged.length - usable.length, 'thing')} tagged as a hole, but not drawn as a line from tee to green.`,
    );
  const backward = usable.filter(({ paths: [line] }) => misfit(line.toReversed()) < misfit(line));
  if (backward.length > 0) assume(`Turned around ${count(backward.length, 'hole')} drawn from green to tee.`);
  const holes = usable
    .map((feature): RealHole => {
      const line = thinned(feature.paths[0]);
      return labeledHole(feature, backward.includes(feature) ? line.toReversed() : line);
    })
    .sort((a, b) => lengthOfLine(b.line) - lengthOfLine(a.line));
  const distinct = holes.filter((hole, index) => !holes.slice(0, index).some((longer) => isSameHole(longer, hole)));
  if (distinct.length < holes.length)
    assume(`Left out ${count(holes.length - distinct.length, 'line')} from other tees of the same hole.`);
  return distinct;
}
