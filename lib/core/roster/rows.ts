/** Which rows of a class list are people, and which are titles, totals and the like. */
import { isEqual } from 'es-toolkit';
import {
  type Column,
  columnsOf,
  commonest,
  filledCount,
  hasValue,
  headsACategory,
  identifiesPeople,
  kindOfCell,
  type NameStyle,
  type Row,
  styleOf,
  type Table,
  withoutBullet,
} from './cells';
import { headedColumns, valueCount } from './header';
import { isTeachersRole, namesAClass, namesNobody } from './vocabulary';

export interface RowGuess {
  readonly isPerson: boolean;
  readonly isClear: boolean;
}

const PERSON: RowGuess = { isPerson: true, isClear: true };
const NO_PERSON: RowGuess = { isPerson: false, isClear: true };
const PROBABLY_A_PERSON: RowGuess = { isPerson: true, isClear: false };
const PROBABLY_NO_PERSON: RowGuess = { isPerson: false, isClear: false };

/** With fewer names than this, one that is written differently is no surprise. */
const FEWEST_TO_COMPARE = 3;

export interface NamedRow {
  readonly cells: Row;
  readonly name: string;
}

/** What the rows of a list have in common. */
interface Pattern {
  readonly columns: readonly Column[];
  /** In these columns nearly everyone has a value of their own, such as an address or a student number. */
  readonly identifiers: readonly Column[];
  readonly style: NameStyle | undefined;
  /** In a uniform list the names in that style stand together, with others only above or below them. */
  readonly isUniform: boolean;
}

function patternOf(rows: readonly NamedRow[], nameColumns: readonly number[]): Pattern {
  const columns = columnsOf(rows.map(({ cells }) => cells)).filter(({ index }) => !nameColumns.includes(index));
  const isIdentifier = (column: Column): boolean => column.cells.length * 2 > rows.length && identifiesPeople(column);
  const styles = rows.map(({ name }) => styleOf(name));
  const style = commonest(styles.toReversed());
  const middle = style ? styles.slice(styles.indexOf(style), styles.lastIndexOf(style) + 1) : [];
  return {
    columns,
    identifiers: columns.filter(isIdentifier),
    style,
    isUniform: middle.length >= FEWEST_TO_COMPARE && middle.every((each) => each === style),
  };
}

/** A gradebook's own rows have marks but no student number, and their words are not written as the names are. */
function guessRow({ cells, name }: NamedRow, isBelowList: boolean, pattern: Pattern): RowGuess {
  const { columns, identifiers, style, isUniform } = pattern;
  const missing = identifiers.filter((column) => !hasValue(cells, column));
  const own = styleOf(name);
  if (missing.length < identifiers.length && own !== 'no name') return PERSON;
  const hasMarks = columns.some(({ index, kind }) => kind === 'number' && cells[index] !== '');
  const standsAlone = filledCount(cells) === 1 && columns.some((column) => column.cells.length > 1);
  // Anyone may lack an address, but only a pupil who was added at the end lacks a number.
  const lacksNumber = missing.some(({ kind }) => kind === 'number');
  if (own === style) {
    if (lacksNumber && hasMarks) return PROBABLY_NO_PERSON;
    return missing.length > 1 || (lacksNumber && !isBelowList) ? PROBABLY_A_PERSON : PERSON;
  }
  if (own === 'no name' && (missing.length > 0 || standsAlone)) return NO_PERSON;
  if (missing.length > 0) return hasMarks || (lacksNumber && !isBelowList) ? NO_PERSON : PROBABLY_A_PERSON;
  if (!hasMarks || !isUniform) return PERSON;
  return own === 'phrase' ? PROBABLY_NO_PERSON : PROBABLY_A_PERSON;
}

/** Where no header was found, the first row may yet be one, in a language that is not known here. */
function guessFirstRow({ cells, name }: NamedRow, below: readonly NamedRow[], { columns, style }: Pattern): RowGuess {
  const [values, headings] = [valueCount(cells, columns), headedColumns(cells, columns).length];
  const isOdd = styleOf(name) !== style && below.every((row) => styleOf(row.name) === style);
  if (isOdd && headings > values) return NO_PERSON;
  if (values > 0 && (!isOdd || columns.some(identifiesPeople))) return PERSON;
  if ((isOdd && below.length >= FEWEST_TO_COMPARE) || columns.some(headsACategory)) return PROBABLY_NO_PERSON;
  // A heading is often one word, but seldom written as a whole name is.
  if (headings > 0 && style === 'word') return PROBABLY_NO_PERSON;
  const sharesAValue = columns.some(({ index }) =>
    below.some((row) => cells[index] && row.cells[index] === cells[index]),
  );
  return filledCount(cells) > 1 && (headings > 0 || !sharesAValue) ? PROBABLY_A_PERSON : PERSON;
}

const hasBullet = ({ cells }: NamedRow): boolean => cells.some((cell) => withoutBullet(cell) !== cell);

const hasDigit = ({ name }: NamedRow): boolean => /\d/.test(name);

/** A title is like "4b, spring" or "Al Day's class" over a list of names, or is any line over a list of numbered ones. */
function isTitle(row: NamedRow, below: readonly NamedRow[]): boolean {
  if (filledCount(row.cells) > 1 || below.length < 2) return false;
  return (
    namesAClass(row.name) ||
    (hasDigit(row) && /\p{L}/u.test(row.name) && !below.some(hasDigit)) ||
    (!hasBullet(row) && below.every(hasBullet))
  );
}

/** A meeting's report lists a person again for each time that they joined. */
function withoutRejoiners(rows: readonly NamedRow[]): NamedRow[] {
  const seen = new Set<string>();
  return rows.filter(({ cells, name }) => {
    const email = cells.find((cell) => kindOfCell(cell) === 'email');
    const key = `${name} ${email}`;
    return !email || (!seen.has(key) && seen.add(key));
  });
}

/** Returns the rows below the header. It may be repeated for each class, under a title, but other headings begin another table. */
export function bodyOf(table: Table, header: number | null): Table {
  if (header === null) return table;
  const [headings, ...below] = table.slice(header);
  const isHeader = (row: Row = []): boolean =>
    isEqual(row, headings) ||
    row.filter((cell, at) => kindOfCell(cell) === 'words' && cell === headings[at]).length > 1;
  const isOverHeader = (row: Row, at: number): boolean =>
    filledCount(row) === 1 && filledCount(headings) > 2 && isHeader(below[at + 1]);
  const end = below.findIndex((row, at) => at > 0 && isHeader(row) && !isEqual(row, headings));
  return below.slice(0, end < 0 ? undefined : end).filter((row, at) => !isHeader(row) && !isOverHeader(row, at));
}

/** `body` are the rows below the header, if there is one. */
export function guessRows(body: readonly NamedRow[], nameColumns: readonly number[], hasHeader: boolean): RowGuess[] {
  const filled = withoutRejoiners(body.filter(({ name }) => name !== ''));
  const likely = filled.filter(({ name, cells }) => !namesNobody(name) && !cells.some(isTeachersRole));
  // A word that all rows have marks none of them out.
  const named = likely.length === 0 && filled.length > 2 ? filled : likely;
  const titles = hasHeader ? 0 : named.findIndex((row, at) => !isTitle(row, named.slice(at + 1)));
  const rows = named.slice(titles);
  const pattern = patternOf(rows, nameColumns);
  const last = rows.findLastIndex(({ cells }) => pattern.identifiers.some((column) => hasValue(cells, column)));
  const guesses = new Map(rows.map((row, at) => [row, guessRow(row, at > last, pattern)]));
  const first = rows.find((row) => guesses.get(row)?.isPerson);
  if (first && !hasHeader && rows.length > 1)
    guesses.set(first, guessFirstRow(first, rows.slice(rows.indexOf(first) + 1), pattern));
  return body.map((row) => guesses.get(row) ?? NO_PERSON);
}
