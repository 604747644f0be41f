/** Finds the line of play of a hole that has none drawn. It bends where the fairway does. */

import { cached } from '../../../core/cache';
import { gapToLine } from '../../../core/geometry/lines';
import { gap, type Point } from '../../../core/geometry/plane';
import { groupBy } from '../../../core/lists';
import { lowest, mean, nearest } from '../../../core/numbers';
import { type Feature, featureCovers, spanOfFeature } from '../features';
import type { MapLine } from '../rings';

/** These lengths are in meters. */
const LONGEST_SINGLE_SHOT = 200;
const SLICE = 30;
const LEAST_BEND = 22;
const SHORTEST_LEG = 70;
const APPROACH = 70;
const LONGEST_OWN_FAIRWAY = 550;

/** No dogleg is longer than this many times the straight way. */
const MOST_DETOUR = 1.5;

const SAMPLES_ACROSS = 45;

/** Returns points spread evenly over an area. */
const samplesOf = cached((area: Feature): Point[] => {
  const { x, y, width, height } = area.box;
  const pitch = Math.max(8, spanOfFeature(area) / SAMPLES_ACROSS);
  const steps = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / pitch) }, (_, step) => (step + 0.5) * pitch);
  return steps(width)
    .flatMap((across) => steps(height).map((down) => ({ x: x + across, y: y + down })))
    .filter((point) => featureCovers(area, point));
});

/** Bends a straight line toward the farthest point of a spine, and then each half of it, up to `depth` times. */
function bent(from: Point, to: Point, spine: MapLine, depth: number): Point[] {
  const inner = spine.filter((point) => Math.min(gap(point, from), gap(point, to)) > SHORTEST_LEG);
  if (depth === 0 || inner.length === 0) return [from];
  const bend = lowest(inner, (point) => -gapToLine([from, to], point));
  if (gapToLine([from, to], bend) < LEAST_BEND) return [from];
  const at = spine.indexOf(bend);
  return [...bent(from, bend, spine.slice(0, at), depth - 1), ...bent(bend, to, spine.slice(at + 1), depth - 1)];
}

export function routeAlong(fairways: readonly Feature[], tee: Point, cup: Point): Point[] {
  const straight = gap(tee, cup);
  if (straight <= LONGEST_SINGLE_SHOT) return [tee, cup];
  const grass = fairways.flatMap(samplesOf).filter((at) => gap(tee, at) + gap(at, cup) < MOST_DETOUR * straight);
  const spine = [...groupBy(grass, (at) => Math.floor((gap(tee, at) - gap(at, cup)) / 2 / SLICE))]
    .sort(([a], [b]) => a - b)
    .map(([, slice]) => ({ x: mean(slice.map(({ x }) => x)), y: mean(slice.map(({ y }) => y)) }));
  return [...bent(tee, cup, spine, 2), cup];
}

/** Returns the fairway that leads up to a cup, if any does. One that several holes share is too wide to show the way. */
export function approachTo(cup: Point, fairways: readonly Feature[]): Feature[] {
  const near = fairways.filter(
    (fairway) => featureCovers(fairway, cup, APPROACH) && spanOfFeature(fairway) < LONGEST_OWN_FAIRWAY,
  );
  const fairway = nearest(near, (each) => (featureCovers(each, cup) ? 0 : gapToLine(each.paths[0], cup)));
  return fairway ? [fairway] : [];
}
