import type { Fields } from '../../../core/file/format';
import { inline } from '../../../core/file/json-writer';
import { hexName } from '../../../core/hex/names';
import { freeName } from '../../../core/words';
import type { Course, Sheet } from '../course';
import {
  type Decoration,
  LABEL_SIZES,
  type Label,
  ORNAMENT_KINDS,
  type Ornament,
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

const standingFields = ({ hex, offset: { x, y }, size, turn }: Label | Decoration, usualSize: number): Fields => ({
  hex: hexName(hex),
  offset: x || y ? [x, y] : undefined,
  size: size === usualSize ? undefined : size,
  turn: turn || undefined,
});

function fieldsOf(ornament: Ornament, names: PictureNames): Fields {
  if (ornament.kind === 'path')
    return { style: ornament.style, hexes: ornament.hexes.map(hexName), color: ornament.color };
  if (ornament.kind === 'label') {
    const { text, bend, color } = ornament;
    return { text, ...standingFields(ornament, LABEL_SIZES.usual), bend: bend || undefined, color };
  }
  const { figure, isMirrored } = ornament;
  return {
    ...(typeof figure === 'string' ? { name: figure } : { picture: names.get(figure.source) }),
    ...standingFields(ornament, usualSizeOf(figure)),
    mirror: isMirrored || undefined,
  };
}

/** Returns the fields `paths`, `decorations` and `labels` of a sheet. */
export const ornamentFields = ({ ornaments = [] }: Sheet, names: PictureNames): Fields =>
  Object.fromEntries(
    ORNAMENT_KINDS.map((kind) => {
      const items = ornaments.flatMap((each) =>
        each.kind === kind ? { ...fieldsOf(each, names), ...each.extras } : [],
      );
      return [`${kind}s`, items.length > 0 ? items.map(inline) : undefined];
    }),
  );
