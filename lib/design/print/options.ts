/** The one schema behind the print screen, the flags of `hexlinks pdf` and the query of `POST /api/pdf`. */

import * as z from 'zod';
import { STYLES } from '../../core/drawing/palette';
import { type About, titleOf } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import { decimal, list, shouldBe, text, wholeNumber } from '../../core/file/fields';
import { accept, type Result } from '../../core/file/problem';
import type { Language } from '../../core/language/catalog';
import { builtInFor, LANGUAGE_CODES, type LanguageCode } from '../../core/language/codes';
import { MOST_BLEED_MM } from '../../core/print/bleed';
import { ORIENTATIONS, PARTS } from '../../core/print/options';
import { PAPER_NAMES } from '../../core/print/paper';
import { MOST_NAMES, tidyName } from '../../core/roster/names';
import { parseAddress } from '../../core/web-address';
import { listAnd, listOr, quote } from '../../core/words';
import { DIFFICULTIES } from '../../golf/course/terrain';
import { type CourseOptions, LAYOUTS, MOST_CARD_PLAYERS, POSTER_HEX_MM } from '../../golf/print/options';
import { CARD_KINDS } from '../../golf/teaching/card-kinds';

/** A board has no options of its own, and ignores those of a course. */
export interface PrintOptions extends CourseOptions {
  /** Of all that players read: a built-in one, or one read from a file. English if it is left out. */
  readonly language?: LanguageCode | Language;
  /** In place of the design's name, or of the names that a pack is called by. */
  readonly title?: string;
  /** For a print shop. With 0 the page is just its own size. */
  readonly bleedMm?: number;
  /** Each gets a set of pages with their name on it, or shares one with the next if several play on a sheet. */
  readonly names?: readonly string[];
}

export const DEFAULT_PRINT_OPTIONS: Required<PrintOptions> = {
  paper: 'a4',
  orientation: 'auto',
  style: 'color',
  layout: 'sheet',
  hexMm: 11,
  mixed: 'drawn',
  include: [],
  players: 1,
  competition: 'stroke',
  winds: '',
  address: '',
  language: 'en',
  title: '',
  bleedMm: 0,
  names: [],
};

const choice = <const T extends string>(values: readonly T[], about: string): z.ZodType<T> =>
  oneOf(values).describe(`${about}: ${listOr(values)}`);

const parts = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value),
  z.array(oneOf(PARTS), shouldBe('a list of parts')),
);

const webAddress = z.string(shouldBe('a web address')).transform((typed, context) => {
  const read = parseAddress(typed);
  if (!read.ok) context.addIssue({ code: 'custom', message: read.problems[0].message });
  return read.ok ? read.value : z.NEVER;
});

const names = list(text(), 'names', 0, MOST_NAMES).transform((all) => all.map(tidyName).filter(Boolean));

const A_LANGUAGE = shouldBe(listOr(LANGUAGE_CODES));

const language = z.union(
  [
    z.preprocess(
      (value) => (typeof value === 'string' && builtInFor(value)) || value,
      z.enum(LANGUAGE_CODES, A_LANGUAGE),
    ),
    z.object({ tag: z.string(), phrases: z.record(z.string(), z.string()) }),
  ],
  A_LANGUAGE,
);

export const PRINT_OPTION_SCHEMAS: {
  readonly [Name in keyof PrintOptions]-?: z.ZodType<Required<PrintOptions>[Name]>;
} = {
  paper: choice(PAPER_NAMES, 'paper size, by default that of your locale'),
  orientation: choice(ORIENTATIONS, 'how a map’s page is turned'),
  style: choice(STYLES, 'look'),
  layout: choice(LAYOUTS, 'layout of a course'),
  hexMm: decimal(POSTER_HEX_MM.least, POSTER_HEX_MM.most).describe('size of a poster’s hexes, in millimeters'),
  mixed: choice(['drawn', ...DIFFICULTIES], 'mixed hexes as drawn, or resolved for a difficulty'),
  include: parts.describe(`further parts, with commas between: ${listAnd(PARTS)}`),
  players: wholeNumber(1, MOST_CARD_PLAYERS).describe(`golfers or sides who share a sheet, up to ${MOST_CARD_PLAYERS}`),
  competition: choice(CARD_KINDS, 'what the golf scorecards and rules are for'),
  winds: text()
    .transform((seed) => (seed.trim() ? seed : ''))
    .describe('a seed that fills in each hole’s wind'),
  address: webAddress.describe('the public address of Hexlinks, for the QR code'),
  language: language.describe(
    `the language of all that players read: ${listOr([...LANGUAGE_CODES, 'a language file'])}`,
  ),
  title: text().describe('the title to print, such as that of a pack'),
  bleedMm: decimal(0, MOST_BLEED_MM).describe(
    'for a print shop: bleed in millimeters, with crop marks; most ask for 3',
  ),
  names: names.describe('a roster, to print a set of sheets for each name in it'),
};

/** An address from a setting. A faulty one counts as unknown, which costs the QR code and not the whole print. */
export const addressIn = (setting: string | undefined): string => webAddress.safeParse(setting).data ?? '';

/** `hexMm` is `--hex-mm` as a flag, and either as a query parameter. */
export const dashed = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const NAMES = Object.keys(PRINT_OPTION_SCHEMAS) as (keyof PrintOptions)[];

/** Checks options as they come from flags, a query or a program. Those not given keep their default. */
export function parsePrintOptions(given: object, defaults: PrintOptions = DEFAULT_PRINT_OPTIONS): Result<PrintOptions> {
  const options: Record<string, unknown> = {};
  const problems = Object.entries(given).flatMap(([path, value]) => {
    if (value === undefined) return [];
    const name = NAMES.find((each) => dashed(each) === dashed(path));
    if (!name) return { path, message: `There is no option ${quote(path)}. The options are ${listAnd(NAMES)}.` };
    const parsed = PRINT_OPTION_SCHEMAS[name].safeParse(value);
    options[name] = parsed.data;
    return parsed.success ? [] : { path, message: parsed.error.issues[0].message };
  });
  return problems.length > 0 ? { ok: false, problems } : accept({ ...defaults, ...options });
}

/** What the files of a print are named after. */
export const fileTitle = (subject: About, { title }: PrintOptions): string => title?.trim() || titleOf(subject);
