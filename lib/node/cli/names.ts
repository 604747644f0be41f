/** The class list of `pdf --names`. Nobody can be asked here, so a list that is not clear is refused. */
import type { Table } from '../../core/roster/cells';
import { type NamedTable, tablesInFile } from '../../core/roster/file';
import { nameKey, tidyName } from '../../core/roster/names';
import { type Corrections, peopleOf, type Roster, readRoster } from '../../core/roster/read';
import { columnsInUse, describeColumn, doubtsAbout, leftOutOf } from '../../core/roster/wording';
import { count, quote, shortList } from '../../core/words';
import { Failure, warn } from './failure';
import { orFail, readBytes } from './files';

/** This is enough for a whole class. */
const MOST_SHOWN_NAMES = 40;

/** Returns null if the table lacks the columns. A header that is named shows which row the header is. */
function columnsCalled(table: Table, wanted: readonly string[]): Corrections | null {
  const isNumber = (column: string): boolean => /^\d+$/.test(column);
  const columnsIn = (row: readonly string[]): number[] =>
    wanted.map((column) =>
      isNumber(column) ? Number(column) - 1 : row.findIndex((cell) => cell && nameKey(cell) === nameKey(column)),
    );
  const header = table.findIndex((row) => columnsIn(row).every((column) => column >= 0 && column < row.length));
  if (header < 0) return null;
  const names = [...new Set(columnsIn(table[header]))];
  return wanted.every(isNumber) ? { names } : { names, header };
}

/** A header may have a comma of its own, as "Last, First" has. */
function correctionsFrom(table: Table, flag: string): Corrections | null {
  const parts = flag.split(',').map(tidyName);
  return columnsCalled(table, [tidyName(flag)]) ?? (parts.length === 2 ? columnsCalled(table, parts) : null);
}

function askForColumns(path: string, cause: string, roster: Roster): Failure {
  const lines = [
    `${path}: ${cause}`,
    'The columns are:',
    ...columnsInUse(roster).map((column) => `  ${describeColumn(roster, column)}`),
    'To go on, add --names-column with the column of the names, or with two that make one name and a comma between.',
    'Give a column by its header, or by its number if the list has no header.',
  ];
  return new Failure(lines.join('\n'));
}

/** The number of the only column can say just one thing: that its doubtful first line is no header. */
function withFirstLineKept(table: Table, corrections: Corrections): Roster {
  const roster = readRoster(table, corrections);
  const isMeant = corrections.names && table[0].length === 1 && !roster.rows[0].isClear;
  return isMeant ? readRoster(table, { ...corrections, ticks: { 0: true } }) : roster;
}

function chooseRoster(path: string, tables: readonly NamedTable[], flag?: string): { name: string; roster: Roster } {
  for (const { name, table } of tables) {
    const corrections = flag === undefined ? {} : correctionsFrom(table, flag);
    if (corrections) return { name, roster: withFirstLineKept(table, corrections) };
  }
  throw askForColumns(path, `The list has no column ${quote(flag)}.`, readRoster(tables[0].table));
}

/** `columnFlag` is the value of `--names-column`. */
export async function loadNames(path: string, columnFlag?: string): Promise<string[]> {
  const tables = orFail(path, await tablesInFile(orFail(path, await readBytes(path)), path));
  const { name: sheet, roster } = chooseRoster(path, tables, columnFlag);
  const doubts = doubtsAbout(roster);
  if (doubts.length > 0 && columnFlag === undefined) throw askForColumns(path, doubts.join(' '), roster);
  const names = orFail(path, peopleOf(roster)).map(({ name }) => name);
  const remarks = [
    ...(tables.length > 1 ? [`The workbook has several sheets, and only ${quote(sheet)} was read.`] : []),
    ...doubts.map((doubt) => `${doubt} If that is wrong, correct the row in the list.`),
    ...leftOutOf(roster),
  ];
  warn(remarks.map((remark) => `${path}: ${remark}`));
  console.error(`Read ${count(names.length, 'name')}: ${shortList(names.map(quote), MOST_SHOWN_NAMES)}.`);
  return names;
}
