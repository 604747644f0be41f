/** The rows and cells of a list that was typed, pasted from a spreadsheet or saved from one. */
import Papa from 'papaparse';
import { bareText } from '../file/bare-text';
import { exceeds, MEGABYTE, tooLarge } from '../file/limits';
import { accept, type Result, refuse } from '../file/problem';
import { lowest } from '../numbers';
import { formatNumber } from '../words';
import { filledCount, type Table } from './cells';
import { MOST_NAMES, tidyName } from './names';
import { headingOf, isNameHeading } from './vocabulary';

export const ROSTER_TEXT_BYTES = MEGABYTE;

export const NO_NAMES = 'The list has no names. Give one name on each line.';

export const TOO_MANY_NAMES = `There are more names than the limit of ${formatNumber(MOST_NAMES)}.`;

/** A report may list everyone several times. */
const MOST_ROWS = 4 * MOST_NAMES;

/** A gradebook has more, but only for marks. */
const MOST_COLUMNS = 100;

const SEPARATORS = ['\t', ';', ',', '|'];

/** A number or a bullet in front, or the apostrophe that keeps a cell from being a formula. */
const NOT_THE_NAME = /^(\d{1,3}[.)]\s*(?=\D)|\d{1,3} (?=\p{L})|[-–•*·]\s+|'(?=[=+\-@\d]))/u;

/** As in "Roy, Zoë" or "Ben Lee, Jr.". */
const AT_MOST_A_COMMA_IN_A_NAME = /^[^,@]*(, \p{L}[^,@\d]*)?$/u;

/** As a mail program writes the people of a message. */
const ADDRESS_AFTER_A_NAME = / <[^<>@\s]+@[^<>@\s]+>/g;

export const withoutBullet = (cell: string): string => cell.replace(NOT_THE_NAME, '');

/** Tidies the cells, and leaves out empty rows. Empty columns stay, so that all keep their numbers. */
export function tableOf(rows: readonly (readonly string[])[]): Result<Table> {
  const written = rows.filter((row) => row.some((cell) => cell.trim()));
  if (written.length > MOST_ROWS) return refuse(TOO_MANY_NAMES);
  const tidy = written.map((row) => row.slice(0, MOST_COLUMNS).map(tidyName)).filter((row) => row.some(Boolean));
  if (tidy.length === 0) return refuse(NO_NAMES);
  const width = Math.max(...tidy.map((row) => row.findLastIndex(Boolean) + 1));
  return accept(tidy.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? '')));
}

/** The one that most lines have. Where that is just the comma of some names, it is one that none has. */
function separatorIn(text: string): string {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.replace(/"[^"]*"/g, ''));
  const commonest = lowest(SEPARATORS, (each) => -lines.filter((line) => line.includes(each)).length);
  const isHeader = lines[0]?.includes(',') && lines[0].split(',', MOST_COLUMNS).some(isNameHeading);
  const isProse = lines.length > 1 && !isHeader && lines.every((line) => AT_MOST_A_COMMA_IN_A_NAME.test(line));
  return commonest === ',' && isProse ? '\t' : commonest;
}

function rowsIn(text: string): string[][] {
  const [, declared, rest = text] = /^"?sep=(.)"?\n(.*)/is.exec(text) ?? [];
  const delimiter = declared ?? separatorIn(rest);
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse(rest, { delimiter, newline: '\n', quoteChar, skipEmptyLines: 'greedy' });
  const quoted = parse('"');
  // A nickname in quotes is no quoted cell, and would swallow the lines after it.
  return (quoted.errors.length > 0 ? parse('\0') : quoted).data;
}

/** The group that a line such as "Team 2" or "Group Red:" begins; null for any other. */
function groupBegunBy(cell: string): string | null {
  const [, word = '', name] = /^(\S+) (\S+?):?$/.exec(cell) ?? [];
  return headingOf(word) === 'group' && !isNameHeading(name) ? name : null;
}

/** Names under the headings of their groups become a table with a column for the group. */
function withGroupColumn(table: Table): Table {
  const lines = table.map((row) => row.join(''));
  if (table.some((row) => filledCount(row) > 1) || !groupBegunBy(lines[0]) || lines.every(groupBegunBy)) return table;
  let group = '';
  const people = lines.flatMap((line) => {
    const begun = groupBegunBy(line);
    group = begun ?? group;
    return begun === null ? [[line, group]] : [];
  });
  return [['Name', 'Group'], ...people];
}

/** Names that follow one another with commas between, on one line or on several. */
function isRunningText(text: string, rows: readonly string[][]): boolean {
  if (rows[0]?.slice(0, MOST_COLUMNS).some(isNameHeading)) return false;
  return rows.length === 1 || (!/[;\t@\d|]|,\S/.test(text) && rows.some((row) => row.length > 2));
}

export function tableIn(written: string): Result<Table> {
  if (exceeds(written, ROSTER_TEXT_BYTES)) return refuse(tooLarge(ROSTER_TEXT_BYTES));
  const text = bareText(written)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(ADDRESS_AFTER_A_NAME, '');
  const rows = rowsIn(text);
  const table = tableOf(isRunningText(text, rows) ? rows.flat().map((cell) => [cell]) : rows);
  return table.ok ? accept(withGroupColumn(table.value)) : table;
}
