/// <reference path="./pngjs.d.ts" />
import { dataToBitMap } from 'pngjs/lib/bitmapper.js';
import { process as unfilter } from 'pngjs/lib/filter-parse-sync.js';
import normalize from 'pngjs/lib/format-normaliser.js';
import { dataIn, headerOf } from '../file/png';
import { chunks } from '../lists';

/** A pixel has this many channels, by the PNG's color type. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Returns red, green, blue and alpha for each pixel of any PNG. `rows` is its image data, inflated. */
export function pixelsOf(png: Uint8Array, rows: Uint8Array): Uint8Array {
  const header = headerOf(png);
  const transparency = [...dataIn(png, 'tRNS')];
  const format = {
    ...header,
    bpp: CHANNELS[header.colorType],
    palette: chunks([...dataIn(png, 'PLTE')], 3).map((color, index) => [...color, transparency[index] ?? 255]),
    transColor: transparency.length > 0 && chunks(transparency, 2).map(([high, low]) => 256 * high + low),
  };
  return normalize(dataToBitMap(unfilter(rows, format), format), format);
}
