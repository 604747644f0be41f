/** The sheets of an `.xlsx` file. */
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/web-worker';
import { MEGABYTE } from '../file/limits';
import { accept, type Result, refuse } from '../file/problem';
import { unzip } from '../file/zip';

export interface WorkbookSheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

const UNPACKED_BYTES = 16 * MEGABYTE;

/** The library fills in every cell up to the last one, so a tiny file could fill the memory. */
const MOST_CELLS = 2_000_000;

const COPY_THE_NAMES = 'Copy the names to a new workbook, or paste them.';

/** Finds the place of every row, and of every cell that holds something. */
const PLACES = /<(?:\w+:)?(?:row|c)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*(?<!\/)>/g;

function cellsSpannedBy(xml: Uint8Array): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, row] of new TextDecoder().decode(xml).matchAll(PLACES)) {
    const column = [...letters].reduce((number, letter) => 26 * number + Number.parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

const textOf = (cell: unknown): string =>
  cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');

export async function sheetsOf(bytes: Uint8Array): Promise<Result<WorkbookSheet[]>> {
  const parts = unzip(bytes, (path) => /\.(xml|rels)$/.test(path), UNPACKED_BYTES);
  if (!parts.ok) return parts;
  if (Object.values(parts.value).reduce((cells, part) => cells + cellsSpannedBy(part), 0) > MOST_CELLS)
    return refuse(`The workbook is too large to be a class list. ${COPY_THE_NAMES}`);
  try {
    // The library gets the parts that were measured, as it would trust what the file says of their sizes.
    const sheets = await readWorkbook(zipSync(parts.value, { level: 0 }).buffer as ArrayBuffer);
    return accept(sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) })));
  } catch {
    return refuse(`The workbook is damaged, or has a password. ${COPY_THE_NAMES}`);
  }
}
