/** The rows and cells of a list that was typed, pasted from a spreadsheet or saved from one. */
import Papa from 'papaparse';
import { bareText } from '../file/bare-text';
import { exceeds, MEGABYTE, tooLarge } from '../file/limits';
import { accept, type Result, refuse } from '../file/problem';
import { lowest } from '../numbers';
import { formatNumber } from '../words';
import { cellsOf, type Table } from './cells';
import { MOST_NAMES, tidyName } from './names';
import { withBlocksStacked } from './side-by-side';
import { typedRows } from './typed';
import { isNameHeading } from './vocabulary';

export const ROSTER_TEXT_BYTES = MEGABYTE;

export const NO_NAMES = 'The list has no names. Give one name on each line.';

export const TOO_MANY_NAMES = `There are more names than the limit of ${formatNumber(MOST_NAMES)}.`;

/** A report may list everyone several times. */
const MOST_ROWS = 4 * MOST_NAMES;

/** A gradebook has more, but only for marks. */
const MOST_COLUMNS = 100;

const SEPARATORS = ['\t', ';', ',', '|'];

/** A name may have one comma, as in "Roy, Zoë" or "Ben Lee, Jr.". */
const AT_MOST_A_COMMA_IN_A_NAME = /^[^,@]*(, \p{L}[^,@\d]*)?$/u;

/** Signs that people write in several ways, each with the one way that is read. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\r\n?|[\u2028\u2029]/g, '\n'],
  [/[、،] ?/g, ', '],
  [/，/g, ','],
  [/([,;]) "/g, '$1"'],
  // A mail program writes an address after each name.
  [/ <[^<>@\s]+@[^<>@\s]+>/g, ''],
];

/** Tidies the cells, and leaves out empty rows. Empty columns stay, so that all keep their numbers. */
export function tableOf(rows: readonly (readonly string[])[]): Result<Table> {
  const written = rows.filter((row) => row.some((cell) => cell.trim()));
  if (written.length > MOST_ROWS) return refuse(TOO_MANY_NAMES);
  const tidy = written.map((row) => row.slice(0, MOST_COLUMNS).map(tidyName)).filter((row) => row.some(Boolean));
  if (tidy.length === 0) return refuse(NO_NAMES);
  const width = Math.max(...tidy.map((row) => row.findLastIndex(Boolean) + 1));
  return accept(withBlocksStacked(tidy.map((row) => cellsOf(row, width))));
}

/** Returns the separator that most lines have. Where that is just the comma of some names, it returns one that no line has. */
function separatorIn(text: string): string {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.replace(/"[^"]*"/g, ''));
  const commonest = lowest(SEPARATORS, (each) => -lines.filter((line) => line.includes(each)).length);
  const isHeader = lines[0]?.includes(',') && lines[0].split(',', MOST_COLUMNS).map(tidyName).some(isNameHeading);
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

export function tableIn(written: string): Result<Table> {
  if (exceeds(written, ROSTER_TEXT_BYTES)) return refuse(tooLarge(ROSTER_TEXT_BYTES));
  const text = SPELLINGS.reduce((plain, [sign, usual]) => plain.replace(sign, usual), bareText(written));
  return tableOf(typedRows(text, rowsIn(text)));
}
