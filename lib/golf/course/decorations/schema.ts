/** These are the schemas of a label, a drawing and a path in a course file. */
import * as z from 'zod';
import { oneOf } from '../../../core/file/choice';
import { color, decimal, group, list, optional, shouldBe, text, yesOrNo } from '../../../core/file/fields';
import { LIMITS } from '../../../core/file/limits';
import { DRAWING_SIZE_RANGE, LABEL_SIZES, MOST_BEND, PATH_STYLES } from './decorations';
import { DRAWING_NAMES } from './drawing-names';

const HEX_PATTERN = '^[A-Z]{1,2}[1-9][0-9]{0,2}$';

export const hexNameSchema = z.string(shouldBe('the name of a hex, such as "B5"')).meta({ pattern: HEX_PATTERN });

export const turnSchema = decimal(-3600, 3600).describe('In degrees, clockwise.');

const STANDING = {
  hex: hexNameSchema,
  offset: optional(z.tuple([decimal(-1, 1), decimal(-1, 1)], shouldBe('two numbers, such as [0.2, -0.1]'))).describe(
    'From the center of the hex, to the right and down, in hexes.',
  ),
  turn: optional(turnSchema),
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

export const drawingSchema = group('a decoration', {
  name: optional(oneOf(DRAWING_NAMES)),
  picture: optional(text()).describe('In place of a name: one of the course’s pictures.'),
  ...STANDING,
  size: optional(decimal(DRAWING_SIZE_RANGE.least, DRAWING_SIZE_RANGE.most)).describe('Its longer side, in hexes.'),
  mirror: optional(yesOrNo()),
});

export const pathSchema = group('a path', {
  style: optional(oneOf(PATH_STYLES)),
  hexes: list(hexNameSchema, 'hexes', 1, LIMITS.pathCorners).describe('Its ends, and its corners between them.'),
  color: optional(color()),
});

/** A single decoration needs no [ ] around it. */
export const decorationList = <T extends z.ZodType>(item: T, what: string): z.ZodType<z.output<T>[]> =>
  z.preprocess((value) => [value].flat(), list(item, what, 0, LIMITS.sheetDecorations));
