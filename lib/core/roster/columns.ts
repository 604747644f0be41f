/** Which columns of a class list hold the names, and which the groups. */
import { intersection } from 'es-toolkit';
import {
  type Column,
  columnsOf,
  commonest,
  headsACategory,
  looksLikeLogin,
  looksLikeName,
  type NameStyle,
  type Row,
  styleOf,
  type Table,
  withoutBullet,
} from './cells';
import { wordsOf } from './names';
import { type ColumnHeading, headingOf, meansNoGroup } from './vocabulary';

export interface NameColumns {
  /** The columns are joined in this order. */
  readonly names: readonly number[];
  /** The choice is not clear if other columns could hold the names just as well. */
  readonly isClear: boolean;
}

const mostOf = ({ cells }: Column, fits: (cell: string) => boolean): boolean =>
  cells.filter((cell) => fits(withoutBullet(cell))).length * 2 > cells.length;

const holdsNames = (column: Column): boolean => mostOf(column, looksLikeName) && !mostOf(column, looksLikeLogin);

const distinctIn = ({ cells }: Column): number => new Set(cells).size;

/** A class, a role or a gender has few values, which repeat. */
const isCategory = (column: Column): boolean =>
  distinctIn(column) * 2 <= column.cells.length ||
  headsACategory(column) ||
  mostOf(column, (cell) => /^[a-z]$/i.test(cell));

const styleIn = ({ cells }: Column): NameStyle | undefined =>
  commonest(cells.map((cell) => styleOf(withoutBullet(cell))));

const hasSingleWords = (column: Column): boolean => ['word', 'lowercase word'].includes(styleIn(column) ?? '');

/** Beside whole names, single words without a capital are logins. */
function columnsOfNames(columns: readonly Column[]): Column[] {
  const named = columns.filter(holdsNames);
  const hasWholeNames = named.some((column) => !hasSingleWords(column) && !isCategory(column));
  return named.filter((column) => !hasWholeNames || styleIn(column) !== 'lowercase word');
}

/** Beside a column of first names, "Name" means the last name, and beside one of last names it means the first. */
const NAME_HEADINGS: readonly (readonly ColumnHeading[])[] = [
  ['first', 'last'],
  ['part', 'part'],
  ['first', 'whole'],
  ['whole', 'last'],
  ['whole'],
  ['first'],
  ['part'],
  ['last'],
];

function headedBy(wanted: readonly ColumnHeading[], header: Row, columns: readonly Column[]): Column[] | null {
  const found: Column[] = [];
  for (const heading of wanted) {
    const column = columns.find((each) => headingOf(header[each.index]) === heading && !found.includes(each));
    if (!column) return null;
    found.push(column);
  }
  return found;
}

const overlap = (a: Column, b: Column, rows: Table): boolean =>
  rows.some((row) => intersection(wordsOf(row[a.index]), wordsOf(row[b.index])).length > 0);

/** A column of whole names needs no column of first or last names beside it. */
function withoutNameParts(chosen: readonly Column[], rows: Table): readonly Column[] {
  const includes = (whole: Column, part: Column): boolean =>
    rows.filter((row) => row[part.index] && row[whole.index].includes(row[part.index])).length * 2 > rows.length;
  const whole = chosen.find((each) => chosen.every((other) => other === each || includes(each, other)));
  return whole ? [whole] : chosen;
}

const indexesOf = (columns: readonly Column[]): number[] => columns.map(({ index }) => index);

/** Returns the columns whose content could be the names. */
function candidatesAmong(named: readonly Column[], header: Row | null): Column[] {
  const longest = Math.max(...named.map(({ cells }) => cells.length));
  const isGroup = ({ index }: Column): boolean => headingOf(header?.[index] ?? '') === 'group';
  const varied = named.filter((column) => !isCategory(column) && !isGroup(column) && column.cells.length * 2 > longest);
  // Siblings share a last name, but beside whole names a repeated word is something else.
  const repeatsWords = (column: Column): boolean => hasSingleWords(column) && distinctIn(column) < column.cells.length;
  return varied.every(hasSingleWords) ? varied : varied.filter((column) => !repeatsWords(column));
}

function columnsByHeading(header: Row, named: readonly Column[], rows: Table): NameColumns | null {
  const headed = NAME_HEADINGS.map((wanted) => headedBy(wanted, header, named)).find(Boolean);
  if (!headed) return null;
  const [chosen, second] = headed;
  const heading = headingOf(header[chosen.index]);
  const rivals = second ? [] : candidatesAmong(named, header).filter((column) => column !== chosen);
  const isHalfAName = heading === 'last' || (heading === 'part' && hasSingleWords(chosen));
  if (isHalfAName && rivals.length > 0) return null;
  const hasOtherPeople = rivals.some(
    (rival) => headingOf(header[rival.index]) === heading && !overlap(chosen, rival, rows),
  );
  return { names: indexesOf(withoutNameParts(headed, rows)), isClear: !hasOtherPeople };
}

function columnsByContent(header: Row | null, named: readonly Column[]): NameColumns | null {
  const candidates = candidatesAmong(named, header);
  const [first, second] = candidates;
  if (!first) return null;
  const isPair = second?.index === first.index + 1 && hasSingleWords(first);
  return {
    names: indexesOf(isPair ? [first, second] : [candidates.find((each) => !hasSingleWords(each)) ?? first]),
    // Under headings that are not understood, the second of a pair may as well be a town.
    isClear: candidates.length === 1 || (isPair && candidates.length === 2 && !header && hasSingleWords(second)),
  };
}

/** A list may have numbers or logins in place of names. */
function columnWithoutNames(header: Row | null, columns: readonly Column[]): NameColumns {
  const headed = columns.find(({ index }) => headingOf(header?.[index] ?? '') === 'whole');
  const chosen = headed ?? columns.find(({ kind }) => kind !== 'number') ?? columns[0];
  return { names: [chosen?.index ?? 0], isClear: headed !== undefined || columns.length <= 1 };
}

/** `rows` are those below the header. A heading counts only if its column really holds names. */
export function findNameColumns(header: Row | null, rows: Table): NameColumns {
  const columns = columnsOf(rows).filter(({ cells }) => cells.length > 0);
  const named = columnsOfNames(columns);
  return (
    (header && columnsByHeading(header, named, rows)) ??
    columnsByContent(header, named) ??
    columnWithoutNames(header, columns)
  );
}

/** Only its heading tells a group from a class or a gender. One value for everybody makes no groups. */
export function findGroupColumn(header: Row | null, rows: Table): number | null {
  const divides = (column: number): boolean => rows.length === 1 || new Set(rows.map((row) => row[column])).size > 1;
  const column = header?.findIndex((cell, index) => headingOf(cell) === 'group' && divides(index)) ?? -1;
  return column < 0 ? null : column;
}

/** Returns a column with those that belong to it: the other parts of a last name, or the second column under a merged heading. */
export function withCompanions(column: number, header: Row | null, rows: Table): number[] {
  if (!header) return [column];
  const headed = (heading: ColumnHeading): number[] =>
    [...header.keys()].filter((at) => headingOf(header[at]) === heading);
  if (headingOf(header[column]) === 'last') return [...headed('prefix'), column, ...headed('secondLast')];
  const next = header[column] !== '' && header[column + 1] === '' && columnsOf(rows)[column + 1];
  return next && holdsNames(next) && !isCategory(next) && next.cells.length * 2 > rows.length
    ? [column, column + 1]
    : [column];
}

/** Returns the group of each row. A cell that is merged over a group's rows has its value only in the first. */
export function groupsIn(column: number, rows: Table): string[] {
  const cells = rows.map((row) => (meansNoGroup(row[column]) ? '' : row[column]));
  const filled = cells.filter(Boolean);
  const isMerged = cells[0] !== '' && filled.length > 1 && new Set(filled).size === filled.length;
  return cells.map((cell, at) =>
    isMerged && rows[at][column] === '' ? (cells.findLast((each, above) => above < at && each) ?? '') : cell,
  );
}
