import { Unzlib } from 'fflate';
import { concatenated } from './bytes';

/** Deflate grows a thousandfold at most, so small chunks keep crafted data from filling the memory. */
const CHUNK_BYTES = 1024;

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 65_536 + low;
}

/** Unpacks zlib data. Returns null if the result is longer than the limit, and throws if the data is damaged. */
export function inflate(packed: Uint8Array, limitBytes: number): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflater = new Unzlib((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
    inflater.push(packed.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= packed.length);
    if (length > limitBytes) return null;
  }
  const bytes = concatenated(parts);
  // fflate does not check the sum itself.
  if (adler32(bytes) !== new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4))
    throw new Error('The checksum is wrong.');
  return bytes;
}
