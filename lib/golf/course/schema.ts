/** The shape of a course file. What depends on other fields, such as a hex being on its sheet, is checked in `read-sheet.ts`. */
import * as z from 'zod';
import { aboutShape } from '../../core/file/about';
import { group, list, optional, shouldBe, text, wholeNumber } from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import { DIRECTION_NAMES } from '../../core/hex/names';
import { houseRulesSchema } from '../rules/house-rules';

export const COURSE_FORMAT_ID = 'hexlinks-course';

const SHEET_HEXES = LIMITS.sheetSide ** 2;
const HEX_PATTERN = '^[A-Z]{1,2}[1-9][0-9]{0,2}$';

export const hexNameSchema = z.string(shouldBe('the name of a hex, such as "B5"')).meta({ pattern: HEX_PATTERN });

const hexNames = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  list(hexNameSchema, 'hexes', 0, SHEET_HEXES),
);

const rows = (pattern: string): z.ZodType<string[]> =>
  list(text('a row of the map in double quotes').meta({ pattern }), 'rows', 1, LIMITS.sheetSide);

const byHex = (value: z.ZodString, example: string): z.ZodType<Record<string, string>> =>
  z.record(hexNameSchema, value, shouldBe(`hexes and their values, such as { ${example} }`));

export const holeSchema = group('a hole', {
  name: optional(text()),
  par: wholeNumber(1, LIMITS.par),
  tees: optional(hexNames).describe('The hexes from which the first shot may be played.'),
  cup: optional(hexNameSchema).describe('The hex of the cup. A draft has none.'),
  marker: optional(hexNameSchema).describe(
    'The hex of the marker that shows number, par and wind. Placed automatically if absent.',
  ),
});

export const zoneSchema = group('a zone', {
  points: wholeNumber(0, LIMITS.zonePoints),
  hexes: hexNames,
});

export const rangeSchema = group('a driving range', {
  tees: optional(hexNames),
  zones: optional(list(zoneSchema, 'zones', 0, SHEET_HEXES)),
});

export const sheetSchema = group('a sheet', {
  name: optional(text()),
  terrain: rows('^[.fgstwx]{1,128}$').describe(
    'A string per row, a character per hex: . rough, f fairway, g green, s sand, t trees, w water, x out of bounds.',
  ),
  areas: optional(rows('^[.1-9a-ir]{1,128}$')).describe(
    'Rows like terrain: . nobody’s, 1–9 then a–i the holes of this sheet, r the range.',
  ),
  mixed: optional(
    byHex(z.string(shouldBe('six terrain characters')).meta({ pattern: '^[.fgstw]{6}$' }), '"C3": "fwwfff"'),
  ).describe('Hexes of several terrains: a character per wedge, in the order N NE SE S SW NW.'),
  hills: optional(byHex(z.string(shouldBe('a direction')).meta({ enum: [...DIRECTION_NAMES] }), '"B4": "NE"')).describe(
    'The direction in which a ball rolls from a hex.',
  ),
  holes: optional(list(holeSchema, 'holes on one sheet', 0, LIMITS.sheetHoles)),
  range: optional(rangeSchema),
});

export const courseSchema = group('a course', {
  ...aboutShape(COURSE_FORMAT_ID),
  version: z.literal([1, 2]),
  rules: optional(houseRulesSchema).describe('House rules. What is left out plays by the rulebook.'),
  sheets: list(sheetSchema, 'sheets', 1, LIMITS.courseHexes),
});

export type HoleFields = z.output<typeof holeSchema>;
export type RangeFields = z.output<typeof rangeSchema>;
export type SheetFields = z.output<typeof sheetSchema>;
