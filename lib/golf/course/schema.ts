/**
 * These schemas give the shape of a course file. `read-sheet.ts` checks what depends on other fields, such as a hex
 * being on its sheet.
 */
import * as z from 'zod';
import { aboutShape } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import {
  color,
  decimal,
  group,
  lines,
  list,
  optional,
  shouldBe,
  text,
  wholeNumber,
  yesOrNo,
} from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import { rasterField } from '../../core/file/raster';
import { DIRECTION_NAMES } from '../../core/hex/names';
import { listOr, quote } from '../../core/words';
import { houseRulesSchema } from '../rules/house-rules';
import { coachTipSchema } from './coach-tip';
import { HIGHEST_STROKE_INDEX } from './course';
import {
  decorationList,
  drawingSchema,
  hexNameSchema,
  labelSchema,
  pathSchema,
  turnSchema,
} from './decorations/schema';
import { LONGEST_REAL_HOLE } from './lengths';
import { COLOR_NAMES, THEMES } from './look';
import { planLineSchema, planSchema } from './plan';

export const COURSE_FORMAT_ID = 'hexlinks-course';

const SHEET_HEXES = LIMITS.sheetSide ** 2;

const hexNames = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  list(hexNameSchema, 'hexes', 0, SHEET_HEXES),
);

const rows = (pattern: string): z.ZodType<string[]> =>
  list(text('a row of the map in double quotes').meta({ pattern }), 'rows', 1, LIMITS.sheetSide);

const byHex = (value: z.ZodString, example: string): z.ZodType<Record<string, string>> =>
  z.record(hexNameSchema, value, shouldBe(`hexes and their values, such as { ${example} }`));

export const pageSchema = group('a page', {
  from: hexNameSchema.describe('The top left hex.'),
  to: hexNameSchema.describe('The bottom right hex.'),
  name: optional(text()),
});

const pageNumber = optional(wholeNumber(1, LIMITS.sheetPages)).describe(
  'The page that it is played on, from 1 on its sheet. If absent, the first page that holds it.',
);

export const holeSchema = group('a hole', {
  name: optional(text()),
  par: wholeNumber(1, LIMITS.par),
  fixedPar: optional(yesOrNo()).describe('If true, the editor leaves the par as it is when the hole changes.'),
  lengthM: optional(decimal(1, LONGEST_REAL_HOLE)).describe('Its length on the real course, in meters.'),
  strokeIndex: optional(wholeNumber(1, HIGHEST_STROKE_INDEX)).describe(
    'Its place, from 1, in the order in which handicap strokes are given.',
  ),
  realLine: optional(planLineSchema).describe('Its line from tee to cup on the plan.'),
  tees: optional(hexNames).describe('The hexes from which the first shot may be played.'),
  cup: optional(hexNameSchema).describe('The hex of the cup. A draft has none.'),
  marker: optional(hexNameSchema).describe(
    'The hex of the marker that shows number, par and wind. Placed automatically if absent.',
  ),
  page: pageNumber,
  tip: optional(lines()).describe('A sentence or two, printed with the hole.'),
  coachTip: optional(coachTipSchema).describe('The coach’s tip, which Hexlinks keeps true. Write { } to ask for one.'),
});

export const zoneSchema = group('a zone', {
  points: wholeNumber(0, LIMITS.zonePoints),
  hexes: hexNames,
});

export const rangeSchema = group('a driving range', {
  tees: optional(hexNames),
  zones: optional(list(zoneSchema, 'zones', 0, SHEET_HEXES)),
  page: pageNumber,
});

const far = decimal(-1e6, 1e6);

const tracingSchema = z.object(
  { picture: text(), x: far, y: far, width: far, turn: turnSchema, opacity: decimal(0, 1) },
  shouldBe('a group in { }'),
);

const coverViewSchema = z.object({ x: far, y: far, width: decimal(1, 1e6) }, shouldBe('a group in { }'));

export const sheetSchema = group('a sheet', {
  name: optional(text()),
  terrain: rows('^[.fgstwx]{1,128}$').describe(
    'A string per row, a character per hex: . rough, f fairway, g green, s sand, t trees, w water, x out of bounds.',
  ),
  areas: optional(rows('^[.1-9a-ir]{1,128}$')).describe(
    'Rows like terrain: . nobody’s, 1–9 then a–i the holes of this sheet, r the range.',
  ),
  faded: optional(rows('^[.f]{1,128}$')).describe(
    'Rows like terrain: f where rough is drawn pale, as the grass of a hole on another sheet.',
  ),
  paintedAreas: optional(yesOrNo()).describe('If true, the editor does not redraw the areas when the ground changes.'),
  locked: optional(hexNames).describe('The coach leaves alone the tees, cups and patches on these hexes.'),
  mixed: optional(
    byHex(z.string(shouldBe('six terrain characters')).meta({ pattern: '^[.fgstw]{6}$' }), '"C3": "fwwfff"'),
  ).describe('Hexes of several terrains: a character per wedge, in the order N NE SE S SW NW.'),
  hills: optional(byHex(z.string(shouldBe('a direction')).meta({ enum: [...DIRECTION_NAMES] }), '"B4": "NE"')).describe(
    'The direction in which a ball rolls from a hex.',
  ),
  pages: optional(list(pageSchema, 'pages on one sheet', 0, LIMITS.sheetPages)).describe(
    'Frames on the sheet, which may overlap. Beyond its page, a hole is out of bounds. A sheet without them is one page.',
  ),
  holes: optional(list(holeSchema, 'holes on one sheet', 0, LIMITS.sheetHoles)),
  range: optional(rangeSchema),
  paths: optional(decorationList(pathSchema, 'paths')),
  decorations: optional(decorationList(drawingSchema, 'decorations')),
  labels: optional(decorationList(labelSchema, 'labels')),
  tracing: optional(tracingSchema).describe(
    'Where the editor shows a picture to trace. The picture stays in the browser.',
  ),
  coverView: optional(coverViewSchema).describe(
    'The middle and the width of what the cover shows, in hexes from the top left.',
  ),
});

const NAMES_AND_VALUES = 'This should be names and their values in { }.';

// With an enum as its key, the record would blame an unknown name on all the colors.
const colorName = z
  .string()
  .refine((name) => COLOR_NAMES.some((each) => each === name))
  .meta({ enum: [...COLOR_NAMES] });

const colorsSchema = z.record(colorName, color(), {
  error: ({ code, input }) =>
    code === 'invalid_key' ? `${quote(input)} is none of ${listOr(COLOR_NAMES)}.` : NAMES_AND_VALUES,
});

export const courseSchema = group('a course', {
  ...aboutShape(COURSE_FORMAT_ID),
  dedication: optional(text()).describe('A line for the cover and the card.'),
  theme: optional(oneOf(THEMES)),
  colors: optional(colorsSchema),
  rules: optional(houseRulesSchema).describe('House rules. What is left out plays by the rulebook.'),
  sheets: list(sheetSchema, 'sheets', 1, LIMITS.courseHexes),
  plan: optional(planSchema).describe('The real course as it lies, in meters east and south of its middle.'),
  pictures: optional(z.record(z.string(), rasterField(), NAMES_AND_VALUES)).describe(
    'The designer’s own decorations, by name.',
  ),
}).meta({ title: 'Hexlinks course' });

export type HoleFields = z.output<typeof holeSchema>;
export type PageFields = z.output<typeof pageSchema>;
export type RangeFields = z.output<typeof rangeSchema>;
export type SheetFields = z.output<typeof sheetSchema>;
