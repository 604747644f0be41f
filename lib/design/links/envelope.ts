/**
 * What every link has around its content: `ADDRESS/open#VERSION.LENGTH.DATA`. Browsers never send the fragment to a
 * server, and its length tells a cut-off link from a damaged one.
 */
import { hash } from '../../core/dice/random';
import { fromBase64, toBase64 } from '../../core/file/base64';
import { concatenated } from '../../core/file/bytes';
import { accept, type Result, refuse } from '../../core/file/problem';
import { formatNumber } from '../../core/words';
import { SHARE_PATH } from './share-path';

/** Browsers take longer addresses, but little else does. */
export const LONGEST_DATA = 60_000;

const VERSION = 2;

const DAMAGED = 'This link is damaged. Ask for it again.';

/** As the link format numbers them. */
const KINDS = ['design', 'invitation', 'result', 'part'] as const;

export interface Parcel {
  /** All that version 1 holds is a `zipped` design, which has a checksum of its own. */
  readonly kind: (typeof KINDS)[number] | 'zipped';
  readonly bytes: Uint8Array;
}

/** Two bits for the kind, and the rest a checksum. */
export const HEAD_BYTES = 3;

function headOf(kind: number, bytes: Uint8Array): Uint8Array {
  const sum = hash(`${kind}${toBase64(bytes)}`);
  return Uint8Array.of((kind << 6) | (sum >>> 26), sum >>> 18, (sum >>> 10) ^ sum);
}

/** A parcel as bytes. Their number is never a multiple of 3, so no link ends in - or _, which chat programs drop. */
export function sealed({ kind, bytes }: Parcel): Uint8Array {
  const padded = bytes.length % 3 === 0 ? concatenated([bytes, Uint8Array.of(0)]) : bytes;
  return concatenated([headOf((KINDS as readonly string[]).indexOf(kind), padded), padded]);
}

export function unsealed(data: Uint8Array): Result<Parcel> {
  const [kind, bytes] = [data[0] >> 6, data.subarray(HEAD_BYTES)];
  return headOf(kind, bytes).every((byte, index) => byte === data[index])
    ? accept({ kind: KINDS[kind], bytes })
    : refuse(DAMAGED);
}

export const dataOf = (parcel: Parcel): string =>
  toBase64(sealed(parcel)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

export const linkTo = (address: string, data: string): string =>
  `${address.replace(/\/+$/, '')}${SHARE_PATH}#${VERSION}.${data.length}.${data}`;

function opened(version: number, length: number, data: string): Result<Parcel> {
  if (version > VERSION) return refuse('This link is from a newer Hexlinks. Please update.');
  if (length > LONGEST_DATA)
    return refuse(
      `This link is longer than the limit of ${formatNumber(LONGEST_DATA)} characters. Ask for the file instead.`,
    );
  if (data.length < length) {
    return refuse(
      `This link was cut off: ${formatNumber(length - data.length)} of its characters are missing. Copy all of it, or ask for it again.`,
    );
  }
  try {
    const bytes = fromBase64(data.slice(0, length).replaceAll('-', '+').replaceAll('_', '/'));
    return version === VERSION ? unsealed(bytes) : accept({ kind: 'zipped', bytes });
  } catch {
    return refuse(DAMAGED);
  }
}

/** Every link in a text, whole or just its fragment, also if an email has wrapped and quoted it or a chat has escaped it. */
export const parcelsIn = (text: string): Result<Parcel>[] =>
  [...text.replace(/^[ \t>]+|\s|%20|%0[AD]|\\|\p{Cf}/gimu, '').matchAll(/(?:^|#|%23)(\d+)\.(\d+)\.([\w-]*)/g)].map(
    ([, version, length, data]) => opened(Number(version), Number(length), data),
  );

export const firstParcelIn = (text: string): Result<Parcel> =>
  parcelsIn(text)[0] ??
  refuse('This link holds no design. It may have been cut off: copy all of it, up to its last character.');

/** Runs a reader that throws at bytes which no Hexlinks wrote. */
export function unlessDamaged<T>(read: () => Result<T>): Result<T> {
  try {
    return read();
  } catch {
    return refuse(DAMAGED);
  }
}
