/** The tables in a file with a class list. */
import { sortBy } from 'es-toolkit';
import { kindOf } from '../file/kind';
import { accept, type Result, refuse } from '../file/problem';
import { readTextOnDemand } from '../file/text-on-demand';
import type { Table } from './cells';
import { findHeader } from './header';
import { NO_NAMES, ROSTER_TEXT_BYTES, tableIn, tableOf } from './table';

export interface NamedTable {
  readonly name: string;
  readonly table: Table;
}

/** Sheets with a header come first, as the others are more likely a cover or instructions. */
async function tablesInWorkbook(bytes: Uint8Array): Promise<Result<NamedTable[]>> {
  const { sheetsOf } = await import('./workbook');
  const sheets = await sheetsOf(bytes);
  if (!sheets.ok) return sheets;
  const read = sheets.value.map(({ name, rows }) => ({ name, table: tableOf(rows) }));
  const tables = read.flatMap(({ name, table }) => (table.ok ? [{ name, table: table.value }] : []));
  if (tables.length === 0) return read.map(({ table }) => table).find((table) => !table.ok) ?? refuse(NO_NAMES);
  return accept(sortBy(tables, [({ table }) => Number(findHeader(table) === null)]));
}

/** There is at least one, and the first is the likeliest. */
export async function tablesInFile(bytes: Uint8Array, fileName: string): Promise<Result<NamedTable[]>> {
  const kind = kindOf(bytes, fileName);
  if (kind === 'workbook') return tablesInWorkbook(bytes);
  if (kind !== 'unknown')
    return refuse('This kind of file cannot be read as a list. Save it as .xlsx or as CSV UTF-8, or copy the names.');
  const table = await readTextOnDemand(bytes, tableIn, ROSTER_TEXT_BYTES);
  return table.ok ? accept([{ name: '', table: table.value }], table.warnings) : table;
}
