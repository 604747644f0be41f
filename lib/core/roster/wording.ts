/** Tells a teacher how a class list was read. */
import { quote, shortened, shortList } from '../words';
import type { Roster } from './read';

/** The numbers of the columns that are not empty. */
export const columnsInUse = ({ rows }: Roster): number[] =>
  [...rows[0].cells.keys()].filter((column) => rows.some(({ cells }) => cells[column]));

/** Its number from 1, its header and its first cells. */
export function describeColumn({ rows, header }: Roster, column: number): string {
  const heading = header === null ? '' : shortened(rows[header].cells[column], 40);
  const below = rows.filter(({ isPerson, isClear, cells }) => (isPerson || !isClear) && cells[column]);
  const examples = below.slice(0, 2).map(({ cells }) => shortened(cells[column], 24));
  const sample = examples.length > 0 && `(${[...examples, ...(below.length > 2 ? ['…'] : [])].join('; ')})`;
  return [`${column + 1}.`, heading, sample].filter(Boolean).join(' ');
}

/** A sentence about each thing that is only a guess. */
export function doubtsAbout({ rows, areNamesClear }: Roster): string[] {
  if (!areNamesClear) return ['It is not clear which columns hold the names.'];
  const unclear = rows.filter(({ isClear }) => !isClear).map(({ name }) => quote(name));
  if (unclear.length === 0) return [];
  return [`It is not clear whether ${shortList(unclear)} ${unclear.length > 1 ? 'are people' : 'is a person'}.`];
}

/** A sentence about the rows that might be missed, if there are any. */
export function leftOutOf({ rows, header }: Roster): string[] {
  const expected = new Set(rows.filter(({ isPerson }, at) => isPerson || at === header).map(({ name }) => name));
  const names = new Set(rows.slice((header ?? -1) + 1).map(({ name }) => name));
  const others = [...names].filter((name) => name !== '' && !expected.has(name)).map(quote);
  if (others.length === 0) return [];
  return [
    `${shortList(others)} ${others.length > 1 ? 'do not look like people, and were' : 'does not look like a person, and was'} left out.`,
  ];
}
