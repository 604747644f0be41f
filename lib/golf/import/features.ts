/** The things on a map that matter to golf, in meters on a flat plane with y to the south. */

import { gapToLine } from '../../core/geometry/lines';
import { type Box, boxAround, inBox, inPolygon, inset, middleOf, type Point, radians } from '../../core/geometry/plane';
import { oneLine } from '../../core/words';
import type { RawFeature, RawMap } from './read';

export type Kind =
  'course' | 'clubhouse' | 'hole' | 'tee' | 'fairway' | 'green' | 'pin' | 'sand' | 'rough' | 'water' | 'trees';

export interface Feature {
  readonly kind: Kind;
  readonly name: string;
  readonly tags: RawFeature['tags'];
  /** A line, or a single point; or an area's outline followed by the outlines of the holes in it. */
  readonly paths: readonly (readonly Point[])[];
  readonly isArea: boolean;
  readonly box: Box;
}

const GOLF_KINDS: ReadonlyMap<string, Kind> = new Map([
  ...(['hole', 'tee', 'fairway', 'green', 'pin', 'rough', 'clubhouse'] as const).map((kind) => [kind, kind] as const),
  ['bunker', 'sand'],
  ['water_hazard', 'water'],
  ['lateral_water_hazard', 'water'],
]);

const OTHER_KINDS: readonly (readonly [key: string, values: RegExp, Kind])[] = [
  ['leisure', /^golf_course$/, 'course'],
  ['natural', /^water$/, 'water'],
  ['landuse', /^(reservoir|basin)$/, 'water'],
  ['waterway', /^(stream|river|ditch|canal|drain|riverbank)$/, 'water'],
  ['natural', /^(wood|tree|tree_row|scrub)$/, 'trees'],
  ['landuse', /^forest$/, 'trees'],
  ['natural', /^(sand|beach)$/, 'sand'],
];

function kindOf(tags: RawFeature['tags']): Kind | undefined {
  // A stream in a pipe is no hazard.
  if (tags.tunnel && tags.tunnel !== 'no') return undefined;
  return (
    GOLF_KINDS.get(tags.golf?.toLowerCase()) ?? OTHER_KINDS.find(([key, values]) => values.test(tags[key] ?? ''))?.[2]
  );
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const pathOf = (positions: unknown): Point[] =>
  listOf(positions)
    .map((position) => listOf(position).map((value) => (typeof value === 'string' ? Number.parseFloat(value) : value)))
    .flatMap(([x, y]) =>
      typeof x === 'number' && typeof y === 'number' && Math.abs(x) + Math.abs(y) < 1e8 ? { x, y } : [],
    );

interface Part {
  readonly paths: Point[][];
  readonly isArea: boolean;
}

function partsOf(geometry: unknown, depth = 0): Part[] {
  const { type, coordinates, geometries } = (geometry ?? {}) as Record<string, unknown>;
  if (type === 'GeometryCollection')
    return depth > 2 ? [] : listOf(geometries).flatMap((each) => partsOf(each, depth + 1));
  if (typeof type !== 'string') return [];
  const items = type.startsWith('Multi') ? listOf(coordinates) : [coordinates];
  return items
    .map((item) =>
      type.endsWith('Polygon')
        ? { paths: listOf(item).map(pathOf), isArea: true }
        : { paths: [pathOf(type.endsWith('Point') ? [item] : item)], isArea: false },
    )
    .filter(({ paths }) => paths.length > 0 && paths.every((path) => path.length > 0));
}

const EARTH_RADIUS = 6_378_137;

/** Mercator's projection keeps shapes, and over one golf course its scale is all but constant. */
const mercator = ({ x, y }: Point): Point => ({
  x: EARTH_RADIUS * radians(x),
  y: EARTH_RADIUS * Math.asinh(Math.tan(radians(Math.max(-89, Math.min(89, y))))),
});

export interface FlatMap {
  readonly features: readonly Feature[];
  /** Meters on the ground for each unit of the plane, near a point. */
  readonly scaleAt: (point: Point) => number;
}

const isClosed = (path: readonly Point[]): boolean =>
  path.length > 3 && path[0].x === path[path.length - 1].x && path[0].y === path[path.length - 1].y;

const featureFrom = (base: Omit<Feature, 'box'>): Feature => ({ ...base, box: boxAround(base.paths[0]) });

/** Takes degrees, Web Mercator, or any other system in meters. */
export function flatten({ features, crs }: RawMap): FlatMap {
  const parts = features.flatMap(({ tags, geometry }) => {
    const kind = kindOf(tags);
    return kind ? partsOf(geometry).map((part) => ({ kind, tags, ...part })) : [];
  });
  const isDegrees = parts.every(({ paths: [[{ x, y }]] }) => Math.abs(x) <= 180 && Math.abs(y) <= 90);
  const isMercator = isDegrees || /3857|900913/.test(crs);
  const project = (point: Point): Point => {
    const { x, y } = isDegrees ? mercator(point) : point;
    return { x, y: -y };
  };
  return {
    features: parts.map(({ kind, tags, paths, isArea }) =>
      featureFrom({
        kind,
        tags,
        name: oneLine((tags.name ?? '').slice(0, 120)),
        paths: paths.map((path) => path.map(project)),
        // Some exports give an area as a closed line.
        isArea: isArea || (isClosed(paths[0]) && kind !== 'hole' && !tags.waterway && tags.natural !== 'tree_row'),
      }),
    ),
    scaleAt: ({ y }) => (isMercator ? 1 / Math.cosh(y / EARTH_RADIUS) : 1),
  };
}

export const centerOfFeature = ({ box }: Feature): Point => middleOf(box);

export const movedFeature = (feature: Feature, move: (point: Point) => Point): Feature =>
  featureFrom({ ...feature, paths: feature.paths.map((path) => path.map(move)) });

/** Whether a point lies in an area, or within `reach` of any feature. */
export function covers({ box, paths, isArea }: Feature, point: Point, reach = 0): boolean {
  if (!inBox(inset(box, -reach), point)) return false;
  if (isArea && paths.filter((path) => inPolygon(path, point)).length % 2 === 1) return true;
  return reach > 0 && paths.some((path) => gapToLine(path, point) <= reach);
}

export const ofKind = (features: readonly Feature[], kind: Kind): Feature[] =>
  features.filter((feature) => feature.kind === kind);
