/** Every kind of design says these things about itself, in memory and in its file. */
import * as z from 'zod';
import { TITLE_FONTS, type TitleFont } from '../drawing/font-faces';
import { onlyDefined } from '../objects';
import { oneOf } from './choice';
import type { Diagnostics, Extras } from './diagnostics';
import { optional, text } from './fields';
import { currentVersion, type Fields, type FileFormat } from './format';
import { inlineEach } from './json-writer';
import { type Raster, rasterField } from './raster';

export interface About<Kind extends string = string> {
  readonly kind: Kind;
  readonly name: string;
  readonly author: string;
  readonly notes: string;
  /** Hexlinks writes here how it made the design: the generator's settings, or what an import assumed. */
  readonly records?: string;
  /** This names the bundled design that this one is, or began as. Its unchanged words print in each built-in language. */
  readonly origin?: string;
  /** Every print names this source, as the license of map data requires. */
  readonly credit: string;
  /** This line says what buyers may do with the design. */
  readonly license?: string;
  /** This font replaces the theme's. */
  readonly titleFont?: TitleFont;
  readonly logo?: Raster;
  readonly cover?: Raster;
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
  version: z.int().min(1),
  name: text(),
  author: optional(text()),
  notes: optional(text()),
  records: optional(text()).describe('How Hexlinks generated or imported it. It is printed only if asked for.'),
  origin: optional(text()).describe('The bundled design that it began as, whose words Hexlinks can translate.'),
  credit: optional(text()).describe('A source that every print names.'),
  license: optional(text()).describe('What buyers may do with it. Every page has this line.'),
  titleFont: optional(oneOf(TITLE_FONTS)),
  logo: optional(rasterField()).describe('A PNG or JPEG as a data URL.'),
  cover: optional(rasterField()).describe('Art for the cover, like the logo.'),
};

/** Returns the schema of the fields that every design's file has. */
export const aboutShape = (formatId: string): Omit<typeof HEAD, 'format'> & { format: z.ZodLiteral<string> } => ({
  ...HEAD,
  format: z.literal(formatId),
});

/** `known` has all the fields of the format. Any others are kept as extras. */
export function readAbout<Kind extends string>(
  kind: Kind,
  fields: z.output<z.ZodObject<typeof HEAD>>,
  known: object,
  diagnostics: Diagnostics,
): About<Kind> {
  const { $schema, name, author = '', notes = '', credit = '' } = fields;
  const { records, origin, license, titleFont, logo, cover } = fields;
  const extras = { ...onlyDefined({ $schema }), ...diagnostics.extras([], fields, known) };
  return {
    kind,
    name,
    author,
    notes,
    credit,
    ...onlyDefined({ records, origin, license, titleFont, logo, cover }),
    extras,
  };
}

/** Returns the fields that all designs share, around a design's `own`, ready for `writeJson`. */
export function designFields(format: FileFormat<unknown>, about: About, own: Fields): Fields {
  const { $schema, ...extras } = about.extras;
  return {
    $schema,
    format: format.id,
    version: currentVersion(format),
    name: about.name,
    author: about.author || undefined,
    notes: about.notes || undefined,
    records: about.records || undefined,
    origin: about.origin,
    credit: about.credit || undefined,
    license: about.license || undefined,
    titleFont: about.titleFont,
    ...own,
    // The long lines come last, where they are in nobody's way.
    logo: about.logo?.source,
    cover: about.cover?.source,
    ...inlineEach(extras),
  };
}
