/** The ways in which people type names, as rows of a name and perhaps a group. */
import { filledCount, NAME_AND_GROUP, type Row } from './cells';
import { tidyName } from './names';
import { headingOf, isAlsoAName, isNameHeading } from './vocabulary';

/** The last of several names may follow an "and". */
function runningNames(cells: readonly string[]): string[] {
  const names = cells.filter((cell) => cell.trim());
  return names.length > 1
    ? [...names.slice(0, -1), ...names[names.length - 1].split(/(?:^| )(?:and|und|et|&) /)]
    : names;
}

/** Lines such as "Red: Zoë, Ben". */
function groupsOnLines(text: string): Row[] | null {
  const lines = text.split('\n').filter((line) => line.trim());
  if (!text.includes(',') || !lines.every((line) => /^[^:,;\t]+: [^:;\t]+$/.test(line))) return null;
  const people = lines.flatMap((line) => {
    const [group, names] = line.split(': ');
    return runningNames(names.split(',')).map((name) => [name, group]);
  });
  return [NAME_AND_GROUP, ...people];
}

/** Returns the group that a line such as "Team 2" or "Group Red:" begins, or null for any other line. */
function groupBegunBy(line: string): string | null {
  const [, word = '', name] = /^(\S+) (\S+?):?$/.exec(tidyName(line)) ?? [];
  return headingOf(word) === 'group' && !isNameHeading(name) ? name : null;
}

function groupsUnderHeadings(rows: readonly Row[]): Row[] | null {
  const lines = rows.map((row) => row.join(''));
  if (!groupBegunBy(lines[0]) || rows.some((row) => filledCount(row) > 1) || lines.every(groupBegunBy)) return null;
  let group = '';
  const people = lines.flatMap((line) => {
    const begun = groupBegunBy(line);
    group = begun ?? group;
    return begun === null ? [[line, group]] : [];
  });
  return [NAME_AND_GROUP, ...people];
}

/** Names that follow one another with commas between, on one line or on several. */
function runningText(text: string, rows: readonly Row[]): Row[] | null {
  const isRunning = rows.length === 1 || (!/[;\t@\d|]|,\S/.test(text) && rows.some((row) => row.length > 2));
  const hasHeader = rows[0].slice(0, 10).some((cell) => isNameHeading(tidyName(cell)) && !isAlsoAName(cell.trim()));
  return isRunning && !hasHeader ? runningNames(rows.flat()).map((name) => [name]) : null;
}

/** `rows` are the lines of the text, cut at its separator. Those of a table come back as they are. */
export function typedRows(text: string, rows: readonly Row[]): readonly Row[] {
  if (rows.length === 0) return rows;
  return groupsOnLines(text) ?? groupsUnderHeadings(rows) ?? runningText(text, rows) ?? rows;
}
