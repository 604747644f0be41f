/** The fields of a course file that change only its look. */
import * as z from 'zod';
import { ABOUT_TRIMMINGS } from '../../core/file/about';
import { oneOf } from '../../core/file/choice';
import {
  allOptional,
  color,
  decimal,
  group,
  lines,
  list,
  optional,
  shouldBe,
  text,
  yesOrNo,
} from '../../core/file/fields';
import { LIMITS } from '../../core/file/limits';
import { pictureUrl } from '../../core/file/raster';
import { coachTipSchema } from './coach-tip';
import { DECORATION_NAMES } from './decoration-names';
import { COLOR_NAMES, THEMES } from './look';
import { DECORATION_SIZE_RANGE, LABEL_SIZES, MOST_BEND, PATH_STYLES } from './ornaments';
import { courseSchema, hexNameSchema, holeSchema, sheetSchema } from './schema';

const turn = decimal(-3600, 3600).describe('In degrees, clockwise.');

const STANDING = {
  hex: hexNameSchema,
  offset: optional(z.tuple([decimal(-1, 1), decimal(-1, 1)], shouldBe('two numbers, such as [0.2, -0.1]'))).describe(
    'From the center of the hex, to the right and down, in hexes.',
  ),
  turn: optional(turn),
};

export const labelSchema = group('a label', {
  text: text().refine(
    ({ length }) => length <= LIMITS.labelLength,
    `A label is longer than the limit of ${LIMITS.labelLength} characters.`,
  ),
  ...STANDING,
  size: optional(decimal(LABEL_SIZES.least, LABEL_SIZES.most)).describe(`In hexes; ${LABEL_SIZES.usual} if absent.`),
  bend: optional(decimal(-MOST_BEND, MOST_BEND)).describe(
    'The degrees that it turns in each hex of its length: an arch, or a bowl if negative.',
  ),
  color: optional(color()),
});

export const decorationSchema = group('a decoration', {
  name: optional(oneOf(DECORATION_NAMES)),
  picture: optional(text()).describe('In place of a name: one of the course’s pictures.'),
  ...STANDING,
  size: optional(decimal(DECORATION_SIZE_RANGE.least, DECORATION_SIZE_RANGE.most)).describe(
    'Its longer side, in hexes.',
  ),
  mirror: optional(yesOrNo()),
});

export const pathSchema = group('a path', {
  style: optional(oneOf(PATH_STYLES)),
  hexes: list(hexNameSchema, 'hexes', 1, LIMITS.pathCorners).describe('Its ends, and its corners between them.'),
  color: optional(color()),
});

const far = decimal(-1e6, 1e6);

export const HOLE_TRIMMINGS = {
  tip: lines().describe('A sentence or two, printed with the hole.'),
  coachTip: coachTipSchema.describe('The coach’s tip, which Hexlinks keeps true. Write { } to ask for one.'),
};

export const SHEET_TRIMMINGS = {
  paths: list(pathSchema, 'paths', 0, LIMITS.sheetOrnaments),
  decorations: list(decorationSchema, 'decorations', 0, LIMITS.sheetOrnaments),
  labels: list(labelSchema, 'labels', 0, LIMITS.sheetOrnaments),
  tracing: z
    .object({ picture: text(), x: far, y: far, width: far, turn, opacity: decimal(0, 1) }, shouldBe('a group in { }'))
    .describe('Where the editor shows a picture to trace. The picture stays in the browser.'),
};

export const COURSE_TRIMMINGS = {
  theme: oneOf(THEMES),
  colors: z.partialRecord(z.enum(COLOR_NAMES), color()),
  pictures: z.record(z.string(), pictureUrl()).describe('The designer’s own decorations, by name.'),
};

/** The whole file, for text editors. The reader is kinder to trimmings. */
export function publishedCourseSchema(): z.ZodType {
  const holes = list(holeSchema.extend(allOptional(HOLE_TRIMMINGS)), 'holes', 0, LIMITS.sheetHoles).optional();
  const sheets = list(sheetSchema.extend({ holes, ...allOptional(SHEET_TRIMMINGS) }), 'sheets', 1, LIMITS.courseHexes);
  return courseSchema
    .extend({ sheets, ...allOptional({ ...ABOUT_TRIMMINGS, ...COURSE_TRIMMINGS }) })
    .meta({ title: 'Hexlinks course' });
}
