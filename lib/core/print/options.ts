/** The options of every print. */
import * as z from 'zod';
import { STYLES, type Style } from '../drawing/palette';
import { type About, titleOf } from '../file/about';
import { oneOf } from '../file/choice';
import { decimal, list, shouldBe, text, yesOrNo } from '../file/fields';
import type { Language } from '../language/catalog';
import { builtInFor, LANGUAGE_CODES, type LanguageCode } from '../language/codes';
import { MOST_NAMES, tidyName } from '../roster/names';
import { parseAddress } from '../web-address';
import { listAnd, listOr } from '../words';
import { MOST_BLEED_MM } from './bleed';
import { MARGIN_MM, MARGIN_RANGE_MM, PAPER_NAMES, type PaperName, paperForLocale } from './paper';

export const ORIENTATIONS = ['auto', 'portrait', 'landscape'] as const;

export const PARTS = [
  'cover',
  'overview',
  'rules',
  'scorecards',
  'notes',
  'records',
  'report',
  'qr',
  'credits',
] as const;

export type Orientation = (typeof ORIENTATIONS)[number];

export type PrintPart = (typeof PARTS)[number];

export interface PageOptions {
  readonly paper: PaperName;
  readonly orientation: Orientation;
  readonly style: Style;
  readonly include: readonly PrintPart[];
  /** The QR code leads to Hexlinks at this address. It is empty if that is not known. */
  readonly address: string;
  /** The language of all that players read is a built-in one or comes from a file. It is English if left out. */
  readonly language?: LanguageCode | Language;
  /** This is printed in place of the design's name, or of the names that a pack is called by. */
  readonly title?: string;
  /** A print shop asks for bleed. With 0 the page is just its own size. */
  readonly bleedMm?: number;
  /** Without crop marks, a page with bleed is just the paper and the bleed, as print-on-demand shops ask. */
  readonly cropMarks?: boolean;
  /** Nothing but a cover's color comes nearer to the edge of the paper. */
  readonly marginMm?: number;
  /** Each gets a set of pages with their name on it, or shares one with the next if several play on a sheet. */
  readonly names?: readonly string[];
}

/** How to check some options, and their values when they are not given. */
export interface OptionSet<Options extends object = object> {
  readonly defaults: Required<Options>;
  readonly schemas: { readonly [Name in keyof Options]-?: z.ZodType<Required<Options>[Name]> };
  /** Gives the defaults that depend on where the user lives. */
  forLocale?(locale: string | undefined): Partial<Options>;
}

export const choiceOption = <const T extends string>(values: readonly T[], about: string): z.ZodType<T> =>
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

export const PAGE_OPTIONS: OptionSet<PageOptions> = {
  defaults: {
    paper: 'a4',
    orientation: 'auto',
    style: 'color',
    include: [],
    address: '',
    language: 'en',
    title: '',
    bleedMm: 0,
    cropMarks: true,
    marginMm: MARGIN_MM,
    names: [],
  },
  forLocale: (locale) => ({ paper: paperForLocale(locale) }),
  schemas: {
    paper: choiceOption(PAPER_NAMES, 'paper size, by default that of your locale'),
    orientation: choiceOption(ORIENTATIONS, 'how the pages are turned'),
    style: choiceOption(STYLES, 'look'),
    include: parts.describe(`further parts, with commas between: ${listAnd(PARTS)}`),
    address: webAddress.describe('the public address of Hexlinks, for the QR code'),
    language: language.describe(
      `the language of all that players read: ${listOr([...LANGUAGE_CODES, 'a language file'])}`,
    ),
    title: text().describe('the title to print, such as that of a pack'),
    bleedMm: decimal(0, MOST_BLEED_MM).describe('for a print shop: bleed in millimeters; most ask for 3'),
    cropMarks: yesOrNo().describe('whether a page with bleed has crop marks: yes, or no for print on demand'),
    marginMm: decimal(MARGIN_RANGE_MM.least, MARGIN_RANGE_MM.most).describe(
      `the margin in millimeters, for a shop that asks for more than ${MARGIN_MM}`,
    ),
    names: names.describe('a roster, to print a set of sheets for each name in it'),
  },
};

/** Reads an address from a setting. A faulty one counts as unknown, which costs the QR code and not the whole print. */
export const addressIn = (setting: string | undefined): string => webAddress.safeParse(setting).data ?? '';

/** Gives the title that the files of a print are named after. */
export const fileTitle = (subject: About, { title }: PageOptions): string => title?.trim() || titleOf(subject);

/** Counts the characters of the notes and the records that are to be printed. */
export const lengthOfProse = ({ notes, records = '' }: About, { include }: PageOptions): number =>
  (include.includes('notes') ? notes.length : 0) + (include.includes('records') ? records.length : 0);
