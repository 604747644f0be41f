/** A link that no one QR code can hold, dealt out over several. The phone that scans them puts it together again. */
import { concatenated } from '../file/bytes';
import { type Result, unwrap } from '../file/problem';
import { firstPayloadIn, HEAD_BYTES, type LinkPayload, linkOf, sealed, unsealed } from './envelope';

export interface LinkPart {
  /** This mark is the same in all parts of one link. */
  readonly whole: string;
  readonly index: number;
  readonly amount: number;
  readonly bytes: Uint8Array;
}

/** Each part starts with the head of the whole, its index and their amount, and whether its last byte is padding. */
export function partsOf(link: string, address: string, amount: number): string[] {
  const whole = sealed(unwrap(firstPayloadIn(link)));
  return Array.from({ length: amount }, (_, index) => {
    const share = whole.subarray(...[index, index + 1].map((end) => Math.floor((whole.length * end) / amount)));
    const label = Uint8Array.of(index, amount, Number(share.length % 3 === 0));
    return linkOf(address, { kind: 'part', bytes: concatenated([whole.subarray(0, HEAD_BYTES), label, share]) });
  });
}

export function partIn({ bytes }: LinkPayload): LinkPart {
  const [index, amount, padding] = bytes.subarray(HEAD_BYTES);
  const share = bytes.subarray(HEAD_BYTES + 3, bytes.length - padding);
  return { whole: `${bytes.subarray(0, HEAD_BYTES).join('-')}-${amount}`, index, amount, bytes: share };
}

/** Makes the whole from the bytes of all the parts, in order. */
export const joinParts = (parts: readonly Uint8Array[]): Result<LinkPayload> => unsealed(concatenated(parts));
