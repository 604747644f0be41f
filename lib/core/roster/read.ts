/** A list of people as a teacher has it: typed, pasted from a spreadsheet, or saved from one. */
import Papa from 'papaparse';
import { bareText } from '../file/bare-text';
import { MEGABYTE } from '../file/limits';
import { accept, type Problem, type Result, refuse } from '../file/problem';
import { decodeText, type FileContent } from '../file/text';
import { lowest } from '../numbers';
import { formatNumber, listAnd, quote } from '../words';
import { type Columns, columnsNamedBy, groupBegunBy, guessColumns, withoutOwnHeadings } from './columns';
import { MOST_NAMES, nameApart, nameKey, tidyName } from './names';

export const ROSTER_FILE_BYTES = MEGABYTE;

export interface Listed {
  readonly name: string;
  /** Empty unless the list has a column for it. */
  readonly group: string;
}

const SEPARATORS = ['\t', ';', ','];

/** A title and a date may stand above the header. */
const LATEST_HEADER = 5;

/** A number or a bullet in front, or the apostrophe that keeps a cell from being a formula. */
const NOT_THE_NAME = /^(\d{1,3}[.)]\s*(?=\D)|\d{1,3} (?=\p{L})|[-–•*·]\s+|'(?=[=+\-@\d]))/u;

/** As in "Roy, Zoë" or "Ben Lee, Jr.". */
const AT_MOST_A_COMMA_IN_A_NAME = /^[^,@]*(, \p{L}[^,@\d]*)?$/u;

/** The one that most lines have. Where that is just the comma of some names, it is one that none has. */
function separatorIn(text: string): string {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.replace(/"[^"]*"/g, ''));
  const commonest = lowest(SEPARATORS, (each) => -lines.filter((line) => line.includes(each)).length);
  const isHeader = lines[0]?.includes(',') && columnsNamedBy(lines[0].split(','));
  const isProse = lines.length > 1 && !isHeader && lines.every((line) => AT_MOST_A_COMMA_IN_A_NAME.test(line));
  return commonest === ',' && isProse ? '\t' : commonest;
}

function tableIn(text: string): string[][] {
  const [, declared, rest = text] = /^"?sep=(.)"?\n(.*)/is.exec(text) ?? [];
  const delimiter = declared ?? separatorIn(rest);
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse(rest, { delimiter, newline: '\n', quoteChar });
  const quoted = parse('"');
  // A nickname in quotes is no quoted cell, and would swallow the lines after it.
  const { data } = quoted.errors.length > 0 ? parse('\0') : quoted;
  return data.map((row) => row.map(tidyName)).filter((row) => row.some(Boolean));
}

/** Names that are typed one after another, perhaps under the headings of their groups. Null for a table. */
function typedPeople(text: string, table: readonly string[][]): Listed[] | null {
  const isRunning = table.length === 1 || (!/[;\t@\d]|,\S/.test(text) && table.some((row) => row.length > 2));
  const cells = table.flat().filter(Boolean);
  const hasHeadings = cells.length === table.length && groupBegunBy(cells[0]) !== null && !cells.every(groupBegunBy);
  if (!isRunning && !hasHeadings) return null;
  let group = '';
  return cells.flatMap((cell) => {
    const begun = hasHeadings ? groupBegunBy(cell) : null;
    group = begun ?? group;
    return begun === null ? { name: cell.replace(NOT_THE_NAME, ''), group } : [];
  });
}

function peopleIn(text: string, table: readonly string[][]): { people: Listed[]; isGuess: boolean } {
  const at = table.slice(0, LATEST_HEADER).findIndex(columnsNamedBy);
  const typed = at < 0 && typedPeople(text, table);
  if (typed) return { people: typed, isGuess: false };
  const rows = at < 0 ? withoutOwnHeadings(table, LATEST_HEADER) : table.slice(at + 1);
  const { names, group } = at < 0 ? guessColumns(rows) : (columnsNamedBy(table[at]) as Columns);
  const people = rows.map((row) => ({
    name: tidyName(names.map((column) => (row[column] ?? '').replace(NOT_THE_NAME, '')).join(' ')),
    group: group === null ? '' : (row[group] ?? ''),
  }));
  const isGuess =
    at < 0 && (rows.length < table.length || rows.some((row) => row.filter((cell) => /\p{L}/u.test(cell)).length > 1));
  return { people: people.filter(({ name }) => name), isGuess };
}

/** Namesakes are numbered, with a warning. */
export function parseRoster(content: FileContent): Result<Listed[]> {
  const text = decodeText(content, ROSTER_FILE_BYTES);
  if (!text.ok) return text;
  if (/^(%PDF|\{\\rtf)/.test(text.value) || text.value.includes('\0'))
    return refuse(
      'This is a workbook or a document, not a list in plain text. Save it as CSV, or copy the names and paste them.',
    );
  const table = tableIn(bareText(text.value).replace(/\r\n?|[\u2028\u2029]/g, '\n'));
  const tooMany = refuse(`There are more names than the limit of ${formatNumber(MOST_NAMES)}.`);
  if (table.length > MOST_NAMES + LATEST_HEADER || table.some((row) => row.length > MOST_NAMES)) return tooMany;
  const { people, isGuess } = table.length > 0 ? peopleIn(text.value, table) : { people: [], isGuess: false };
  if (people.length === 0) return refuse('The list has no names. Give one name on each line.');
  if (people.length > MOST_NAMES) return tooMany;
  const taken = new Set<string>();
  const listed = people.map((person) => {
    const name = nameApart(person.name, (key) => taken.has(key));
    taken.add(nameKey(name));
    return { ...person, name };
  });
  const numbered = listed.filter(({ name }, index) => name !== people[index].name).map(({ name }) => name);
  const warnings = [
    isGuess &&
      `The list has no header that says where the names are, so the first was read as ${quote(listed[0].name)}. If that is wrong, write Name above them.`,
    numbered.length > 0 && `Those who share a name are numbered: ${listAnd(numbered)}.`,
  ].flatMap((message): Problem[] => (message ? [{ path: '', message }] : []));
  return accept(listed, [...text.warnings, ...warnings]);
}

/** Text that reads as these people: a name a line where that will do, and else a table. */
export function writeRoster(people: readonly Listed[]): string {
  const isPlain = people.every(({ name, group }) => group === '' && !/[",;]/.test(name) && !columnsNamedBy([name]));
  if (isPlain) return people.map(({ name }) => name).join('\n');
  return Papa.unparse([['Name', 'Group'], ...people.map(({ name, group }) => [name, group])], {
    delimiter: '\t',
    newline: '\n',
  });
}
