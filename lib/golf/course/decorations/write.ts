import type { Fields } from '../../../core/file/format';
import { inline } from '../../../core/file/json-writer';
import { hexName } from '../../../core/hex/names';
import { freeName } from '../../../core/words';
import type { Course, Sheet } from '../course';
import {
  DECORATION_KINDS,
  type Decoration,
  LABEL_SIZES,
  type Label,
  type MapDrawing,
  picturesOnMaps,
  usualSizeOf,
} from './decorations';

/** Maps the source of each of a course's own pictures to a name. Names are made unique, as pasted pictures may share one. */
export type PictureNames = ReadonlyMap<string, string>;

export function pictureNamesOf({ sheets, extras }: Course): PictureNames {
  const names = new Map<string, string>();
  const kept = Object.keys(Object(extras.pictures));
  for (const { source, name } of picturesOnMaps(sheets))
    if (!names.has(source)) names.set(source, freeName(name, [...kept, ...names.values()]));
  return names;
}

const standingFields = ({ hex, offset: { x, y }, size, turn }: Label | MapDrawing, usualSize: number): Fields => ({
  hex: hexName(hex),
  offset: x || y ? [x, y] : undefined,
  size: size === usualSize ? undefined : size,
  turn: turn || undefined,
});

function fieldsOf(decoration: Decoration, names: PictureNames): Fields {
  if (decoration.kind === 'path')
    return { style: decoration.style, hexes: decoration.hexes.map(hexName), color: decoration.color };
  if (decoration.kind === 'label') {
    const { text, bend, color } = decoration;
    return { text, ...standingFields(decoration, LABEL_SIZES.usual), bend: bend || undefined, color };
  }
  const { figure, isMirrored } = decoration;
  return {
    ...(typeof figure === 'string' ? { name: figure } : { picture: names.get(figure.source) }),
    ...standingFields(decoration, usualSizeOf(figure)),
    mirror: isMirrored || undefined,
  };
}

const FIELD_FOR = { path: 'paths', drawing: 'decorations', label: 'labels' } as const;

export const decorationFields = ({ decorations = [] }: Sheet, names: PictureNames): Fields =>
  Object.fromEntries(
    DECORATION_KINDS.map((kind) => {
      const items = decorations.flatMap((each) =>
        each.kind === kind ? { ...fieldsOf(each, names), ...each.extras } : [],
      );
      return [FIELD_FOR[kind], items.length > 0 ? items.map(inline) : undefined];
    }),
  );
