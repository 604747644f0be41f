import { MEGABYTE, tooLarge } from '../../core/file/limits';
import { decodeText } from '../../core/file/text';

export const MAP_FILE_BYTES = 32 * MEGABYTE;

export const MAP_TOO_LARGE = `${tooLarge(MAP_FILE_BYTES)} Export a smaller area.`;

/** How much of a file `looksLikeMapData` needs. */
export const TELLING_BYTES = 2048;

export function looksLikeMapData(name: string, start: Uint8Array): boolean {
  const text = decodeText(start);
  return (
    /\.(osm|geojson)$/i.test(name) ||
    (text.ok && /<osm[\s>]|"(elements|features|osm3s)"\s*:|"Feature(Collection)?"/.test(text.value))
  );
}
