import { LIMITS } from '../../core/file/limits';
import { contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { moveItem, updateAt, withFields } from '../../core/lists';
import { type Course, DRAFT_HOLE, EMPTY_RANGE, type Hole, type Owner, type Sheet, teesOf } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import { reassignAreas, updateSheet } from './paint';

/** Returns how many more holes a sheet of the course may get. */
export const roomForHoles = (course: Course, sheetIndex: number): number =>
  Math.min(LIMITS.sheetHoles - course.sheets[sheetIndex].holes.length, LIMITS.courseHoles - holesOf(course).length);

export const addHole = (sheet: Sheet): Sheet => ({ ...sheet, holes: [...sheet.holes, DRAFT_HOLE] });

export const updateHole = (sheet: Sheet, index: number, fields: Partial<Hole>): Sheet =>
  withFields(sheet, { holes: updateAt(sheet.holes, index, (hole) => withFields(hole, fields)) });

/** Keeps the holes with these indexes, in this order. Areas follow their holes. */
export function keepHoles(sheet: Sheet, order: readonly number[]): Sheet {
  const reassigned = reassignAreas(sheet, (area) => {
    if (area === 'range') return area;
    return order.includes(area) ? order.indexOf(area) : null;
  });
  return { ...reassigned, holes: order.map((index) => sheet.holes[index]) };
}

export const removeHole = (sheet: Sheet, index: number): Sheet =>
  keepHoles(sheet, [...sheet.holes.keys()].toSpliced(index, 1));

export function reorderHole(sheet: Sheet, from: number, to: number): Sheet {
  const order = [...sheet.holes.keys()];
  const moved = moveItem(order, from, to);
  return moved === order ? sheet : keepHoles(sheet, moved);
}

export function setTees(sheet: Sheet, owner: Owner, hexes: readonly Hex[]): Sheet {
  const tees = [...new Set(hexes)].filter((hex) => contains(sheet, hex));
  if (String(tees) === String(teesOf(sheet, owner))) return sheet;
  return owner === 'range'
    ? { ...sheet, range: { ...(sheet.range ?? EMPTY_RANGE), tees } }
    : updateHole(sheet, owner, { tees });
}

export function toggleTee(sheet: Sheet, owner: Owner, hex: Hex): Sheet {
  const tees = teesOf(sheet, owner);
  return setTees(sheet, owner, tees.includes(hex) ? tees.filter((tee) => tee !== hex) : [...tees, hex]);
}

export const placeCup = (sheet: Sheet, index: number, cup: Hex): Sheet =>
  contains(sheet, cup) ? updateHole(sheet, index, { cup }) : sheet;

export const changeHole = (
  course: Course,
  { sheetIndex, holeIndex }: CourseHole,
  change: (hole: Hole) => Hole,
): Course =>
  updateSheet(course, sheetIndex, (sheet) => withFields(sheet, { holes: updateAt(sheet.holes, holeIndex, change) }));

/** A par that is not fixed follows the solver from here on. */
export const setPar = (course: Course, placed: CourseHole, par: number, isFixed = false): Course =>
  changeHole(course, placed, (hole) => {
    const { fixedPar = false, ...rest } = hole;
    return hole.par === par && fixedPar === isFixed ? hole : { ...rest, par, ...(isFixed && { fixedPar: true }) };
  });
