/** Keeps small values in `localStorage`, and never throws if the browser refuses. */

import { attempt } from 'es-toolkit';
import type * as z from 'zod';

const keyOf = (name: string): string => `hexlinks:${name}`;

/** Gives the result of a job, or null if it throws, as any use of `localStorage` may. */
const orNull = <T>(job: () => T): T | null => attempt(job)[1];

export const recall = (name: string): string | null => orNull(() => localStorage.getItem(keyOf(name)));

/** Returns null unless what is remembered fits the schema. */
export const recallJson = <T>(name: string, schema: z.ZodType<T>): T | null =>
  orNull(() => schema.parse(JSON.parse(recall(name) ?? '')));

/** Passing null forgets the value. Returns whether the browser allowed the change. */
export function remember(name: string, value: string | null): boolean {
  const key = keyOf(name);
  const [error] = attempt(() => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value)));
  return error === null;
}

export const rememberedNames = (prefix: string): string[] =>
  (orNull(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(keyOf(prefix)))
    .map((key) => key.slice(keyOf('').length));
