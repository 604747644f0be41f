import type * as z from 'zod';
import type { Extras, FieldPath } from '../../../core/file/diagnostics';
import { LIMITS } from '../../../core/file/limits';
import type { Raster } from '../../../core/file/raster';
import type { Hex } from '../../../core/hex/hex';
import { onlyDefined } from '../../../core/objects';
import { oneLine, quote } from '../../../core/words';
import type { SheetFields } from '../schema';
import {
  type Decoration,
  LABEL_SIZES,
  type Label,
  lengthOfPath,
  type MapDrawing,
  type MapPath,
  usualSizeOf,
} from './decorations';
import { drawingSchema, labelSchema, pathSchema } from './schema';

type DrawingFields = z.output<typeof drawingSchema>;

/** The reader of a sheet offers these. Paths start at the sheet, and null means that an error has been reported. */
interface Reader {
  readonly pictures: ReadonlyMap<string, Raster>;
  hex(name: string, at: FieldPath): Hex | null;
  extras(at: FieldPath, fields: object, known: object): Extras;
  fail(at: FieldPath, message: string): null;
}

function readPath(reader: Reader, fields: z.output<typeof pathSchema>, at: FieldPath): MapPath | null {
  const { style = 'trail', color } = fields;
  const named = fields.hexes.map((name, index) => reader.hex(name, [...at, 'hexes', index]));
  if (!named.every((hex) => hex !== null)) return null;
  const hexes = named.filter((hex, index) => hex !== named[index - 1]);
  if (hexes.length < 2) return reader.fail([...at, 'hexes'], 'A path needs at least two hexes.');
  if (lengthOfPath(hexes) > LIMITS.pathLength)
    return reader.fail([...at, 'hexes'], `A path is longer than the limit of ${LIMITS.pathLength} hexes.`);
  return { kind: 'path', style, hexes, ...onlyDefined({ color }), extras: reader.extras(at, fields, pathSchema.shape) };
}

function readPosition(
  reader: Reader,
  { hex: name, offset: [x, y] = [0, 0], turn = 0 }: Pick<DrawingFields, 'hex' | 'offset' | 'turn'>,
  at: FieldPath,
): Pick<Label, 'hex' | 'offset' | 'turn'> | null {
  const hex = reader.hex(name, [...at, 'hex']);
  return hex === null ? null : { hex, offset: { x, y }, turn };
}

function readLabel(reader: Reader, fields: z.output<typeof labelSchema>, at: FieldPath): Label | null {
  const { text, size = LABEL_SIZES.usual, bend = 0, color } = fields;
  const position = readPosition(reader, fields, at);
  const extras = reader.extras(at, fields, labelSchema.shape);
  return position && { kind: 'label', text: oneLine(text), ...position, size, bend, ...onlyDefined({ color }), extras };
}

function readFigure(reader: Reader, { name, picture }: DrawingFields, at: FieldPath): MapDrawing['figure'] | null {
  if (picture === undefined) return name ?? reader.fail([...at, 'name'], 'A decoration needs a "name" or a "picture".');
  const raster = reader.pictures.get(picture);
  return raster
    ? { ...raster, name: picture }
    : reader.fail([...at, 'picture'], `The course has no picture ${quote(picture)} among its "pictures".`);
}

function readDrawing(reader: Reader, fields: DrawingFields, at: FieldPath): MapDrawing | null {
  const [position, figure] = [readPosition(reader, fields, at), readFigure(reader, fields, at)];
  if (!position || !figure) return null;
  const { size = usualSizeOf(figure), mirror = false } = fields;
  const extras = reader.extras(at, fields, drawingSchema.shape);
  return { kind: 'drawing', figure, ...position, size, isMirrored: mirror, extras };
}

export const readDecorations = (
  reader: Reader,
  { paths = [], decorations = [], labels = [] }: SheetFields,
): Decoration[] =>
  [
    ...paths.map((fields, index) => readPath(reader, fields, ['paths', index])),
    ...decorations.map((fields, index) => readDrawing(reader, fields, ['decorations', index])),
    ...labels.map((fields, index) => readLabel(reader, fields, ['labels', index])),
  ].filter((decoration) => decoration !== null);
