import type * as z from 'zod';
import { LIMITS } from '../../core/file/limits';
import { accept, type Result, refuse } from '../../core/file/problem';
import type { Raster } from '../../core/file/raster';
import type { Extras, Remarks } from '../../core/file/remarks';
import type { GridSize } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { given, type Trimmings } from '../../core/objects';
import { oneLine, quote } from '../../core/words';
import { decorationSchema, labelSchema, pathSchema } from './appearance-schema';
import { hexOnSheet } from './hex-on-sheet';
import {
  type Decoration,
  LABEL_SIZES,
  type Label,
  lengthOfPath,
  type MapPath,
  type Ornament,
  usualSizeOf,
} from './ornaments';

type DecorationFields = z.output<typeof decorationSchema>;

export class OrnamentReader {
  constructor(
    private readonly size: GridSize,
    private readonly pictures: ReadonlyMap<string, Raster>,
    private readonly remarks: Remarks,
  ) {}

  read(trimmings: Trimmings): Ornament[] {
    const each = <Fields extends object>(
      name: string,
      schema: z.ZodType<Fields> & { readonly shape: object },
      make: (fields: Fields, extras: Extras) => Result<Ornament>,
    ): Ornament[] =>
      trimmings.list(name, schema, LIMITS.sheetOrnaments, (fields, at) =>
        make(fields, this.remarks.extras(at, fields, schema.shape)),
      );
    return [
      ...each('paths', pathSchema, (fields, extras) => this.path(fields, extras)),
      ...each('decorations', decorationSchema, (fields, extras) => this.decoration(fields, extras)),
      ...each('labels', labelSchema, (fields, extras) => this.label(fields, extras)),
    ];
  }

  private path({ style = 'trail', hexes: names, color }: z.output<typeof pathSchema>, extras: Extras): Result<MapPath> {
    const hexes: Hex[] = [];
    for (const name of names) {
      const hex = hexOnSheet(this.size, name, 'hexes');
      if (!hex.ok) return hex;
      if (hex.value !== hexes.at(-1)) hexes.push(hex.value);
    }
    if (hexes.length < 2) return refuse('A path needs at least two hexes.', { path: 'hexes' });
    if (lengthOfPath(hexes) > LIMITS.pathLength)
      return refuse(`A path is longer than the limit of ${LIMITS.pathLength} hexes.`, { path: 'hexes' });
    return accept({ kind: 'path', style, hexes, ...given({ color }), extras });
  }

  private standing(
    { hex: name, offset: [x, y] = [0, 0], turn = 0 }: Pick<DecorationFields, 'hex' | 'offset' | 'turn'>,
    extras: Extras,
  ): Result<Pick<Label, 'hex' | 'offset' | 'turn' | 'extras'>> {
    const hex = hexOnSheet(this.size, name, 'hex');
    return hex.ok ? accept({ hex: hex.value, offset: { x, y }, turn, extras }) : hex;
  }

  private label(fields: z.output<typeof labelSchema>, extras: Extras): Result<Label> {
    const { text, size = LABEL_SIZES.usual, bend = 0, color } = fields;
    const place = this.standing(fields, extras);
    return place.ok
      ? accept({ kind: 'label', text: oneLine(text), ...place.value, size, bend, ...given({ color }) })
      : place;
  }

  private figure({ name, picture }: DecorationFields): Result<Decoration['figure']> {
    if (picture === undefined)
      return name ? accept(name) : refuse('A decoration needs a "name" or a "picture".', { path: 'name' });
    const raster = this.pictures.get(picture);
    return raster
      ? accept({ ...raster, name: picture })
      : refuse(`The course has no picture ${quote(picture)} among its "pictures".`, { path: 'picture' });
  }

  private decoration(fields: DecorationFields, extras: Extras): Result<Decoration> {
    const [place, figure] = [this.standing(fields, extras), this.figure(fields)];
    if (!place.ok) return place;
    if (!figure.ok) return figure;
    const { size = usualSizeOf(figure.value), mirror = false } = fields;
    return accept({ kind: 'decoration', figure: figure.value, ...place.value, size, isMirrored: mirror });
  }
}
