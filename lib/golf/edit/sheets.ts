import { LIMITS } from '../../core/file/limits';
import { minus, plus } from '../../core/geometry/plane';
import { type Block, blockAtA1, contains, type GridSize, hexCountOf, hexesIn, sharedBlock } from '../../core/hex/grid';
import { HEX_ZERO, type Hex, hexAt, shift } from '../../core/hex/hex';
import { centerOf } from '../../core/hex/positions';
import { moveItem, withFields } from '../../core/lists';
import { count, formatNumber } from '../../core/words';
import {
  type Course,
  isPainted,
  type PageFrame,
  PLAIN_ROUGH,
  type Sheet,
  type SheetSize,
  type Tile,
  tileAt,
  totalHexes,
  zoneHexesOf,
} from '../course/course';
import { DECORATION_KINDS, type Decoration } from '../course/decorations/decorations';
import type { CourseHole } from '../course/holes-of-course';
import { holesOf } from '../course/holes-of-course';
import { withLocks } from '../course/locks';
import { addDecorations, isOnSheet, shifted, withoutDecorations } from './decorations';
import { removeHole } from './holes';
import { movePieces } from './move-pieces';
import { withFrames } from './page-choice';
import { updateSheet } from './paint';

/** Says why a sheet of this size cannot join the course, or replace the one at `replacing`. Returns null if it can. */
export function whyNoRoom(course: Course, sheet: SheetSize, holes = 0, replacing = -1): string | null {
  const { cols, rows, pages = [] } = sheet;
  if (Math.min(cols, rows) < 1) return 'A sheet needs at least one hex.';
  if (Math.max(cols, rows) > LIMITS.sheetSide) return `A sheet can be at most ${LIMITS.sheetSide} hexes each way.`;
  if (pages.length > LIMITS.sheetPages) return `A sheet can have at most ${LIMITS.sheetPages} pages.`;
  if (totalHexes([...course.sheets.filter((_, index) => index !== replacing), sheet]) > LIMITS.courseHexes) {
    return `A course can have at most ${formatNumber(LIMITS.courseHexes)} hexes.`;
  }
  return holesOf(course).length + holes > LIMITS.courseHoles
    ? `A course can have at most ${LIMITS.courseHoles} holes.`
    : null;
}

export const insertSheet = (course: Course, index: number, sheet: Sheet): Course =>
  whyNoRoom(course, sheet, sheet.holes.length)
    ? course
    : { ...course, sheets: course.sheets.toSpliced(index, 0, sheet) };

export const removeSheet = (course: Course, index: number): Course =>
  course.sheets.length > 1 ? { ...course, sheets: course.sheets.toSpliced(index, 1) } : course;

/** A real hole takes along the sheet that was drawn for it alone, which would otherwise print as a page with nothing to play. */
export function withoutHole(course: Course, { hole, sheetIndex, holeIndex }: CourseHole): Course {
  const { holes, range } = course.sheets[sheetIndex];
  return hole.realLine && holes.length === 1 && !range && course.sheets.length > 1
    ? removeSheet(course, sheetIndex)
    : updateSheet(course, sheetIndex, (sheet) => removeHole(sheet, holeIndex));
}

export const reorderSheet = (course: Course, from: number, to: number): Course =>
  withFields(course, { sheets: moveItem(course.sheets, from, to) });

/** Each side gains this many hexes. A negative number cuts. */
export interface Growth {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** An odd number of columns on the left moves the ground half a hex down, which takes one more row. */
export const grownSize = (size: GridSize, { left, right, top, bottom }: Growth): Block =>
  blockAtA1({ cols: size.cols + left + right, rows: size.rows + top + bottom + Math.abs(left % 2) });

/** Returns where a block of a sheet lies once the sheet has grown. It too may take one more row. */
export const grownBlock = ({ col, row, cols, rows }: Block, { left, top }: Growth): Block => ({
  col: col + left,
  row: row + top,
  cols,
  rows: rows + Math.abs(left % 2),
});

const grownFrames = ({ pages = [], ...sheet }: Sheet, growth: Growth): (PageFrame | null)[] =>
  pages
    .map((frame) => withFields(frame, sharedBlock(grownBlock(frame, growth), grownSize(sheet, growth))))
    .map((frame) => (hexCountOf(frame) > 0 ? frame : null));

const grownHex = (hex: Hex, { left, top }: Growth): Hex => shift(hex, HEX_ZERO, hexAt(left, top));

const grownDecorations = ({ decorations = [] }: Sheet, { left, top }: Growth): Decoration[] =>
  decorations.map((each) => shifted(each, HEX_ZERO, hexAt(left, top)));

export function resizeSheet(sheet: Sheet, growth: Growth): Sheet {
  const size = grownSize(sheet, growth);
  const corner = grownHex(HEX_ZERO, growth);
  const oldTile = (hex: Hex): Tile => tileAt(sheet, shift(hex, corner, HEX_ZERO)) ?? PLAIN_ROUGH;
  const tiles = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.cols }, (_, col) => oldTile(hexAt(col, row))),
  );
  const { tracing, coverView } = sheet;
  const by = minus(centerOf(corner), centerOf(HEX_ZERO));
  const grown = {
    ...withoutDecorations(sheet),
    ...size,
    tiles,
    ...(tracing && { tracing: { ...tracing, ...plus(tracing, by) } }),
    ...(coverView && { coverView: { ...coverView, ...plus(coverView, by) } }),
  };
  const moved = movePieces(addDecorations(grown, grownDecorations(sheet, growth)), (hex) => grownHex(hex, growth));
  const locks = (sheet.locked ?? []).map((hex) => grownHex(hex, growth));
  return withFrames(withLocks(moved, locks), grownFrames(sheet, growth));
}

/** Returns what a resize would cut off, in words. `firstNumber` is that of the sheet's first hole. */
export function whatIsCut(sheet: Sheet, growth: Growth, firstNumber: number): string[] {
  const size = grownSize(sheet, growth);
  const cut = (hexes: readonly (Hex | null)[]): number =>
    hexes.filter((hex) => hex !== null && !contains(size, grownHex(hex, growth))).length;
  const losses: [number, string][] = [
    [cut(hexesIn(sheet).filter((hex) => isPainted(tileAt(sheet, hex)))), 'painted hex'],
    [grownFrames(sheet, growth).filter((frame) => frame === null).length, 'page'],
    [cut(sheet.range?.tees ?? []), 'range tee'],
    [cut(zoneHexesOf(sheet)), 'zone hex'],
    ...DECORATION_KINDS.map((kind): [number, string] => [
      grownDecorations(sheet, growth).filter((each) => each.kind === kind && !isOnSheet(size, each)).length,
      kind,
    ]),
  ];
  return [
    ...losses.flatMap(([amount, what]) =>
      amount > 0 ? count(amount, what, what + (what.endsWith('x') ? 'es' : 's')) : [],
    ),
    ...sheet.holes.flatMap((hole, index) => [
      ...(cut(hole.tees) > 0 ? [`${count(cut(hole.tees), 'tee')} of hole ${firstNumber + index}`] : []),
      ...(cut([hole.cup]) > 0 ? [`the cup of hole ${firstNumber + index}`] : []),
    ]),
  ];
}
