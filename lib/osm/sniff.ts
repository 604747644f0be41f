import { MEGABYTE } from '../file/limits';
import { decodeText } from '../file/text';

export const MAP_FILE_BYTES = 32 * MEGABYTE;

/** How much of a file `looksLikeMapData` needs. */
export const SNIFFED_BYTES = 2048;

export function looksLikeMapData(name: string, start: Uint8Array): boolean {
  const text = decodeText(start);
  return (
    /\.(osm|geojson)$/i.test(name) ||
    (text.ok && /<osm[\s>]|"(elements|features|osm3s)"\s*:|"Feature(Collection)?"/.test(text.value))
  );
}
