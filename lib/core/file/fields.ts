/** These pieces of a schema take values as people type them, and explain a wrong one in plain words. */
import * as z from 'zod';
import { formatNumber, quote } from '../words';

// Without this zod probes for `eval`, which the app's content security policy forbids.
z.config({ jitless: true });

type Wording = { error: (issue: { input?: unknown }) => string };

export const shouldBe = (expected: string): Wording => ({
  error: ({ input }) =>
    input === undefined
      ? `This is missing. It should be ${expected}.`
      : `This should be ${expected}, not ${quote(input)}.`,
});

/** Null and blank mean the same as leaving the field out. */
export const optional = <T extends z.ZodType>(schema: T): z.ZodOptional<z.ZodType<z.output<T> | undefined>> =>
  z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional()).optional();

export const text = (expected = 'text in double quotes'): z.ZodType<string> =>
  z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string(shouldBe(expected)));

export const isLines = (value: unknown): value is string | string[] =>
  [value].flat().every((line) => typeof line === 'string');

/** Accepts text, or a list that has one line in each item. */
export const lines = (expected?: string): z.ZodType<string> =>
  z.preprocess((value) => (isLines(value) ? [value].flat().join('\n') : value), text(expected));

const TRUTHS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const yesOrNo = (): z.ZodType<boolean> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? (TRUTHS.get(value.trim().toLowerCase()) ?? value) : value),
    z.boolean(shouldBe('true or false')),
  );

const numberFromText = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

export function wholeNumber(
  least: number,
  most: number,
  wording = shouldBe(`a whole number from ${formatNumber(least)} to ${formatNumber(most)}`),
): z.ZodType<number> {
  return z.preprocess(numberFromText, z.int(wording).min(least, wording).max(most, wording));
}

export function decimal(least: number, most: number): z.ZodType<number> {
  const wording = shouldBe(`a number from ${formatNumber(least)} to ${formatNumber(most)}`);
  return z.preprocess(numberFromText, z.number(wording).min(least, wording).max(most, wording));
}

/** The length is checked before the items, so that an oversized list is refused quickly. */
export function list<T extends z.ZodType>(
  item: T,
  what: string,
  least: number,
  most: number,
): z.ZodType<z.output<T>[]> {
  const bounded = z
    .array(z.unknown(), shouldBe(`a list of ${what} in [ ]`))
    .min(least, `This list of ${what} is empty.`)
    .max(most, `There are more ${what} than the limit of ${formatNumber(most)}.`);
  return bounded.pipe(
    z
      .array(item as z.ZodType<z.output<T>, unknown>)
      .min(least)
      .max(most),
  );
}

/** Accepts a group of fields, and keeps the ones that it does not know. */
export const group = <Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodObject<Shape, z.core.$loose> =>
  z.looseObject(shape, shouldBe(`${what} in { }`));

const longColor = (value: unknown): unknown =>
  typeof value === 'string'
    ? value
        .trim()
        .toLowerCase()
        .replace(/^#?([\da-f]{6})$/, '#$1')
        .replace(/^#?([\da-f])([\da-f])([\da-f])$/, '#$1$1$2$2$3$3')
    : value;

const A_COLOR = shouldBe('a color such as "#74bfe8"');

export const color = (): z.ZodType<string> =>
  z.preprocess(longColor, z.string(A_COLOR).regex(/^#[0-9a-f]{6}$/, A_COLOR));
