/** Binary arithmetic coding: a bit takes the less room, the likelier it was said to be. */

/** Chances are whole numbers above 0 and below this. */
export const CERTAIN = 65_536;

/** Both directions look alike, so that a model is written once. */
export interface BitCoder {
  /** An encoder writes `bit` and returns it. A decoder ignores it, and returns the bit that it reads. */
  code(chanceOfOne: number, bit: number): number;
}

const TOP_BYTE = 2 ** 24;

abstract class Interval implements BitCoder {
  protected low = 0;
  protected high = 2 ** 32 - 1;

  code(chanceOfOne: number, given: number): number {
    const split = this.low + Math.floor(((this.high - this.low) * chanceOfOne) / CERTAIN);
    const bit = this.choose(split, given);
    if (bit) this.high = split;
    else this.low = split + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      this.passByte(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 255) >>> 0;
    }
    return bit;
  }

  protected abstract choose(split: number, given: number): number;

  /** The first byte of both ends is settled. */
  protected abstract passByte(byte: number): void;
}

export class Encoder extends Interval {
  private readonly bytes: number[] = [];

  protected choose(_split: number, given: number): number {
    return given;
  }

  protected passByte(byte: number): void {
    this.bytes.push(byte);
  }

  /** One more byte lies inside the interval, as the decoder reads zeros after the end. */
  finish(): Uint8Array {
    return Uint8Array.from([...this.bytes, Math.ceil(this.low / TOP_BYTE)]);
  }
}

export class Decoder extends Interval {
  private window = 0;
  private next = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
    while (this.next < 4) this.passByte();
  }

  protected choose(split: number): number {
    return Number(this.window <= split);
  }

  protected passByte(): void {
    this.window = ((this.window << 8) | (this.bytes[this.next++] ?? 0)) >>> 0;
  }
}

/** Writes nothing, for a model that only has to learn. */
export const TRAINER: BitCoder = { code: (_chanceOfOne, bit) => bit };

/** Codes a whole number from 0, in about twice as many bits as it has. */
export function codeCount(coder: BitCoder, count: number): number {
  const even = (bit: number): number => coder.code(CERTAIN / 2, bit);
  let digits = 0;
  while (digits < 30 && even(Number((count + 1) >> (digits + 1) > 0))) digits++;
  let value = 1;
  while (digits-- > 0) value = 2 * value + even(((count + 1) >> digits) & 1);
  return value - 1;
}
