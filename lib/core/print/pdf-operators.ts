const [SPACE, NEW_LINE, MINUS, POINT, ZERO] = [...' \n-.0'].map((character) => character.charCodeAt(0));

/** This is about the largest whole number of the format. */
const LARGEST_NUMBER = 2e9;

/** No number takes more bytes. */
const LONGEST_NUMBER = 32;

/** The content of a PDF stream. A map has some hundred thousand numbers, so they go straight into bytes. */
export class Operators {
  private buffer = new Uint8Array(1024);
  private length = 0;

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Writes an operand, rounded to a whole number of `steps`, which is a power of ten. */
  number(value: number, steps = 10_000): this {
    const rounded = Math.round(value * steps);
    if (!(Math.abs(value) < LARGEST_NUMBER)) throw new RangeError(`A PDF cannot hold the number ${value}.`);
    this.makeRoom(LONGEST_NUMBER);
    const { buffer } = this;
    let { length } = this;
    if (rounded < 0) buffer[length++] = MINUS;
    const whole = (Math.abs(rounded) / steps) | 0;
    let place = 1;
    while (place * 10 <= whole) place *= 10;
    for (; place > 0; place = (place / 10) | 0) buffer[length++] = ZERO + (((whole / place) | 0) % 10);
    let fraction = (Math.abs(rounded) - whole * steps) | 0;
    if (fraction > 0) buffer[length++] = POINT;
    while (fraction > 0) {
      const digit = ((fraction * 10) / steps) | 0;
      buffer[length++] = ZERO + digit;
      fraction = fraction * 10 - digit * steps;
    }
    buffer[length++] = SPACE;
    this.length = length;
    return this;
  }

  numbers(values: readonly number[], steps?: number): this {
    for (const value of values) this.number(value, steps);
    return this;
  }

  /** The text has to be ASCII. */
  text(text: string): this {
    this.makeRoom(text.length + 1);
    for (let index = 0; index < text.length; index++) this.buffer[this.length++] = text.charCodeAt(index);
    return this;
  }

  /** Writes text that ends in an operator. */
  operator(text: string): this {
    this.text(text);
    this.buffer[this.length++] = NEW_LINE;
    return this;
  }

  toString(): string {
    return new TextDecoder().decode(this.bytes);
  }

  private makeRoom(bytes: number): void {
    if (this.length + bytes <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + bytes));
    larger.set(this.bytes);
    this.buffer = larger;
  }
}
