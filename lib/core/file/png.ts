/** Reads and rewrites the chunks of a PNG file. */
import type { Size } from '../geometry/plane';
import { concatenated } from './bytes';

const SIGNATURE = '\x89PNG\r\n\x1a\n';

export const isPng = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;

interface Chunk {
  readonly name: string;
  /** The chunk's bytes, including its length, name and checksum. */
  readonly whole: Uint8Array;
}

/** Throws if the file has been cut off. */
function chunksOf(png: Uint8Array): Chunk[] {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; chunks.at(-1)?.name !== 'IEND'; at += view.getUint32(at) + 12) {
    const whole = png.subarray(at, at + view.getUint32(at) + 12);
    chunks.push({ name: String.fromCharCode(...whole.subarray(4, 8)), whole });
  }
  return chunks;
}

/** Joins the data of all chunks of one name. */
export const dataIn = (png: Uint8Array, name: string): Uint8Array =>
  concatenated(chunksOf(png).flatMap((chunk) => (chunk.name === name ? [chunk.whole.subarray(8, -4)] : [])));

export interface PngHeader extends Size {
  readonly depth: number;
  readonly colorType: number;
  readonly interlace: boolean;
}

const HEADER_BYTES = 13;

export function headerOf(png: Uint8Array): PngHeader {
  const header = dataIn(png, 'IHDR');
  if (header.length !== HEADER_BYTES) throw new Error('A PNG has one header.');
  const view = new DataView(header.buffer);
  const [depth, colorType] = header.subarray(8);
  return { width: view.getUint32(0), height: view.getUint32(4), depth, colorType, interlace: header[12] === 1 };
}

/** These chunks hold the pixels, and the few numbers that say how to show them. */
const NEEDED = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND', 'sRGB', 'gAMA', 'cHRM', 'sBIT'];

/** Removes all metadata. */
export const barePng = (png: Uint8Array): Uint8Array =>
  concatenated([
    png.subarray(0, SIGNATURE.length),
    ...chunksOf(png).flatMap(({ name, whole }) => (NEEDED.includes(name) ? [whole] : [])),
  ]);
