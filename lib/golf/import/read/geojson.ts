import { count } from '../../../core/words';
import { courseTagsOf, featureKindOf, isScenery, type Tags } from '../kinds';
import type { MapLine } from '../rings';
import { asList, asObject, type Geometry, type Json, pointAt, type RawMap, tagsFrom, unpackedTags } from './raw-map';

const MOST_NESTING = 2;

const pathOf = (positions: unknown): MapLine =>
  asList(positions).flatMap((each) => pointAt(asList(each)[0], asList(each)[1]) ?? []);

function partsOf(geometry: unknown, depth = 0): Geometry[] {
  const { type, coordinates, geometries } = asObject(geometry);
  if (type === 'GeometryCollection')
    return depth > MOST_NESTING ? [] : asList(geometries).flatMap((each) => partsOf(each, depth + 1));
  if (typeof type !== 'string') return [];
  return (type.startsWith('Multi') ? asList(coordinates) : [coordinates])
    .map(
      (item): Geometry =>
        type.endsWith('Polygon')
          ? { form: 'area', paths: asList(item).map(pathOf) }
          : { form: 'line', paths: [pathOf(type.endsWith('Point') ? [item] : item)] },
    )
    .filter(({ paths }) => paths.length > 0 && paths.every((path) => path.length > 0));
}

/** Overpass Turbo lists a feature's relations among its properties. */
const tagsFromRoutes = (relations: unknown): Tags =>
  asList(relations)
    .map((relation) => courseTagsOf(tagsFrom(Object.entries(asObject(asObject(relation).reltags)))))
    .find(Boolean) ?? {};

/** `listed` are the features of `json`. Their tags stand among the properties, under `tags`, or packed. */
export function readGeoJson(json: Json, listed: readonly unknown[]): RawMap {
  const things = listed.map(asObject).map(({ properties, geometry }) => {
    const own = asObject(properties);
    const tags = tagsFrom([
      ...Object.entries(tagsFromRoutes(own['@relations'] ?? own.relations)),
      ...Object.entries(own),
      ...Object.entries(asObject(own.tags)),
      ...unpackedTags(own.other_tags),
    ]);
    return { tags, parts: partsOf(geometry) };
  });
  const lost = things.filter(({ tags, parts }) => parts.length === 0 && !isScenery(featureKindOf(tags))).length;
  const crs = asObject(asObject(json.crs).properties).name;
  return {
    features: things.flatMap(({ tags, parts }) => parts.map((part) => ({ tags, ...part }))),
    crs: typeof crs === 'string' ? crs : undefined,
    remarks: lost > 0 ? [`Left out ${count(lost, 'shape')} without coordinates.`] : [],
  };
}
