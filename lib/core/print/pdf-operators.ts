const [SPACE, NEW_LINE, MINUS, POINT, ZERO] = [...' \n-.0'].map((character) => character.charCodeAt(0));

/** No finite number that is written takes more bytes. */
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
    let rest = Math.round(value * steps);
    if (!Number.isSafeInteger(rest)) throw new RangeError(`A PDF cannot hold the number ${value}.`);
    this.makeRoom(LONGEST_NUMBER);
    const { buffer } = this;
    let { length } = this;
    if (rest < 0) buffer[length++] = MINUS;
    rest = Math.abs(rest);
    let place = steps;
    while (place * 10 <= rest) place *= 10;
    for (; place >= steps || rest > 0; place /= 10) {
      if (place * 10 === steps) buffer[length++] = POINT;
      const digit = Math.floor(rest / place);
      buffer[length++] = ZERO + digit;
      rest -= digit * place;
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
