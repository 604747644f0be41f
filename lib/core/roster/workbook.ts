/** The sheets of an `.xlsx` file. */
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/web-worker';
import { MEGABYTE } from '../file/limits';
import { accept, type Result, refuse } from '../file/problem';
import { visitXml } from '../file/xml';
import { unzip } from '../file/zip';
import { columnNamed } from '../hex/names';
import { sum } from '../numbers';

export interface WorkbookSheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

const UNPACKED_BYTES = 16 * MEGABYTE;

/** The library fills in every cell up to the last one, so a tiny file could fill the memory. */
const MOST_CELLS = 2_000_000;

const COPY_THE_NAMES = 'Copy the names to a new workbook, or paste them.';

/** Finds the place of every row, and of every cell that holds something. */
const PLACES = /<(?:\w+:)?(?:row|c)\s[^<>]{0,500}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,500}(?<!\/)>/g;

function cellsSpannedBy(xml: Uint8Array): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, row] of new TextDecoder().decode(xml).matchAll(PLACES)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNamed(letters) + 1)];
  }
  return rows * columns;
}

const textOf = (cell: unknown): string =>
  cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '');

/** Returns the names of the sheets that the teacher can see. The one that was open comes first. */
function shownSheets(workbookXml: Uint8Array): string[] {
  const sheets: Readonly<Record<string, string>>[] = [];
  let open = 0;
  visitXml(new TextDecoder().decode(workbookXml), 'workbook', {
    open(name, attributes) {
      if (name === 'sheet') sheets.push(attributes);
      if (name === 'workbookView') open = Number(attributes.activeTab ?? 0);
    },
    close: () => undefined,
  });
  return [...new Set([sheets[open], ...sheets])].flatMap((sheet) =>
    sheet && !/hidden/i.test(sheet.state) ? sheet.name : [],
  );
}

export async function sheetsOf(bytes: Uint8Array): Promise<Result<WorkbookSheet[]>> {
  const parts = unzip(bytes, (path) => /\.(xml|rels)$/.test(path), UNPACKED_BYTES);
  if (!parts.ok) return parts;
  if (sum(Object.values(parts.value).map(cellsSpannedBy)) > MOST_CELLS)
    return refuse(`The workbook is too large to be a class list. ${COPY_THE_NAMES}`);
  try {
    // The library gets the parts that were measured, as it would trust what the file says of their sizes.
    const sheets = await readWorkbook(zipSync(parts.value, { level: 0 }).buffer as ArrayBuffer);
    const rowsOf = (name: string): string[][] =>
      sheets.find(({ sheet }) => sheet === name)?.data.map((row) => row.map(textOf)) ?? [];
    return accept(shownSheets(parts.value['xl/workbook.xml']).map((name) => ({ name, rows: rowsOf(name) })));
  } catch {
    return refuse(`The workbook is damaged, or has a password. ${COPY_THE_NAMES}`);
  }
}
