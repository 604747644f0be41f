/**
 * Only migrations use this. Version 1 of a file kept an appearance field, or an unknown one, whatever it held, and today's readers refuse
 * a faulty one. So such a value moves into the field `setAside` beside it, where it is kept but has no effect.
 */
import { groupBy } from '../lists';
import { isRecord } from '../objects';
import { Diagnostics, type FieldPath, SET_ASIDE } from './diagnostics';
import type { Fields, Migration } from './format';
import { LIMITS } from './limits';

export const KEPT_ASIDE = `It is kept under "${SET_ASIDE}", but has no effect.`;

/** Version 1 of every design, event and tour kept these fields whatever they held. */
export const SHARED_APPEARANCE = ['records', 'origin', 'license', 'titleFont', 'logo', 'cover'];

const joined = (first: unknown, second: unknown): unknown => {
  if (isRecord(first) && isRecord(second)) return { ...first, ...second };
  return Array.isArray(first) && Array.isArray(second) ? [...first, ...second] : second;
};

/** Moves a field of a group aside, or only those of its items whose keys are given. It changes the group. */
export function setAside(group: Fields, name: string, keys?: ReadonlySet<string>): void {
  const value = group[name];
  const part = (isAside: boolean): unknown =>
    Array.isArray(value)
      ? value.filter((_, index) => keys?.has(String(index)) === isAside)
      : Object.fromEntries(Object.entries(value as Fields).filter(([key]) => keys?.has(key) === isAside));
  const before = group[SET_ASIDE] ?? {};
  const aside = isRecord(before) ? before : { [SET_ASIDE]: before };
  group[SET_ASIDE] = { ...aside, [name]: joined(aside[name], keys ? part(true) : value) };
  if (keys) group[name] = part(false);
  else delete group[name];
}

interface FoundField {
  readonly group: Fields;
  readonly name: string;
  readonly path: FieldPath;
  /** The items of such a field stand alone, so that a faulty one leaves the others in use. */
  readonly hasItems: boolean;
}

/** Finds the fields that a pattern such as `sheets.*.labels.*` names. */
function findFields(group: unknown, [name, star, ...inner]: readonly string[], parent: FieldPath = []): FoundField[] {
  if (!isRecord(group) || group[name] === undefined) return [];
  const [value, path] = [group[name], [...parent, name]];
  if (star !== undefined && star !== '*') return findFields(value, [star, ...inner], path);
  if (inner.length === 0) return [{ group, name, path, hasItems: star !== undefined }];
  return Array.isArray(value) ? value.flatMap((item, index) => findFields(item, inner, [...path, index])) : [];
}

/** Returns the keys of the items that some errors are about, or undefined if the whole field is faulty. */
function faultyKeys(
  { group, name, path, hasItems }: FoundField,
  errorPaths: readonly FieldPath[],
): Set<string> | undefined {
  const value = group[name];
  if (!hasItems || typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value) && value.length > LIMITS.sheetDecorations)
    return new Set(Object.keys(value).slice(LIMITS.sheetDecorations));
  const keys = errorPaths.map((at) => at[path.length]);
  return keys.every((key) => key !== undefined && Object.hasOwn(value, key)) ? new Set(keys.map(String)) : undefined;
}

/** Makes a migration that sets aside, with a warning, all that the reader would refuse in the fields of some patterns. */
export const settingAsideFaults =
  (patterns: readonly string[]): Migration =>
  (original, diagnostics, readNext) => {
    const fields = structuredClone(original);
    const places = patterns.flatMap((pattern) => findFields(fields, pattern.split('.')));
    const byPath = new Map(places.map((place) => [String(place.path), place]));
    const placeOf = (at: FieldPath): FoundField | undefined =>
      at.map((_, index) => byPath.get(String(at.slice(0, index + 1)))).find(Boolean);
    // One fault can hide another, as a drawing is faulty only once its picture is gone.
    for (let mayBeFaulty = places.length > 0; mayBeFaulty; ) {
      const trial = new Diagnostics();
      readNext(fields, trial);
      const errors = trial.errors.filter(({ at }) => placeOf(at));
      for (const { at, message } of errors) diagnostics.warn(at, `${message} ${KEPT_ASIDE}`);
      const paths = errors.map(({ at }) => at);
      for (const [place, own] of groupBy(paths, placeOf))
        if (place) setAside(place.group, place.name, faultyKeys(place, own));
      mayBeFaulty = errors.length > 0;
    }
    return fields;
  };
