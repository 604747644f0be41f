/** What every kind of design says about itself, in memory and in its file. */
import * as z from 'zod';
import { TITLE_FONTS, type TitleFont } from '../drawing/faces';
import { given, type Trimmings, withExtras } from '../objects';
import { oneOf } from './choice';
import { optional, text } from './fields';
import { currentVersion, type Fields, type FileFormat } from './format';
import { inlineEach } from './json-writer';
import { picture, pictureUrl, type Raster } from './raster';
import type { Extras } from './remarks';

export interface About<Kind extends string = string> {
  readonly kind: Kind;
  readonly name: string;
  readonly author: string;
  readonly notes: string;
  /** A source that every print has to name, such as that of map data. */
  readonly credit: string;
  /** What buyers may do with it, in one line. */
  readonly license?: string;
  /** In place of the theme's. */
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
  version: z.literal(1),
  name: text(),
  author: optional(text()),
  notes: optional(text()),
  credit: optional(text()).describe('A source that every print names.'),
};

export const ABOUT_TRIMMINGS = {
  license: text().describe('What buyers may do with it. Every page has this line.'),
  titleFont: oneOf(TITLE_FONTS),
  logo: pictureUrl().describe('A PNG or JPEG as a data URL.'),
  cover: pictureUrl().describe('Art for the cover, like the logo.'),
};

/** The fields that a design's file starts with. */
export const aboutShape = (formatId: string): Omit<typeof HEAD, 'format'> & { format: z.ZodLiteral<string> } => ({
  ...HEAD,
  format: z.literal(formatId),
});

/** `known` has all the fields of the format; others are kept as extras. Its own trimmings have to be read first. */
export function readAbout<Kind extends string>(
  kind: Kind,
  fields: Omit<z.output<z.ZodObject<typeof HEAD>>, 'version'>,
  known: object,
  trimmings: Trimmings,
): About<Kind> {
  const { $schema, name, author = '', notes = '', credit = '' } = fields;
  const own = given({
    license: trimmings.one('license', ABOUT_TRIMMINGS.license),
    titleFont: trimmings.one('titleFont', ABOUT_TRIMMINGS.titleFont),
    logo: trimmings.one('logo', picture()),
    cover: trimmings.one('cover', picture()),
  });
  const extras = trimmings.extras(known, ABOUT_TRIMMINGS);
  return { kind, name, author, notes, credit, ...own, extras: $schema ? { $schema, ...extras } : extras };
}

/** A design's fields around those of its own kind, ready for `writeJson`. */
export function designFields(format: FileFormat<unknown>, about: About, own: Fields): Fields {
  const { $schema, ...extras } = about.extras;
  const fields = {
    $schema,
    format: format.id,
    version: currentVersion(format),
    name: about.name,
    author: about.author || undefined,
    notes: about.notes || undefined,
    credit: about.credit || undefined,
    license: about.license || undefined,
    titleFont: about.titleFont,
    ...own,
    // The long lines come last, where they are in nobody's way.
    logo: about.logo?.source,
    cover: about.cover?.source,
  };
  return withExtras(fields, inlineEach(extras));
}
