/** Finds the row that names a table's columns. Its words stand where the other rows have numbers or addresses. */
import { maxBy } from 'es-toolkit';
import { type CellKind, type Column, columnsOf, filledCount, kindOfCell, type Row, type Table } from './cells';
import { isNameHeading } from './vocabulary';

/** A report may begin with a page of other facts. */
const LATEST_HEADER = 40;

/** Over a single column only so many lines are taken for a title, lest a pupil's name be taken for a heading. */
const MOST_TITLE_LINES = 2;

const HEADINGS_OVER: Partial<Record<CellKind, readonly CellKind[]>> = {
  email: ['words', 'code'],
  number: ['words', 'code'],
  code: ['words'],
};

/** How many cells have the numbers, codes or addresses of their columns. */
export const valueCount = (row: Row, columns: readonly Column[]): number =>
  columns.filter(({ index, kind }) => kind in HEADINGS_OVER && kindOfCell(row[index]) === kind).length;

function standsOut(row: Row, columns: readonly Column[]): boolean {
  const headings = columns.filter(({ index, kind }) => HEADINGS_OVER[kind]?.includes(kindOfCell(row[index])));
  return filledCount(row) > 1 && headings.length > Math.min(1, valueCount(row, columns));
}

/** The row's number from 0, or null if the table has none. */
export function findHeader(table: Table): number | null {
  const columns = columnsOf(table);
  const candidates = table.slice(0, LATEST_HEADER).flatMap((row, at) => {
    // A word that the next row repeats is a value, such as the role "Student".
    const isKnown = row.some((cell, column) => isNameHeading(cell) && table[at + 1]?.[column] !== cell);
    const isCandidate = (isKnown || standsOut(row, columns)) && !row.some((cell) => kindOfCell(cell) === 'email');
    return isCandidate ? [{ at, isKnown, width: filledCount(row) }] : [];
  });
  const widest = Math.max(...candidates.map(({ width }) => width));
  const best = maxBy(candidates, ({ isKnown, width }) => (isKnown && width * 2 >= widest ? widest : 0) + width);
  if (!best) return null;
  const isAboveHeader = (row: Row, at: number): boolean =>
    filledCount(row) < best.width || candidates.some((each) => each.at === at);
  const isUnderTitle = best.width === 1 && best.at <= MOST_TITLE_LINES && table.length > 2 * best.at + 1;
  return isUnderTitle || table.slice(0, best.at).every(isAboveHeader) ? best.at : null;
}
