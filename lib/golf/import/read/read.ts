/** Reads a map, in whichever form people get it. */

import { bareText } from '../../../core/file/bare-text';
import { parseJson } from '../../../core/file/json-reader';
import { kindOf } from '../../../core/file/kind';
import { exceeds, IMPORT_FILE_BYTES } from '../../../core/file/limits';
import { Refusal, unwrap } from '../../../core/file/problem';
import { decodeText, type FileContent } from '../../../core/file/text';
import { unzip } from '../../../core/file/zip';
import { MAP_TOO_LARGE } from '../limits';
import { readGeoJson } from './geojson';
import { parseKml } from './kml';
import { readOsmXml } from './osm-xml';
import { readOverpassJson } from './overpass-json';
import { asObject, type Json, type RawMap } from './raw-map';
import { readTracing } from './tracing';

const FORMATS = '.osm XML, Overpass JSON, GeoJSON, KML or KMZ';

/** The built-in parser is several times faster. The other one forgives slips, and knows the line of a mistake. */
function jsonOf(text: string): Json {
  try {
    return asObject(JSON.parse(text));
  } catch {
    const parsed = parseJson(text);
    if (parsed.ok) return asObject(parsed.value);
    const [{ line, message }] = parsed.problems;
    throw new Refusal(`The map data is damaged or cut off at line ${line}. ${message}`);
  }
}

function readJson(json: Json): RawMap {
  if (Array.isArray(json.elements)) return readOverpassJson(json);
  const listed = json.type === 'Feature' ? [json] : json.features;
  if (Array.isArray(listed)) return readGeoJson(json, listed);
  throw new Refusal('This is JSON, but neither GeoJSON nor an answer from Overpass.');
}

/** macOS adds a hidden twin of every file. */
const isKml = (path: string): boolean => /\.kml$/i.test(path) && !/(^|\/)\._/.test(path);

function kmlFilesIn(zip: Uint8Array): Uint8Array[] {
  const files = Object.values(unwrap(unzip(zip, isKml, IMPORT_FILE_BYTES)));
  if (files.length === 0) throw new Refusal('This packed file has no KML in it. Unpack it, and choose the map inside.');
  return files;
}

function readByKind(content: FileContent, textOf: (file: FileContent) => string): RawMap {
  const kind = kindOf(content);
  if (kind === 'zip' && typeof content !== 'string') return readTracing(kmlFilesIn(content).map(textOf).map(parseKml));
  if (kind === 'osm') return readOsmXml(textOf(content));
  if (kind === 'kml') return readTracing([parseKml(textOf(content))]);
  if (kind === 'mapJson' || kind === 'json') return readJson(jsonOf(textOf(content)));
  if (kind === 'markup' || kind === 'svg')
    throw new Refusal(`This is XML, but not OpenStreetMap’s or Google Earth’s. Hexlinks reads ${FORMATS}.`);
  const text = decodeText(content, IMPORT_FILE_BYTES);
  if (text.ok && text.value.trim() === '') throw new Refusal('The file is empty.');
  throw new Refusal(`This is not map data that Hexlinks reads: ${FORMATS}. Unpack a compressed or .pbf file first.`);
}

/** Throws a `Refusal` if it cannot. */
export function readMap(content: FileContent): RawMap {
  if (exceeds(content, IMPORT_FILE_BYTES)) throw new Refusal(MAP_TOO_LARGE);
  const warnings = new Set<string>();
  const map = readByKind(content, (file) => {
    const decoded = decodeText(file, IMPORT_FILE_BYTES);
    for (const { message } of decoded.ok ? decoded.warnings : []) warnings.add(message);
    return bareText(unwrap(decoded));
  });
  return { ...map, remarks: [...warnings, ...map.remarks] };
}
