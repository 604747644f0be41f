/** Predicts each byte of a text from those before it. Every number here is part of the link format. */
import { type BitCoder, TRAINER } from './bit-coder';
import { combine, folded, Predictor } from './predictor';

const LEARNING_RATE = 0.011;
const ORDERS = [1, 2, 3, 4, 5, 7, 12, 20];

/** No UTF-8 text has this byte. */
const END = 255;

const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57;
const isCapital = (byte: number): boolean => byte >= 65 && byte <= 90;
const isLetter = (byte: number): boolean => isCapital(byte & ~32) || byte > 127;

/** All capitals have one form, as have all digits, so that one hex's name teaches the form of the next. */
const formOf = (byte: number): number => (isDigit(byte) ? 48 : isCapital(byte) ? 65 : byte);

const COLON = 58;

function hashOfLast(values: readonly number[], amount: number, skipped = 0): number {
  let hash = 0;
  for (let back = 1; back <= amount; back++) hash = folded(hash, values[values.length - skipped - back] ?? 0);
  return hash;
}

export class TextModel {
  private readonly predictor = new Predictor(LEARNING_RATE);
  private bytes: number[] = [];
  private forms: number[] = [];
  private word = 0;
  private lastWord = 0;
  /** This is the word before the last colon, which in JSON names the value that follows. */
  private field = 0;

  /** It has read the `trainingText` already, so a short text gains from the start. */
  constructor(trainingText: string) {
    for (const byte of new TextEncoder().encode(trainingText)) this.codeByte(TRAINER, byte || END);
  }

  /** Returns null if the text that is read is longer than `mostBytes`. */
  code(coder: BitCoder, text: string, mostBytes: number): string | null {
    const given = new TextEncoder().encode(text);
    const start = this.bytes.length;
    for (let index = 0; index <= mostBytes; index++) {
      if (this.codeByte(coder, given[index] ?? END) === END)
        return new TextDecoder().decode(Uint8Array.from(this.bytes.slice(start, -1)));
    }
    return null;
  }

  /** Forgets what it has read, and goes on from where another model stands. That is far quicker than training anew. */
  resetTo(other: TextModel): this {
    this.predictor.resetTo(other.predictor);
    [this.bytes, this.forms] = [[...other.bytes], [...other.forms]];
    [this.word, this.lastWord, this.field] = [other.word, other.lastWord, other.field];
    return this;
  }

  private contexts(): number[] {
    const { bytes, forms, word, lastWord, field } = this;
    return [
      0,
      ...ORDERS.map((order) => hashOfLast(bytes, order)),
      hashOfLast(bytes, 2, 1),
      word,
      combine(word, field, hashOfLast(forms, 1)),
      combine(word, lastWord),
      combine(field, hashOfLast(forms, 1)),
      combine(field, hashOfLast(forms, 3)),
      hashOfLast(forms, 6),
    ];
  }

  private codeByte(coder: BitCoder, given: number): number {
    const contexts = this.contexts();
    const last = this.bytes.at(-1) ?? 0;
    const kind = isDigit(last) ? 3 : isCapital(last) ? 2 : Number(isLetter(last));
    let known = 1;
    for (let place = 7; place >= 0; place--)
      known = 2 * known + this.predictor.code(coder, kind, known, contexts, (given >> place) & 1);
    this.remember(known & 255);
    return known & 255;
  }

  private remember(byte: number): void {
    this.bytes.push(byte);
    const isMoreOfTheSame = (isDigit(byte) || isCapital(byte)) && formOf(byte) === this.forms.at(-1);
    if (!isMoreOfTheSame) this.forms.push(formOf(byte));
    if (byte === COLON) this.field = this.lastWord;
    if (isLetter(byte)) this.word = combine(this.word, byte | 32);
    else if (this.word !== 0) [this.lastWord, this.word] = [this.word, 0];
  }
}
