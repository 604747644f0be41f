/** Tells a teacher how a class list was read. */
import { quote, shortened, shortList } from '../words';
import type { Roster } from './read';

/** Returns the numbers of the columns that have more than a heading. */
export const columnsInUse = ({ rows, header }: Roster): number[] =>
  [...rows[0].cells.keys()].filter((column) => rows.some(({ cells }, at) => cells[column] && at !== header));

/** Describes a column by its number from 1, its header and its first cells. */
export function describeColumn({ rows, header }: Roster, column: number): string {
  const heading = header === null ? '' : shortened(rows[header].cells[column], 40);
  const below = rows.filter(({ isPerson, isClear, cells }) => (isPerson || !isClear) && cells[column]);
  const examples = below.slice(0, 2).map(({ cells }) => shortened(cells[column], 24));
  const sample = examples.length > 0 && `(${[...examples, ...(below.length > 2 ? ['…'] : [])].join('; ')})`;
  return [`${column + 1}.`, heading, sample].filter(Boolean).join(' ');
}

/** Returns a sentence about each thing that is only a guess. */
export function doubtsAbout({ rows, areNamesClear }: Roster): string[] {
  if (!areNamesClear) return ['It is not clear which columns hold the names.'];
  return [true, false].flatMap((isKept) => {
    const names = rows
      .filter(({ isClear, isPerson }) => !isClear && isPerson === isKept)
      .map(({ name }) => quote(name));
    const [are, them] = names.length > 1 ? ['are people', 'them'] : ['is a person', 'it'];
    const guess = isKept ? `keep ${them}` : `leave ${them} out`;
    return names.length > 0 ? `It is not clear whether ${shortList(names)} ${are}. The best guess is to ${guess}.` : [];
  });
}

/** Returns a sentence about the rows that are clearly no people but might be missed, if there are any. */
export function leftOutOf({ rows, header }: Roster): string[] {
  const expected = new Set(
    rows.filter(({ isPerson, isClear }, at) => isPerson || !isClear || at === header).map(({ name }) => name),
  );
  const names = new Set(rows.slice((header ?? -1) + 1).map(({ name }) => name));
  const others = [...names].filter((name) => name !== '' && !expected.has(name)).map(quote);
  if (others.length === 0) return [];
  return [
    `${shortList(others)} ${others.length > 1 ? 'do not look like people, and were' : 'does not look like a person, and was'} left out.`,
  ];
}
