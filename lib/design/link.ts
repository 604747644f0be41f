/** A design inside the fragment of a link, which browsers never send to a server. */
import { Unzlib, zlibSync } from 'fflate';
import { fromBase64, toBase64 } from '../core/file/base64';
import { LIMITS, tooLarge } from '../core/file/limits';
import { accept, type Result, refuse } from '../core/file/problem';
import { formatNumber } from '../core/words';
import { type Design, parseDesign, writeDesign } from './design';

export const SHARE_PATH = '/open';

/** Browsers take longer addresses, but little else does. */
const LONGEST_FRAGMENT = 60_000;

const LINK_VERSION = 1;

/** Deflate grows a thousandfold at most, so small bites keep a crafted link from filling the memory. */
const BITE = 1024;

const DAMAGED = 'This link is damaged. Ask for it again, or for the file.';

const toBase64Url = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string): Uint8Array => fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));

/** The link is `ORIGIN/open#VERSION.LENGTH.DATA`. The length tells a cut-off link from a damaged one. */
export function shareLink(design: Design, origin: string): Result<string> {
  const compact = JSON.stringify(JSON.parse(writeDesign(design)));
  const data = toBase64Url(zlibSync(new TextEncoder().encode(compact), { level: 9 }));
  if (data.length > LONGEST_FRAGMENT) {
    return refuse(
      `This design is too large for a link: it needs ${formatNumber(data.length)} characters, and the limit is ${formatNumber(LONGEST_FRAGMENT)}. Send the file instead.`,
    );
  }
  return accept(`${origin.replace(/\/+$/, '')}${SHARE_PATH}#${LINK_VERSION}.${data.length}.${data}`);
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 65_536 + low;
}

function inflate(packed: Uint8Array): Result<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflater = new Unzlib((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let start = 0; start < packed.length; start += BITE) {
    inflater.push(packed.subarray(start, start + BITE), start + BITE >= packed.length);
    if (length > LIMITS.fileBytes) return refuse(tooLarge());
  }
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  // fflate does not check the sum itself.
  return adler32(bytes) === new DataView(packed.buffer).getUint32(packed.length - 4) ? accept(bytes) : refuse(DAMAGED);
}

/** Reads a whole link or just its fragment, also if an email has wrapped it or it stands in a sentence. */
export function parseShareLink(link: string): Result<Design> {
  const unwrapped = link.replace(/\s|%20|%0[AD]/gi, '');
  const [, version, stated, data] = /(?:^|#)(\d+)\.(\d+)\.([\w-]*)/.exec(unwrapped) ?? [];
  if (version === undefined)
    return refuse('This link holds no design. It may have been cut off: copy all of it, up to its last character.');
  if (Number(version) > LINK_VERSION) return refuse('This link is from a newer Hexlinks. Please update.');
  const length = Number(stated);
  if (length > LONGEST_FRAGMENT)
    return refuse(
      `This link is longer than the limit of ${formatNumber(LONGEST_FRAGMENT)} characters. Ask for the file instead.`,
    );
  if (data.length < length) {
    return refuse(
      `This link was cut off: ${formatNumber(length - data.length)} of its characters are missing. Copy all of it, or ask for the file.`,
    );
  }
  try {
    const bytes = inflate(fromBase64Url(data.slice(0, length)));
    return bytes.ok ? parseDesign(bytes.value) : bytes;
  } catch {
    return refuse(DAMAGED);
  }
}
