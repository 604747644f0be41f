/** Finds the row that names a table's columns. Its words stand where the other rows have numbers or addresses. */
import { maxBy } from 'es-toolkit';
import {
  type CellKind,
  type Column,
  columnsOf,
  filledCount,
  kindOfCell,
  looksLikeName,
  type Row,
  type Table,
} from './cells';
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

interface Candidate {
  readonly at: number;
  readonly width: number;
  readonly standsOut: boolean;
  /** Whether it has a known heading with names below it. */
  readonly headsNames: boolean;
}

function candidateAt(table: Table, at: number, columns: readonly Column[]): Candidate | null {
  const [row, ...below] = table.slice(at, at + 6);
  if (row.some((cell) => kindOfCell(cell) === 'email')) return null;
  // A word that the next row repeats is a value, such as the role "Student".
  const known = [...row.keys()].filter((column) => isNameHeading(row[column]) && below[0]?.[column] !== row[column]);
  const headsNames = known.some((column) => below.some((each) => looksLikeName(each[column])));
  const candidate = { at, width: filledCount(row), standsOut: standsOut(row, columns), headsNames };
  return known.length > 0 || candidate.standsOut ? candidate : null;
}

/** The row's number from 0, or null if the table has none. */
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
  const isUnderTitle = best.width === 1 && best.at <= MOST_TITLE_LINES && table.length > 2 * best.at + 1;
  return isUnderTitle || table.slice(0, best.at).every(isNoPerson) ? best.at : null;
}
