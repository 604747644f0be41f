/** Features are the things on a map that matter to golf, on a flat plane with y to the south. */

import { cached } from '../../core/cache';
import { oddlyWound } from '../../core/geometry/clipping';
import { gapToLine } from '../../core/geometry/lines';
import { inLoops } from '../../core/geometry/loops';
import {
  type Box,
  boxAround,
  gap,
  inBox,
  inset,
  longerSideOf,
  middleOf,
  overlaps,
  type Point,
  radians,
} from '../../core/geometry/plane';
import type { Loop } from '../../core/geometry/region';
import { clamp, nearest } from '../../core/numbers';
import { oneLine } from '../../core/words';
import { featureKindOf, isCoast, isLinear, type Kind } from './kinds';
import { isInDegrees, type RawFeature, type RawMap } from './read/raw-map';
import { bridged, isClosed, type MapLine } from './rings';

export interface Feature extends RawFeature {
  readonly kind: Kind;
  readonly name: string;
  readonly box: Box;
}

export interface FlatMap extends Omit<RawMap, 'features' | 'crs'> {
  readonly features: readonly Feature[];
  /** Returns the meters on the ground for each unit of the plane, near a point. */
  readonly scaleAt: (point: Point) => number;
}

const EARTH_RADIUS = 6_378_137;

/** Mercator's projection keeps shapes, and over one golf course its scale is all but constant. */
const mercator = ({ x, y }: Point): Point => ({
  x: EARTH_RADIUS * radians(x),
  y: EARTH_RADIUS * Math.asinh(Math.tan(radians(clamp(y, -89, 89)))),
});

export const withPaths = (feature: Omit<Feature, 'box' | 'paths'>, paths: readonly MapLine[]): Feature => ({
  ...feature,
  paths,
  box: boxAround(paths.length === 1 ? paths[0] : paths.flat()),
});

/** Only these may stretch far beyond an export, so that a straight line would not close them. */
export const isLand = (kind: Kind): boolean => kind === 'water' || kind === 'trees' || kind === 'sand';

/** Takes degrees, Web Mercator, or any other system in meters. */
export function flatten({ features, crs = '', ...rest }: RawMap): FlatMap {
  const isDegrees = features.every(({ tags, paths }) => isInDegrees(paths[0][0]) || !featureKindOf(tags));
  const isMercator = isDegrees || /3857|900913/.test(crs);
  const project = (point: Point): Point => {
    const { x, y } = isDegrees ? mercator(point) : point;
    return { x, y: -y };
  };
  const featureOf = ({ tags, form, paths }: RawFeature): Feature | [] => {
    const kind = featureKindOf(tags);
    if (!kind) return [];
    const isRing = form === 'line' && isClosed(paths[0]) && !isLinear(tags) && !isCoast(tags);
    const projected = paths.map((path) => path.map(project));
    return withPaths(
      { kind, tags, name: oneLine((tags.name ?? '').slice(0, 120)), form: isRing ? 'area' : form },
      form === 'cut' && !isLand(kind) ? bridged(projected) : projected,
    );
  };
  return {
    ...rest,
    features: features.flatMap(featureOf),
    scaleAt: ({ y }) => (isMercator ? 1 / Math.cosh(y / EARTH_RADIUS) : 1),
  };
}

/** Makes an area that no map has, from outlines that do not cross. */
export const madeArea = (kind: Kind, loops: readonly Loop[]): Feature =>
  withPaths(
    { kind, tags: {}, name: '', form: 'area' },
    loops.map((loop) => [...loop, loop[0]]),
  );

/** Returns an area's outlines so that they run clockwise, and the other way around its gaps. */
export const outlinesOf = cached(({ paths }: Feature): Loop[] => oddlyWound(paths));

export const isArea = ({ form }: Feature): boolean => form === 'area' || form === 'cut';

export const centerOfFeature = ({ box }: Feature): Point => middleOf(box);

export const spanOfFeature = ({ box }: Feature): number => longerSideOf(box);

export const movedFeature = (feature: Feature, move: (point: Point) => Point): Feature =>
  withPaths(
    feature,
    feature.paths.map((path) => path.map(move)),
  );

/** Tells whether a point lies in an area, or within `reach` of any feature. */
export function featureCovers(feature: Feature, point: Point, reach = 0): boolean {
  if (!inBox(inset(feature.box, -reach), point)) return false;
  if (isArea(feature) && inLoops(feature.paths, point)) return true;
  return reach > 0 && feature.paths.some((path) => gapToLine(path, point) <= reach);
}

export const ofKind = (features: readonly Feature[], kind: Kind): Feature[] =>
  features.filter((feature) => feature.kind === kind);

/** Returns the feature that a point lies on, or else the one whose middle is nearest and `within` reach. */
export const featureAt = (features: readonly Feature[], point: Point, within: number): Feature | null =>
  nearest(features, (each) => gap(centerOfFeature(each), point) * (featureCovers(each, point) ? 0.01 : 1), within);

/** A name such as "Hole 7" is only a number. */
export const isNamedByNumber = ({ name }: Feature): boolean => /^(hole|loch|trou|hål|rada|no\.?|#)?\s*\d+$/i.test(name);

/** Returns the holes that a feature says it belongs to. A shared tee or green names several. */
export function numbersOf(feature: Feature): number[] {
  const ref = feature.tags.ref ?? (isNamedByNumber(feature) ? feature.name : '');
  return (ref.slice(0, 60).match(/\d+/g) ?? []).map(Number).filter((number) => number >= 1 && number <= 999);
}

/** Drops the points that only matter outside a box. A coast may have many thousands. */
export function trimmedTo(box: Box, feature: Feature): Feature {
  const sidesPassed = ({ x, y }: Point): number =>
    Number(x < box.x) |
    (Number(x > box.x + box.width) << 1) |
    (Number(y < box.y) << 2) |
    (Number(y > box.y + box.height) << 3);
  const trimmed = (path: MapLine): MapLine => {
    let last = 0;
    return path.filter((point, index) => {
      const sides = sidesPassed(point);
      if (index < path.length - 1 && last & sides & sidesPassed(path[index + 1])) return false;
      last = sides;
      return true;
    });
  };
  return { ...feature, paths: feature.paths.filter((path) => overlaps(boxAround(path), box)).map(trimmed) };
}
