/** What every kind of design says about itself, in memory and in its file. */
import * as z from 'zod';
import { optional, text } from './fields';
import { currentVersion, type Fields, type FileFormat } from './format';
import { inlineEach } from './json-writer';
import type { Extras, Remarks } from './remarks';

export interface About<Kind extends string = string> {
  readonly kind: Kind;
  readonly name: string;
  readonly author: string;
  readonly notes: string;
  /** A source that every print has to name, such as that of map data. */
  readonly credit: string;
  readonly extras: Extras;
}

export const newAbout = <Kind extends string>(kind: Kind, name: string): About<Kind> => ({
  kind,
  name,
  author: '',
  notes: '',
  credit: '',
  extras: {},
});

export const titleOf = ({ name, kind }: About): string => name.trim() || `Untitled ${kind}`;

const HEAD = {
  $schema: optional(text()),
  format: z.string(),
  version: z.literal(1),
  name: text(),
  author: optional(text()),
  notes: optional(text()),
  credit: optional(text()).describe('A source that every print names.'),
};

/** The fields that a design's file starts with. */
export const aboutShape = (formatId: string): Omit<typeof HEAD, 'format'> & { format: z.ZodLiteral<string> } => ({
  ...HEAD,
  format: z.literal(formatId),
});

/** `known` has all the fields of the format; others are kept as extras. */
export function readAbout<Kind extends string>(
  kind: Kind,
  fields: z.output<z.ZodObject<typeof HEAD>>,
  known: object,
  remarks: Remarks,
): About<Kind> {
  const { $schema, name, author = '', notes = '', credit = '' } = fields;
  const extras = remarks.extras([], fields, known);
  return { kind, name, author, notes, credit, extras: $schema ? { $schema, ...extras } : extras };
}

/** A design's fields around those of its own kind, ready for `writeJson`. */
export function designFields(format: FileFormat<unknown>, about: About, own: Fields): Fields {
  const { $schema, ...extras } = about.extras;
  return {
    $schema,
    format: format.id,
    version: currentVersion(format),
    name: about.name,
    author: about.author || undefined,
    notes: about.notes || undefined,
    credit: about.credit || undefined,
    ...own,
    ...inlineEach(extras),
  };
}
