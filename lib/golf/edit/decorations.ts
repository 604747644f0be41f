import { LIMITS } from '../../core/file/limits';
import { minus, type Point, plus, turned } from '../../core/geometry/plane';
import { mirror, ring, rotate } from '../../core/hex/figures';
import { type Block, contains } from '../../core/hex/grid';
import { type Hex, hexAt, shift } from '../../core/hex/hex';
import { hexUnder, middleHexOf } from '../../core/hex/positions';
import { toHundredths } from '../../core/numbers';
import type { Sheet } from '../course/course';
import {
  DECORATION_KINDS,
  type Decoration,
  hexesOfDecoration,
  pointOf,
  spotAt,
} from '../course/decorations/decorations';
import { hitTestFor } from '../course/decorations/lines';

/** A sheet without decorations has no list either, as when it is read. */
function withDecorations({ decorations: _before, ...sheet }: Sheet, decorations: readonly Decoration[]): Sheet {
  return decorations.length > 0 ? { ...sheet, decorations } : sheet;
}

export const isOnSheet = (sheet: Block, decoration: Decoration): boolean =>
  hexesOfDecoration(decoration).every((hex) => contains(sheet, hex));

export const hasRoomFor = ({ decorations = [] }: Sheet, kind: Decoration['kind']): boolean =>
  decorations.filter((each) => each.kind === kind).length < LIMITS.sheetDecorations;

/** Each lies on top of those of its kind. Any that are off the sheet, or past its limit, are dropped. */
export function addDecorations(sheet: Sheet, added: readonly Decoration[]): Sheet {
  if (added.length === 0) return sheet;
  const all = [...(sheet.decorations ?? []), ...added.filter((each) => isOnSheet(sheet, each))];
  return withDecorations(
    sheet,
    DECORATION_KINDS.flatMap((kind) => all.filter((each) => each.kind === kind).slice(0, LIMITS.sheetDecorations)),
  );
}

export function withoutDecorations(
  sheet: Sheet,
  goes: (decoration: Decoration, index: number) => boolean = () => true,
): Sheet {
  const { decorations = [] } = sheet;
  const left = decorations.filter((each, index) => !goes(each, index));
  return left.length === decorations.length ? sheet : withDecorations(sheet, left);
}

/** Nothing changes if the new one would be off the sheet. */
export function updateDecoration(sheet: Sheet, index: number, change: (decoration: Decoration) => Decoration): Sheet {
  const before = sheet.decorations?.[index];
  const after = before && change(before);
  return after && after !== before && isOnSheet(sheet, after)
    ? { ...sheet, decorations: sheet.decorations?.with(index, after) }
    : sheet;
}

/** Returns the index of the topmost decoration at a point, or -1. */
export const decorationAt = ({ decorations = [] }: Sheet, point: Point, kind?: Decoration['kind']): number =>
  decorations.findLastIndex((each) => each.kind === (kind ?? each.kind) && hitTestFor(each, 0.1)(point));

export const isWithin = (decoration: Decoration, hexes: ReadonlySet<Hex>): boolean =>
  hexesOfDecoration(decoration).every((hex) => hexes.has(hex));

const onHexes = <T extends Decoration>(decoration: T, move: (hex: Hex) => Hex): T =>
  decoration.kind === 'path'
    ? { ...decoration, hexes: decoration.hexes.map(move) }
    : { ...decoration, hex: move(decoration.hex) };

export const shifted = (decoration: Decoration, from: Hex, to: Hex): Decoration =>
  onHexes(decoration, (hex) => shift(hex, from, to));

/** A path moves by whole hexes, and all else freely. */
export function dragged(decoration: Decoration, from: Point, to: Point): Decoration {
  if (decoration.kind !== 'path') return { ...decoration, ...spotAt(plus(pointOf(decoration), minus(to, from))) };
  return hexUnder(from) === hexUnder(to) ? decoration : shifted(decoration, hexUnder(from), hexUnder(to));
}

/** Brings an angle into the range from above -180 up to 180. */
export const plainAngle = (degrees: number): number => 180 - ((((180 - degrees) % 360) + 360) % 360);

const middleOf = (decoration: Decoration): Hex => middleHexOf(hexesOfDecoration(decoration));

/** Turns a decoration by 60° clockwise: about a pivot, as the ground around it turns, or else on the spot. */
export function turnedDecoration(decoration: Decoration, pivot?: Hex): Decoration {
  const moved = onHexes(decoration, (hex) => rotate(hex, pivot ?? middleOf(decoration)));
  if (moved.kind === 'path') return moved;
  const { x, y } = turned(moved.offset, pivot === undefined ? 0 : 60);
  return { ...moved, offset: { x: toHundredths(x), y: toHundredths(y) }, turn: plainAngle(moved.turn + 60) };
}

/** Swaps left and right, about a pivot or on the spot. Letters stay readable. */
export function mirroredDecoration(decoration: Decoration, pivot?: Hex): Decoration {
  const moved = onHexes(decoration, (hex) => mirror(hex, pivot ?? middleOf(decoration)));
  if (moved.kind === 'path') return moved;
  const { x, y } = moved.offset;
  const place = { offset: { x: pivot === undefined ? x : 0 - x, y }, turn: plainAngle(-moved.turn) };
  return moved.kind === 'label' ? { ...moved, ...place } : { ...moved, ...place, isMirrored: !moved.isMirrored };
}

/** Returns a copy at a hex or, without one, beside its original. It takes the first of a few places that fits, if any does. */
export function pastedDecoration(sheet: Sheet, decoration: Decoration, at: Hex | null): Decoration {
  const from = middleOf(decoration);
  const isTaken = (each: Decoration): boolean =>
    (sheet.decorations ?? []).some(
      (other) => other.kind === each.kind && String(hexesOfDecoration(other)) === String(hexesOfDecoration(each)),
    );
  const nearby = [from, ...[2, 4, 6].flatMap((radius) => ring(from, radius))];
  const places = [...(at === null ? [] : [at]), ...nearby, hexAt(sheet.cols >> 1, sheet.rows >> 1)].map((to) =>
    shifted(decoration, from, to),
  );
  return places.find((each) => isOnSheet(sheet, each) && !isTaken(each)) ?? decoration;
}
