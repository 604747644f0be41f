/** Which columns of a class list hold the names, and which the groups. */
import { wordsOf } from './names';

/** In English, German, French and Spanish. */
const HEADINGS = {
  first: /^(first ?name|given ?names?|forename|first|vorname|prenom|nombres?)$/,
  last: /^(last ?name|family ?name|surname|last|nachname|familienname|nom de famille|apellidos?|primer apellido)$/,
  whole:
    /^((full|display) ?name|names?|namen|noms?|nom (et )?prenom|nombre completo|nombre y apellidos|apellidos y nombre|(student|pupil|player|child|participant)s?( ?name)?|schuler(in)?|spieler(in)?|eleves?|joueurs?|alumn[oa]s?|estudiantes?|jugador(es)?)$/,
  group: /^(group|team|table|flight|gruppe|tisch|groupe|equipe|grupo|equipo|mesa)$/,
};

type Heading = keyof typeof HEADINGS;

export interface Columns {
  /** In the order in which they are joined. */
  readonly names: readonly number[];
  readonly group: number | null;
}

function headingOf(cell: string): Heading | undefined {
  const words = wordsOf(cell.replace(/^(student|pupil) (?=first|last|fore|sur)/i, '')).join(' ');
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(words));
}

/** Null if the row is no header. Beside a column of first names, "Name" means the last name. */
export function columnsNamedBy(row: readonly string[]): Columns | null {
  const headings = row.map(headingOf);
  const [first, last, whole, group] = (['first', 'last', 'whole', 'group'] as const).map((each) =>
    headings.indexOf(each),
  );
  const choices = [[first, last], [first, whole], [whole, last], [whole], [first], [last]];
  const names = choices.find((columns) => columns.every((column) => column >= 0));
  return names ? { names, group: group < 0 ? null : group } : null;
}

/** The group that a line such as "Team 2" or "Group Red:" begins; null for any other. */
export function groupBegunBy(cell: string): string | null {
  const [, word = '', name] = /^(\S+) (\S+?):?$/.exec(cell) ?? [];
  return headingOf(word) === 'group' ? name : null;
}

const looksLikeName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);

/** For a list without a header: the first one or two columns of words that do not mostly repeat, as a class or a gender does. */
export function guessColumns(rows: Table): Columns {
  const filled = [...Array(Math.max(...rows.map((row) => row.length))).keys()]
    .map((column) => ({ column, cells: rows.map((row) => row[column]).filter(Boolean) }))
    .filter(({ cells }) => cells.length > 0);
  const wordy = filled.filter(({ cells }) => cells.filter(looksLikeName).length * 2 > cells.length);
  const varied = wordy.filter(
    ({ cells }) => new Set(cells).size * 2 > cells.length && cells.some((cell) => !/^[a-z]$/i.test(cell)),
  );
  const lettered = filled.filter(({ cells }) => cells.some((cell) => /\p{L}/u.test(cell)));
  const chosen = varied.length > 0 ? varied.slice(0, 2) : [wordy[0] ?? lettered[0] ?? filled[0]];
  return { names: chosen.map(({ column }) => column), group: null };
}

type Table = readonly (readonly string[])[];

/** A title such as "Class 4b", or a header in words that are not known here. Either differs from all the rows below it. */
function isOwnHeading(row: readonly string[], below: Table): boolean {
  const cellsIn = (each: readonly string[]): number => each.filter(Boolean).length;
  const allBelow = (column: number, fits: (cell: string) => boolean): boolean =>
    below.some((each) => each[column]) && below.every((each) => !each[column] || fits(each[column]));
  if (cellsIn(row) > 1)
    return row.some((cell, column) => looksLikeName(cell) && allBelow(column, (each) => /^[^\p{L}]+$|@/u.test(each)));
  const [title] = row.filter(Boolean);
  const standsOverColumns = below.every((each) => cellsIn(each) > 1);
  return (
    title.endsWith(':') ||
    (/\p{L}.*\d/u.test(title) && (standsOverColumns || allBelow(row.indexOf(title), looksLikeName)))
  );
}

/** Looks at the first `most` rows, and always leaves at least two. */
export function withoutOwnHeadings(table: Table, most: number): Table {
  const [first, ...below] = table;
  return most > 0 && below.length >= 2 && isOwnHeading(first, below) ? withoutOwnHeadings(below, most - 1) : table;
}
