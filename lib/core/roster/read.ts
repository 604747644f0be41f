/** The people in a class list: what its table shows, with the teacher's corrections laid over that. */

import { zip } from 'es-toolkit';
import { accept, type Result, refuse } from '../file/problem';
import { listAnd } from '../words';
import { type Row, type Table, withoutBullet } from './cells';
import { findGroupColumn, findNameColumns, groupsIn, withCompanions } from './columns';
import { findHeader } from './header';
import { MOST_NAMES, nameApart, nameKey, tidyName } from './names';
import { bodyOf, guessRows } from './rows';
import { NO_NAMES, TOO_MANY_NAMES, tableIn } from './table';

export interface Listed {
  readonly name: string;
  /** The group is empty unless the list has a column for it. */
  readonly group: string;
}

/** Rows and columns count from 0. What is left out is worked out. */
export interface Corrections {
  readonly header?: number;
  readonly names?: readonly number[];
  readonly group?: number | null;
  /** A tick says whether a row is a person. */
  readonly ticks?: Readonly<Record<number, boolean>>;
}

export interface RosterRow extends Listed {
  readonly cells: Row;
  readonly isPerson: boolean;
  /** A row is not clear if `isPerson` is only a guess. */
  readonly isClear: boolean;
}

export interface Roster {
  /** These are all rows of the table, the header too. */
  readonly rows: readonly RosterRow[];
  readonly header: number | null;
  /** The columns are joined in this order. */
  readonly names: readonly number[];
  readonly areNamesClear: boolean;
  readonly group: number | null;
}

export function readRoster(table: Table, corrections: Corrections = {}): Roster {
  const { header = findHeader(table), ticks = {} } = corrections;
  const headings = header === null ? null : table[header];
  const body = bodyOf(table, header);
  const { names, isClear } = corrections.names
    ? { names: corrections.names, isClear: true }
    : findNameColumns(headings, body);
  const parts = [...new Set(names.flatMap((column) => withCompanions(column, headings, body)))];
  const nameIn = (cells: Row): string => tidyName(parts.map((column) => withoutBullet(cells[column])).join(' '));
  const named = body.map((cells) => ({ cells, name: nameIn(cells) }));
  const guesses = new Map(zip(body, guessRows(named, parts, header !== null)));
  const people = body.filter((cells) => guesses.get(cells)?.isPerson);
  const { group = findGroupColumn(headings, people) } = corrections;
  const groups = new Map(zip(body, group === null ? [] : groupsIn(group, body)));
  const rows = table.map((cells, at): RosterRow => {
    const name = nameIn(cells);
    const guess = at in ticks ? undefined : guesses.get(cells);
    return {
      cells,
      name,
      group: groups.get(cells) ?? (group === null ? '' : cells[group]),
      ...(guess ?? { isPerson: ticks[at] === true && name !== '', isClear: true }),
    };
  });
  return { rows, header, names, areNamesClear: isClear, group };
}

/** Namesakes are numbered, with a warning. */
export function peopleOf({ rows }: Roster): Result<Listed[]> {
  const people = rows.filter(({ isPerson }) => isPerson);
  if (people.length === 0) return refuse(NO_NAMES);
  if (people.length > MOST_NAMES) return refuse(TOO_MANY_NAMES);
  const taken = new Set<string>();
  const listed = people.map(({ name: wanted, group }) => {
    const name = nameApart(wanted, (key) => taken.has(key));
    taken.add(nameKey(name));
    return { name, group };
  });
  const numbered = listed.filter(({ name }, index) => name !== people[index].name).map(({ name }) => name);
  const message = `Those who share a name are numbered: ${listAnd(numbered)}.`;
  return accept(listed, numbered.length > 0 ? [{ path: '', message }] : []);
}

/** Returns the best guess at the names in a text, or none. */
export function namesIn(text: string): string[] {
  const table = tableIn(text);
  const people = table.ok ? peopleOf(readRoster(table.value)) : table;
  return people.ok ? people.value.map(({ name }) => name) : [];
}
