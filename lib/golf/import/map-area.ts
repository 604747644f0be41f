/** Cuts the area around one course out of a map. */

import { partition } from 'es-toolkit';
import { straightened } from '../../core/geometry/lines';
import { countCrossings } from '../../core/geometry/loops';
import {
  type Box,
  boxAround,
  boxAt,
  inset,
  longerSideOf,
  middleOf,
  minus,
  overlaps,
  type Point,
  times,
} from '../../core/geometry/plane';
import { groupBy } from '../../core/lists';
import { count, formatNumber, oneLine } from '../../core/words';
import { completed } from './cut-land';
import {
  centerOfFeature,
  type Feature,
  type FlatMap,
  isArea,
  isLand,
  movedFeature,
  trimmedTo,
  withPaths,
} from './features';
import { isCoast, isMown, isPlayed, isScenery, otherLabelOf } from './kinds';
import type { MappedCourse } from './mapped-course';
import type { Assume } from './real-hole';
import { joinedEndToEnd } from './rings';

/** The area is a square that reaches this many meters beyond the golf, so that the plan can fill a page of any shape. */
const SURROUNDINGS = 350;

/** What lies more meters away is not worth a word. */
const BESIDE_GOLF = 30;

const MOST_LISTED = 8;

export interface MapArea {
  /** The features are in true meters from the middle of the course. */
  readonly features: readonly Feature[];
  /** Beyond this, features are missing or out of shape. */
  readonly box: Box;
}

const isPartial = ({ form }: Feature): boolean => form === 'cut' || form === 'surround';

/** Returns all the coast as one outline with the sea on one side. */
function seaOf(coasts: readonly Feature[], box: Box): Feature[] {
  const paths = joinedEndToEnd(coasts.flatMap((coast) => coast.paths)).filter((path) => overlaps(boxAround(path), box));
  return paths.length > 0 ? [withPaths({ ...coasts[0], form: 'cut' }, paths)] : [];
}

function describeOthers(others: readonly Feature[]): string {
  const groups = [...groupBy(others, ({ tags }) => oneLine(otherLabelOf(tags) ?? '').slice(0, 40))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([label, group]) => `${label} (${formatNumber(group.length)})`);
  const more = groups.length > MOST_LISTED ? [count(groups.length - MOST_LISTED, 'more kind')] : [];
  return `Left as rough: ${[...groups.slice(0, MOST_LISTED), ...more].join(', ')}.`;
}

function completeAll(partial: readonly Feature[], golf: readonly Point[], assume: Assume): Feature[] {
  const whole = partial.flatMap((feature) => {
    if (isLand(feature.kind)) return completed(feature, golf) ?? [];
    return feature.form === 'cut' ? feature : [];
  });
  const closed = whole.filter(({ tags }) => !isCoast(tags));
  if (closed.length < whole.length) assume('Filled in the sea beyond the coastline.');
  for (const [kind, { length }] of groupBy(closed, (feature) => feature.kind))
    assume(`Closed the outline of ${count(length, `${kind === 'trees' ? 'wood' : kind} area`)} that the export cut.`);
  if (whole.length < partial.length)
    assume(`Left out ${count(partial.length - whole.length, 'area')} whose outer edge is not in the file.`);
  return whole;
}

/** A line of more points than this is thinned, to within so many meters. No sheet shows finer details. */
const DETAIL = { points: 200, meters: 0.3 };

const thinned = (feature: Feature): Feature => ({
  ...feature,
  paths: feature.paths.map((path) => (path.length > DETAIL.points ? straightened(path, DETAIL.meters) : path)),
});

/** Untangling an outline takes time with its crossings, of which a scribble has millions. */
const MOST_CROSSINGS = 1000;

const isTangled = (feature: Feature): boolean =>
  isArea(feature) && countCrossings(feature.paths, MOST_CROSSINGS) > MOST_CROSSINGS;

/** The grass of the club's other courses is only scenery. */
function lawnsAmong(features: readonly Feature[], { golf }: MappedCourse): Feature[] {
  const own = new Set(golf);
  return features
    .filter((feature) => isMown(feature.kind) && isArea(feature) && !own.has(feature))
    .map((feature) => ({ ...feature, kind: 'lawn' }));
}

export function mapAreaOf({ features, scaleAt }: FlatMap, mapped: MappedCourse, assume: Assume): MapArea {
  const extent = boxAround(mapped.golf.flatMap(({ paths }) => paths[0]));
  const [middle, scale] = [middleOf(extent), scaleAt(middleOf(extent))];
  const toMeters = (point: Point): Point => times(minus(point, middle), scale);
  const side = longerSideOf(extent) + (2 * SURROUNDINGS) / scale;
  const reach = boxAt(middle, { width: side, height: side });
  const land = features.filter(({ kind, tags }) => !isPlayed(kind) && kind !== 'course' && !isCoast(tags));
  const nearby = [...land, ...lawnsAmong(features, mapped)].filter(({ box }) => overlaps(box, reach));
  // An outline that the export cut would put the boundary in the wrong place.
  const grounds = mapped.grounds?.every(({ form }) => form === 'area') ? mapped.grounds : [];
  const coasts = features.filter(({ tags }) => isCoast(tags));

  const others = nearby.filter(
    ({ kind, box }) => kind === 'other' && overlaps(box, inset(extent, -BESIDE_GOLF / scale)),
  );
  if (others.length > 0) assume(describeOthers(others));
  const inMeters = [...mapped.golf, ...grounds, ...nearby, ...seaOf(coasts, reach)].map((each) =>
    movedFeature(each, toMeters),
  );
  const needsWork = (feature: Feature): boolean => isPartial(feature) && !isScenery(feature.kind);
  const golf = mapped.golf.map((feature) => toMeters(centerOfFeature(feature)));
  const box = { ...toMeters(reach), width: reach.width * scale, height: reach.height * scale };
  const whole = [
    ...inMeters.filter((each) => !needsWork(each)),
    ...completeAll(inMeters.filter(needsWork), golf, assume),
  ];
  const shown = whole.map((feature) => thinned(trimmedTo(box, feature))).filter(({ paths }) => paths.length > 0);
  const [tangled, sound] = partition(shown, isTangled);
  if (tangled.length > 0) assume(`Left out ${count(tangled.length, 'area')} whose outline crosses itself too often.`);
  return { features: sound, box };
}
