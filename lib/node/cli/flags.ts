import { InvalidArgumentError, Option } from 'commander';
import type { ZodType } from 'zod';

/** Reads a flag's value with a schema. */
export const parsedBy =
  <T>(schema: ZodType<T>) =>
  (value: string): T => {
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw new InvalidArgumentError(parsed.error.issues[0].message);
    return parsed.data;
  };

export const checkedOption = (flags: string, about: string | undefined, schema: ZodType): Option =>
  new Option(flags, about).argParser(parsedBy(schema));
