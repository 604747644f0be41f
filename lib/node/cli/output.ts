import { oneLine } from '../../core/words';
import { writeStandardOutput } from './standard-output';

/** The lines go out in one write, as there may be many thousands. */
export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) writeStandardOutput(`${lines.join('\n')}\n`);
}

export const printJson = (value: unknown): void => printLines([JSON.stringify(value, null, 2)]);

const WIDEST_CELL = 28;

/** Columns of numbers are set right, and others left. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) =>
    row.map((cell) => [...oneLine(String(cell).slice(0, 4 * WIDEST_CELL))].slice(0, WIDEST_CELL).join('')),
  );
  const columns = cells[0].map((_, column) => ({
    width: Math.max(...cells.map((row) => row[column]?.length ?? 0)),
    isText: cells.slice(1).some((row) => /\p{L}/u.test(row[column] ?? '')),
  }));
  printLines(
    cells.map((row) =>
      row
        .map((cell, column) => cell[columns[column].isText ? 'padEnd' : 'padStart'](columns[column].width))
        .join('  ')
        .trimEnd(),
    ),
  );
}
