/**
 * What every link has around its content: `ADDRESS/open#VERSION.LENGTH.DATA`. Browsers never send the fragment to a
 * server, and its length tells a cut-off link from a damaged one.
 */
import { hash } from '../dice/random';
import { fromBase64, toBase64 } from '../file/base64';
import { concatenated } from '../file/bytes';
import { accept, type Result, refuse } from '../file/problem';
import { formatNumber } from '../words';
import { SHARE_PATH } from './share-path';

/** Browsers take longer addresses, but little else does. */
export const LONGEST_DATA = 60_000;

/** Version 3 differs from 2 only by the standings. Other links say 2, so that every Hexlinks that can read them does. */
const LATEST_VERSION = 3;

const DAMAGED = 'This link is damaged. Ask for it again.';

/** The link format numbers the kinds in this order. */
const KINDS = ['design', 'invitation', 'result', 'part', 'standings'] as const;

export interface LinkPayload {
  /** All that version 1 holds is a `zipped` design, which has a checksum of its own. */
  readonly kind: (typeof KINDS)[number] | 'zipped';
  readonly bytes: Uint8Array;
}

/** The head holds the last two bits of the kind's number, and then a checksum, which tells apart the kinds that share those. */
export const HEAD_BYTES = 3;

function headOf(kind: number, bytes: Uint8Array): Uint8Array {
  const sum = hash(`${kind}${toBase64(bytes)}`);
  return Uint8Array.of((kind << 6) | (sum >>> 26), sum >>> 18, (sum >>> 10) ^ sum);
}

/** Gives a payload as bytes. Their number is never a multiple of 3, so no link ends in - or _, which chat programs drop. */
export function sealed({ kind, bytes }: LinkPayload): Uint8Array {
  const padded = bytes.length % 3 === 0 ? concatenated([bytes, Uint8Array.of(0)]) : bytes;
  return concatenated([headOf((KINDS as readonly string[]).indexOf(kind), padded), padded]);
}

export function unsealed(data: Uint8Array): Result<LinkPayload> {
  const bytes = data.subarray(HEAD_BYTES);
  const hasItsHead = (number: number): boolean => headOf(number, bytes).every((byte, index) => byte === data[index]);
  const kind = KINDS.find((_, number) => number % 4 === data[0] >> 6 && hasItsHead(number));
  return kind ? accept({ kind, bytes }) : refuse(DAMAGED);
}

export const dataOf = (payload: LinkPayload): string =>
  toBase64(sealed(payload)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

export const linkTo = (address: string, data: string, version = 2): string =>
  `${address.replace(/\/+$/, '')}${SHARE_PATH}#${version}.${data.length}.${data}`;

export const linkOf = (address: string, payload: LinkPayload): string =>
  linkTo(address, dataOf(payload), payload.kind === 'standings' ? 3 : 2);

function opened(version: number, length: number, data: string): Result<LinkPayload> {
  if (version > LATEST_VERSION) return refuse('This link is from a newer Hexlinks. Please update.');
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
    return version > 1 ? unsealed(bytes) : accept({ kind: 'zipped', bytes });
  } catch {
    return refuse(DAMAGED);
  }
}

/** Without a # in front, numbers with dots are a date or the like, unless they are all the text and end in data. */
const FRAGMENT = /(?:#|%23|^(?=\d+\.\d+\.[\w-]{8,}\W?$))([1-9]\d?)\.([1-9]\d+)\.([\w-]*)/g;

/** Returns every link in a text, whole or just its fragment, also if an email has wrapped and quoted it or a chat has escaped it. */
export const payloadsIn = (text: string): Result<LinkPayload>[] =>
  [...text.replace(/^[ \t>]+|\s|%20|%0[AD]|\\|\p{Cf}/gimu, '').matchAll(FRAGMENT)].map(([, version, length, data]) =>
    opened(Number(version), Number(length), data),
  );

/** Returns the first that is sound, if any is. */
export function firstPayloadIn(text: string): Result<LinkPayload> {
  const payloads = payloadsIn(text);
  return (
    payloads.find(({ ok }) => ok) ??
    payloads[0] ??
    refuse('This link holds no design. It may have been cut off: copy all of it, up to its last character.')
  );
}

/** Runs a reader that throws at bytes which no Hexlinks wrote. */
export function unlessDamaged<T>(read: () => Result<T>): Result<T> {
  try {
    return read();
  } catch {
    return refuse(DAMAGED);
  }
}
