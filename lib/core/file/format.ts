/** Every kind of Hexlinks file is read in these steps: its JSON, its version, its shape and its meaning. */
import type { ZodType } from 'zod';
import { isRecord } from '../objects';
import { listOr, quote } from '../words';
import { bareText } from './bare-text';
import { type Diagnostic, Diagnostics, type FieldPath, formatPath } from './diagnostics';
import { wholeNumber } from './fields';
import { lineFinder, parseJson } from './json-reader';
import { exceeds, LIMITS, tooLarge } from './limits';
import { accept, type Problem, type Result, refuse } from './problem';

export type Fields = Record<string, unknown>;

/** Reads fields, and reports their faults. What it returns counts only if it reports no error. */
export type FieldsReader<T = unknown> = (fields: Fields, diagnostics: Diagnostics) => T | null;

/** Turns the unchecked fields of one version into those of the next. It can try its result out with `readNext`. */
export type Migration = (fields: Fields, diagnostics: Diagnostics, readNext: FieldsReader) => Fields;

export interface FileFormat<T> {
  /** The value of the file's `format` field. */
  readonly id: string;
  /** Step `n` turns version `n + 1` into the next, so the current version is one more than their count. */
  readonly migrations: readonly Migration[];
  readonly build: FieldsReader<T>;
}

export const currentVersion = (format: FileFormat<unknown>): number => format.migrations.length + 1;

/** Parses with a schema and reports what does not fit. */
export function checkShape<T>(schema: ZodType<T>, value: unknown, diagnostics: Diagnostics): T | null {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues) diagnostics.error(issue.path as FieldPath, issue.message);
  return null;
}

function wrongField(fields: Fields, name: string, expected: string): string {
  const found = fields[name] === undefined ? 'but the file has none' : `not ${quote(fields[name])}`;
  return `The field "${name}" should be ${expected}, ${found}.`;
}

function readVersion<T>(format: FileFormat<T>, version: number, fields: Fields, diagnostics: Diagnostics): T | null {
  if (version === currentVersion(format)) return format.build({ ...fields, format: format.id, version }, diagnostics);
  const readNext: FieldsReader<T> = (next, noted) => readVersion(format, version + 1, next, noted);
  const migrated = format.migrations[version - 1](fields, diagnostics, readNext);
  return diagnostics.errors.length > 0 ? null : readNext(migrated, diagnostics);
}

/** Reads a file that is already parsed as JSON. */
function readFields<T>(json: unknown, formats: readonly FileFormat<T>[], diagnostics: Diagnostics): T | null {
  const fields = isRecord(json) ? json : {};
  const named = typeof fields.format === 'string' ? fields.format.trim().toLowerCase() : null;
  const format = formats.find(({ id }) => id === named);
  if (!format) {
    diagnostics.error(['format'], wrongField(fields, 'format', listOr(formats.map(({ id }) => quote(id)))));
    return null;
  }
  const latest = currentVersion(format);
  const { data: version } = wholeNumber(1, Number.MAX_SAFE_INTEGER).safeParse(fields.version);
  if (version === undefined) {
    diagnostics.error(['version'], wrongField(fields, 'version', String(latest)));
    return null;
  }
  if (version > latest) {
    diagnostics.error(
      ['version'],
      `This file is of version ${version}, from a newer Hexlinks. This one reads up to version ${latest}: please update.`,
    );
    return null;
  }
  return readVersion(format, version, fields, diagnostics);
}

/** Reads a file that stands inside another. */
export function readEmbedded<T>(
  field: FieldPath,
  json: unknown,
  format: FileFormat<T>,
  diagnostics: Diagnostics,
): T | null {
  const inner = new Diagnostics();
  const design = readFields(json, [format], inner);
  for (const { at, message } of inner.errors) diagnostics.error([...field, ...at], message);
  return inner.errors.length > 0 ? null : design;
}

/** One slip can repeat in thousands of hexes, and the first few tell the story. */
const MOST_PROBLEMS = 20;

function locate(diagnostics: readonly Diagnostic[], text: string): Problem[] {
  if (diagnostics.length === 0) return [];
  const lineOf = lineFinder(text);
  return diagnostics
    .slice(0, MOST_PROBLEMS)
    .map(({ at, message }) => ({ path: formatPath(at), message, line: lineOf([...at]) }));
}

/** Reads a file of any of the given formats. */
export function readFormat<T>(
  text: string,
  formats: readonly FileFormat<T>[],
  limitBytes: number = LIMITS.fileBytes,
): Result<T> {
  if (exceeds(text, limitBytes)) return refuse(tooLarge(limitBytes));
  const source = bareText(text);
  const json = parseJson(source);
  if (!json.ok) return json;
  const diagnostics = new Diagnostics();
  const value = readFields(json.value, formats, diagnostics);
  if (value === null || diagnostics.errors.length > 0)
    return { ok: false, problems: locate(diagnostics.errors, source) };
  return accept(value, locate(diagnostics.warnings, source));
}

const versionsIn = (text: string): string => String(text.match(/"version": ?\d+/g));

/** Two texts that Hexlinks wrote can be compared directly only if they, and the files inside them, have the same versions. */
export const haveSameVersions = (a: string, b: string): boolean => versionsIn(a) === versionsIn(b);
