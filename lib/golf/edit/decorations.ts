import { LIMITS } from '../../core/file/limits';
import { minus, type Point, plus, turned } from '../../core/geometry/plane';
import { mirror, ring, rotate } from '../../core/hex/figures';
import { contains, type GridSize } from '../../core/hex/grid';
import { type Hex, hexAt, shift } from '../../core/hex/hex';
import { hexUnder, middleHexOf } from '../../core/hex/positions';
import { toHundredths } from '../../core/numbers';
import type { Sheet } from '../course/course';
import { hexesOfOrnament, ORNAMENT_KINDS, type Ornament, pointOf, spotAt } from '../course/decorations/decorations';
import { hitTestFor } from '../course/decorations/lines';

/** A sheet that has none has no list either, as when it is read. */
function withOrnaments({ ornaments: _before, ...sheet }: Sheet, ornaments: readonly Ornament[]): Sheet {
  return ornaments.length > 0 ? { ...sheet, ornaments } : sheet;
}

export const isOnSheet = (sheet: GridSize, ornament: Ornament): boolean =>
  hexesOfOrnament(ornament).every((hex) => contains(sheet, hex));

export const hasRoomFor = ({ ornaments = [] }: Sheet, kind: Ornament['kind']): boolean =>
  ornaments.filter((each) => each.kind === kind).length < LIMITS.sheetOrnaments;

/** Each lies on top of those of its kind. Any that are off the sheet, or past its limit, are dropped. */
export function addOrnaments(sheet: Sheet, added: readonly Ornament[]): Sheet {
  if (added.length === 0) return sheet;
  const all = [...(sheet.ornaments ?? []), ...added.filter((each) => isOnSheet(sheet, each))];
  return withOrnaments(
    sheet,
    ORNAMENT_KINDS.flatMap((kind) => all.filter((each) => each.kind === kind).slice(0, LIMITS.sheetOrnaments)),
  );
}

export function withoutOrnaments(
  sheet: Sheet,
  goes: (ornament: Ornament, index: number) => boolean = () => true,
): Sheet {
  const { ornaments = [] } = sheet;
  const left = ornaments.filter((each, index) => !goes(each, index));
  return left.length === ornaments.length ? sheet : withOrnaments(sheet, left);
}

/** Nothing changes if the new one would be off the sheet. */
export function updateOrnament(sheet: Sheet, index: number, change: (ornament: Ornament) => Ornament): Sheet {
  const before = sheet.ornaments?.[index];
  const after = before && change(before);
  return after && after !== before && isOnSheet(sheet, after)
    ? { ...sheet, ornaments: sheet.ornaments?.with(index, after) }
    : sheet;
}

/** The index of the topmost one at a point, or -1. */
export const ornamentAt = ({ ornaments = [] }: Sheet, point: Point, kind?: Ornament['kind']): number =>
  ornaments.findLastIndex((each) => each.kind === (kind ?? each.kind) && hitTestFor(each, 0.1)(point));

export const isWithin = (ornament: Ornament, hexes: ReadonlySet<Hex>): boolean =>
  hexesOfOrnament(ornament).every((hex) => hexes.has(hex));

const onHexes = <T extends Ornament>(ornament: T, move: (hex: Hex) => Hex): T =>
  ornament.kind === 'path'
    ? { ...ornament, hexes: ornament.hexes.map(move) }
    : { ...ornament, hex: move(ornament.hex) };

export const shifted = (ornament: Ornament, from: Hex, to: Hex): Ornament =>
  onHexes(ornament, (hex) => shift(hex, from, to));

/** A path moves by whole hexes, and all else freely. */
export function dragged(ornament: Ornament, from: Point, to: Point): Ornament {
  if (ornament.kind !== 'path') return { ...ornament, ...spotAt(plus(pointOf(ornament), minus(to, from))) };
  return hexUnder(from) === hexUnder(to) ? ornament : shifted(ornament, hexUnder(from), hexUnder(to));
}

/** From above -180 up to 180. */
export const plainAngle = (degrees: number): number => 180 - ((((180 - degrees) % 360) + 360) % 360);

const middleOf = (ornament: Ornament): Hex => middleHexOf(hexesOfOrnament(ornament));

/** By 60° clockwise: about a pivot, as the ground around it turns, or else on the spot. */
export function turnedOrnament(ornament: Ornament, pivot?: Hex): Ornament {
  const moved = onHexes(ornament, (hex) => rotate(hex, pivot ?? middleOf(ornament)));
  if (moved.kind === 'path') return moved;
  const { x, y } = turned(moved.offset, pivot === undefined ? 0 : 60);
  return { ...moved, offset: { x: toHundredths(x), y: toHundredths(y) }, turn: plainAngle(moved.turn + 60) };
}

/** Left for right, in the same two ways. Letters stay readable. */
export function mirroredOrnament(ornament: Ornament, pivot?: Hex): Ornament {
  const moved = onHexes(ornament, (hex) => mirror(hex, pivot ?? middleOf(ornament)));
  if (moved.kind === 'path') return moved;
  const { x, y } = moved.offset;
  const place = { offset: { x: pivot === undefined ? x : 0 - x, y }, turn: plainAngle(-moved.turn) };
  return moved.kind === 'label' ? { ...moved, ...place } : { ...moved, ...place, isMirrored: !moved.isMirrored };
}

/** A copy at a hex or, without one, beside its original. It is the first that fits of a few places, if any does. */
export function pastedOrnament(sheet: Sheet, ornament: Ornament, at: Hex | null): Ornament {
  const from = middleOf(ornament);
  const isTaken = (each: Ornament): boolean =>
    (sheet.ornaments ?? []).some(
      (other) => other.kind === each.kind && String(hexesOfOrnament(other)) === String(hexesOfOrnament(each)),
    );
  const nearby = [from, ...[2, 4, 6].flatMap((radius) => ring(from, radius))];
  const places = [...(at === null ? [] : [at]), ...nearby, hexAt(sheet.cols >> 1, sheet.rows >> 1)].map((to) =>
    shifted(ornament, from, to),
  );
  return places.find((each) => isOnSheet(sheet, each) && !isTaken(each)) ?? ornament;
}
