import * as z from 'zod';
import { listOr } from '../words';
import { shouldBe } from './fields';

const tidy = (value: unknown): unknown =>
  typeof value === 'string' ? value.normalize('NFKC').trim().toLowerCase() : value;

/** Accepts one of a few words, in any letter case. */
export const oneOf = <const T extends string>(values: readonly T[]): z.ZodType<T> =>
  z.preprocess(
    (value) => values.find((each) => tidy(each) === tidy(value)) ?? tidy(value),
    z.enum(values, shouldBe(listOr(values))),
  );
