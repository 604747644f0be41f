/**
 * Trimmings are the fields that change only the look. A faulty one never keeps a file from opening: it gets a warning
 * and is written back as it was. The first release did that with any field of these names, so its files need it.
 */
import type * as z from 'zod';
import type { Fields } from './file/format';
import type { Result } from './file/problem';
import type { Extras, FieldPath, Remarks } from './file/remarks';
import { formatNumber, listOr, quote } from './words';

const isBlank = (value: unknown): boolean => value === undefined || value === null || value === '';

const isGroup = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads the trimmings among the fields of one group. */
export class Trimmings {
  private readonly kept: Fields = {};

  constructor(
    private readonly fields: Fields,
    private readonly path: FieldPath,
    private readonly remarks: Remarks,
  ) {}

  one<T>(name: string, schema: z.ZodType<T>): T | undefined {
    const value = this.fields[name];
    if (isBlank(value)) return undefined;
    const read = this.parse(value, schema, [name]);
    if (read === undefined) this.kept[name] = value;
    return read;
  }

  /** The sound items of a list. `make` may find more fault with one. */
  list<Item, T>(
    name: string,
    schema: z.ZodType<Item>,
    most: number,
    make: (item: Item, at: FieldPath) => Result<T>,
  ): T[] {
    const value = this.fields[name];
    if (isBlank(value)) return [];
    const items: unknown[] = [value].flat();
    if (items.length > most)
      this.warn([name, most], `The limit is ${formatNumber(most)} ${name}, and here the rest begin.`);
    const faulty: unknown[] = [];
    const sound = items.slice(0, most).flatMap((each, index) => {
      const item = this.parse(each, schema, [name, index]);
      const made = item === undefined ? null : make(item, [...this.path, name, index]);
      if (made?.ok) return made.value;
      if (made) this.warn([name, index, made.problems[0].path], made.problems[0].message);
      faulty.push(each);
      return [];
    });
    if (sound.length < items.length) this.kept[name] = sound.length === 0 ? value : [...faulty, ...items.slice(most)];
    return sound;
  }

  /** The sound entries of a group. Their names are free, unless `names` lists them. */
  named<T>(name: string, schema: z.ZodType<T>, names?: readonly string[]): Map<string, T> {
    const value = this.fields[name];
    if (isBlank(value)) return new Map();
    if (!isGroup(value)) {
      this.warn([name], 'This should be names and their values in { }.');
      this.kept[name] = value;
      return new Map();
    }
    const sound = new Map<string, T>();
    for (const [key, each] of Object.entries(value)) {
      const isKnown = names?.includes(key) ?? true;
      if (!isKnown) this.warn([name, key], `${quote(key)} is none of ${listOr(names ?? [])}.`);
      const read = isKnown ? this.parse(each, schema, [name, key]) : undefined;
      if (read !== undefined) sound.set(key, read);
    }
    Object.assign(
      this.kept,
      this.allBut(name, (key) => sound.has(key)),
    );
    return sound;
  }

  /** The entries of a group that have found no use, to keep. */
  allBut(name: string, isUsed: (key: string) => boolean): Extras {
    const value = this.fields[name];
    const rest = isGroup(value) ? Object.entries(value).filter(([key]) => !isUsed(key)) : [];
    return rest.length > 0 ? { [name]: Object.fromEntries(rest) } : {};
  }

  /** What has been found faulty, and the fields that are in none of the `known` shapes. */
  extras(...known: readonly object[]): Extras {
    return { ...this.remarks.extras(this.path, this.fields, Object.assign({}, ...known)), ...this.kept };
  }

  private warn(at: FieldPath, message: string): void {
    this.remarks.warn([...this.path, ...at], `${message} It is kept, but has no effect.`);
  }

  private parse<T>(value: unknown, schema: z.ZodType<T>, at: FieldPath): T | undefined {
    const { data, error } = schema.safeParse(value);
    if (error) this.warn([...at, ...(error.issues[0].path as FieldPath)], error.issues[0].message);
    return data;
  }
}

/** Without the fields that have no value, so that a design without trimmings has no trace of them. */
export const given = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>;

/** Extras follow the fields. One that was kept for a faulty field gives way once that field has a value. */
export const withExtras = (fields: Fields, extras: Extras): Fields => ({
  ...given(fields),
  ...extras,
  ...given(fields),
});

/** A list to write: its sound items, and then those that were kept. Undefined if it has no sound ones. */
export const withKeptItems = (items: readonly unknown[], extras: Extras, name: string): unknown[] | undefined =>
  items.length === 0 ? undefined : [...items, ...[extras[name] ?? []].flat()];

/** The same for a group. What was kept and is no group gets the name `kept`. */
export function withKeptEntries(entries: Fields, extras: Extras, name: string): Fields | undefined {
  const kept = extras[name];
  return Object.keys(entries).length === 0 ? undefined : { ...(isGroup(kept) ? kept : { kept }), ...entries };
}
