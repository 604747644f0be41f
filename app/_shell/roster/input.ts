/** Holds a class list while it is being entered: what was typed or opened, and what the teacher has corrected. */
import { isEqual } from 'es-toolkit';
import Papa from 'papaparse';
import { cached } from '@/lib/core/cache';
import { LIMITS, tooLarge } from '@/lib/core/file/limits';
import { accept, type Result, refuse } from '@/lib/core/file/problem';
import type { Table } from '@/lib/core/roster/cells';
import type { NamedTable } from '@/lib/core/roster/file';
import { type Corrections, type Listed, peopleOf, type Roster, readRoster } from '@/lib/core/roster/read';
import { withColumnsStacked } from '@/lib/core/roster/side-by-side';
import { tableIn } from '@/lib/core/roster/table';

interface ListFile {
  readonly name: string;
  readonly sheets: readonly NamedTable[];
  readonly sheet: number;
}

export interface RosterInput {
  readonly text: string;
  /** A file stands in for the text. A gradebook holds more than names, so it is never stored. */
  readonly file: ListFile | null;
  /** This is null while there is no list. */
  readonly table: Result<Table> | null;
  /** This is true if each column is a list of its own. */
  readonly isSideBySide?: boolean;
  readonly corrections: Corrections;
}

export const inputFromText = (text: string): RosterInput => ({
  text,
  file: null,
  table: text.trim() ? tableIn(text) : null,
  corrections: {},
});

/** These names have been checked before, so every row is ticked and none is doubted again. */
export function inputFromNames(names: readonly string[]): RosterInput {
  const text = Papa.unparse(
    names.map((name) => [name]),
    { newline: '\n', quotes: (name) => /[;|]/.test(name) },
  );
  const ticks = Object.fromEntries(names.map((_, row) => [row, true]));
  return { ...inputFromText(text), corrections: { ticks } };
}

/** Corrections outlast typing, as long as the rows that they are about stay the same. */
export function withText(input: RosterInput, text: string): RosterInput {
  const typed = inputFromText(text);
  const [before, after] = [input.table, typed.table];
  if (!before?.ok || !after?.ok || !isEqual(before.value[0], after.value[0])) return typed;
  if (input.isSideBySide) return { ...typed, isSideBySide: true };
  const ticks = Object.entries(input.corrections.ticks ?? {}).flatMap(([row, isPerson]) => {
    const moved = after.value.findIndex((cells) => isEqual(cells, before.value[Number(row)]));
    return moved < 0 ? [] : [[moved, isPerson]];
  });
  return { ...typed, corrections: { ...input.corrections, ticks: Object.fromEntries(ticks) } };
}

export async function inputFromFile(file: File): Promise<Result<RosterInput>> {
  if (file.size > LIMITS.fileBytes) return refuse(tooLarge());
  const [{ tablesInFile }, bytes] = await Promise.all([import('@/lib/core/roster/file'), file.arrayBuffer()]);
  const sheets = await tablesInFile(new Uint8Array(bytes), file.name);
  if (!sheets.ok) return sheets;
  const table = accept(sheets.value[0].table, sheets.warnings);
  return accept({ text: '', file: { name: file.name, sheets: sheets.value, sheet: 0 }, table, corrections: {} });
}

export const withSheet = (file: ListFile, sheet: number): RosterInput => ({
  text: '',
  file: { ...file, sheet },
  table: accept(file.sheets[sheet].table),
  corrections: {},
});

/** The result is cached, because the field and the screen around it both ask for it at every render. */
export const rosterOf = cached(({ table, isSideBySide, corrections }: RosterInput): Roster | null =>
  table?.ok ? readRoster(isSideBySide ? withColumnsStacked(table.value) : table.value, corrections) : null,
);

export function listedIn(input: RosterInput): readonly Listed[] {
  const roster = rosterOf(input);
  const people = roster && peopleOf(roster);
  return people?.ok ? people.value : [];
}
