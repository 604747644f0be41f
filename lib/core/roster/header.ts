/** Finds the row that names a table's columns. Its words stand where the other rows have numbers or addresses. */
import { maxBy } from 'es-toolkit';
import {
  type CellKind,
  type Column,
  columnsOf,
  filledCount,
  hasValue,
  identifiesPeople,
  kindOfCell,
  looksLikeName,
  type Row,
  type Table,
} from './cells';
import { headingOf, isAlsoAName, isNameHeading } from './vocabulary';

/** A report may begin with a page of other facts. */
const LATEST_HEADER = 40;

/** Over a single column only so many lines are taken for a title, lest a pupil's name be taken for a heading. */
const MOST_TITLE_LINES = 2;

const HEADINGS_OVER: Partial<Record<CellKind, readonly CellKind[]>> = {
  email: ['words', 'code'],
  number: ['words', 'code'],
  code: ['words'],
};

/** Returns how many cells have the numbers, codes or addresses of their columns. */
export const valueCount = (row: Row, columns: readonly Column[]): number =>
  columns.filter((column) => column.kind in HEADINGS_OVER && hasValue(row, column)).length;

/** Returns the columns in which a row has words in place of such a value. */
export const headedColumns = (row: Row, columns: readonly Column[]): Column[] =>
  columns.filter(({ index, kind }) => HEADINGS_OVER[kind]?.includes(kindOfCell(row[index])));

/** Words in place of marks prove nothing, as they may say that a pupil was absent. */
function standsOut(row: Row, columns: readonly Column[]): boolean {
  const headed = headedColumns(row, columns);
  const hasProof = headed.some(identifiesPeople) || row.some(headingOf);
  return filledCount(row) > 1 && hasProof && headed.length > Math.min(1, valueCount(row, columns));
}

interface Candidate {
  readonly at: number;
  readonly width: number;
  readonly standsOut: boolean;
  /** The row has a known heading with names below it. */
  readonly headsNames: boolean;
}

function candidateAt(table: Table, at: number, columns: readonly Column[]): Candidate | null {
  const [row, ...below] = table.slice(at, at + 6);
  if (row.some((cell) => kindOfCell(cell) === 'email')) return null;
  // A word that the next row repeats is a value, such as the role "Student".
  const isHeading = (cell: string, column: number): boolean => isNameHeading(cell) && below[0]?.[column] !== cell;
  const mayBeAPerson = filledCount(row) === 1 || valueCount(row, columns) > 0;
  const known = row.flatMap((cell, column) =>
    isHeading(cell, column) && !(mayBeAPerson && isAlsoAName(cell)) ? column : [],
  );
  const headsNames = known.some((column) => below.some((each) => looksLikeName(each[column])));
  const candidate = { at, width: filledCount(row), standsOut: standsOut(row, columns), headsNames };
  return known.length > 0 || candidate.standsOut ? candidate : null;
}

/** Returns the row's number from 0, or null if the table has none. */
export function findHeader(table: Table): number | null {
  const columns = columnsOf(table);
  const candidates = table.slice(0, LATEST_HEADER).flatMap((_, at) => candidateAt(table, at, columns) ?? []);
  const widest = Math.max(...candidates.map(({ width }) => width));
  const best = maxBy(candidates, ({ headsNames, width }) => (headsNames && width * 2 >= widest ? widest : 0) + width);
  if (!best) return null;
  if (best.headsNames && best.standsOut) return best.at;
  // With less to go on, no row above it may look like a person.
  const isNoPerson = (row: Row, at: number): boolean =>
    filledCount(row) < best.width || candidates.some((each) => each.at === at);
  const above = table.slice(0, best.at);
  const isUnderTitle =
    above.length <= MOST_TITLE_LINES && above.every((row) => filledCount(row) === 1 && /\s|\d/.test(row.join('')));
  return isUnderTitle || above.every(isNoPerson) ? best.at : null;
}
