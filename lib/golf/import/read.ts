/** Reads OpenStreetMap data, in whichever form people get it, as GeoJSON features. */
import osm2geojson from 'osm2geojson-lite';

import { accept, type Result, refuse } from '../../core/file/problem';
import { decodeText, type FileContent } from '../../core/file/text';
import { messageOf, oneLine } from '../../core/words';
import { MAP_FILE_BYTES, MAP_TOO_LARGE } from './detect';

export interface RawFeature {
  readonly tags: Readonly<Record<string, string>>;
  /** Not checked yet. */
  readonly geometry: unknown;
}

export interface RawMap {
  readonly features: readonly RawFeature[];
  /** The name of the coordinate system, if the file gives one. */
  readonly crs: string;
}

type Json = Record<string, unknown>;

const asObject = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

const CONVERSION = { completeFeature: true, renderTagged: true, excludeWay: false };

/** Tags stand among the properties, or under `tags`, or, from QGIS, in one string of `"key"=>"value"` pairs. */
function tagsOf(properties: Json): Record<string, string> {
  const packed = [...String(properties.other_tags ?? '').matchAll(/"([^"]{1,60})"=>"([^"]{0,255})"/g)].map(
    ([, key, value]) => [key, value],
  );
  const entries = [...Object.entries(properties), ...Object.entries(asObject(properties.tags)), ...packed];
  return Object.fromEntries(
    entries.flatMap(([key, value]) =>
      typeof value === 'string' || typeof value === 'number' ? [[String(key).toLowerCase(), String(value).trim()]] : [],
    ),
  );
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The XML library leaves these in tag values. */
const withoutEntities = (text: string): string =>
  text.replace(/&(?:#x([\da-f]{1,5})|#(\d{1,6})|(amp|lt|gt|quot|apos));/gi, (_, hex, decimal, name) =>
    name ? ENTITIES[name.toLowerCase()] : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );

function convert(text: string): Result<Json> {
  if (text === '') return refuse('The file is empty.');
  if (text.startsWith('<')) {
    if (!/<osm[\s>]/.test(text))
      return refuse('This is XML, but not OpenStreetMap’s. Export the area as an .osm file or as GeoJSON.');
    if (!text.includes('</osm>')) return refuse('The file ends too early. The download may have been cut off.');
    return accept(asObject(osm2geojson(text, CONVERSION)));
  }
  if (!text.startsWith('{'))
    return refuse(
      'This is not map data that Hexlinks reads: .osm XML, Overpass JSON or GeoJSON. Unpack a compressed or .pbf file first.',
    );
  const json = asObject(JSON.parse(text));
  return accept(Array.isArray(json.elements) ? asObject(osm2geojson(json, CONVERSION)) : json);
}

export function readMap(content: FileContent): Result<RawMap> {
  const decoded = decodeText(content, MAP_FILE_BYTES);
  if (!decoded.ok) return refuse(MAP_TOO_LARGE);
  const text = decoded.value.trimStart();
  let converted: Result<Json>;
  try {
    converted = convert(text);
  } catch (error) {
    return refuse(`The map data is damaged or cut off (${oneLine(messageOf(error)).slice(0, 100)}).`);
  }
  if (!converted.ok) return converted;
  const json = converted.value;
  const listed = json.type === 'Feature' ? [json] : json.features;
  if (!Array.isArray(listed)) return refuse('This is JSON, but neither GeoJSON nor an answer from Overpass.');
  const features = listed.map(asObject).map(({ properties, geometry }) => {
    const tags = tagsOf(asObject(properties));
    return { geometry, tags: text.startsWith('<') && tags.name ? { ...tags, name: withoutEntities(tags.name) } : tags };
  });
  const crs = asObject(asObject(json.crs).properties).name;
  return accept({ features, crs: typeof crs === 'string' ? crs : '' }, decoded.warnings);
}
