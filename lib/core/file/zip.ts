import { Unzip, UnzipInflate } from 'fflate';
import { concatenated } from './bytes';
import { MEGABYTE } from './limits';
import { accept, type Result, refuse } from './problem';

/** The sizes that a zip states cannot be trusted, so it is unpacked in chunks that cannot grow past a few megabytes. */
const CHUNK_BYTES = 8192;

/** Returns the wanted files of a zip by their paths. The others stay packed. */
export function unzip(
  zip: Uint8Array,
  isWanted: (path: string) => boolean,
  limitBytes: number,
): Result<Record<string, Uint8Array>> {
  const files: [string, Uint8Array][] = [];
  let [started, length] = [0, 0];
  const unzipper = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const parts: Uint8Array[] = [];
    file.ondata = (error, part, isLast) => {
      if (error) throw error;
      length += part.length;
      parts.push(part);
      if (isLast) files.push([file.name, concatenated(parts)]);
    };
    started++;
    file.start();
  });
  unzipper.register(UnzipInflate);
  let isDamaged = false;
  try {
    for (let start = 0; start < zip.length && length <= limitBytes; start += CHUNK_BYTES)
      unzipper.push(zip.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= zip.length);
  } catch {
    isDamaged = true;
  }
  if (length > limitBytes) return refuse(`Unpacked, the file is larger than the limit of ${limitBytes / MEGABYTE} MB.`);
  if (isDamaged || files.length < started) return refuse('The packed file is damaged or cut off. Save it again.');
  return accept(Object.fromEntries(files));
}
