import Papa from 'papaparse';

/** A spreadsheet would take such text for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^[\s=+\-@＝＋－＠\d]|^[.,($€£]\d|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$/i;

/** Spreadsheets expect semicolons wherever numbers have a decimal comma. */
export const separatorFor = (locale: string): string => ((0.5).toLocaleString(locale).includes(',') ? ';' : ',');

/** Text that a spreadsheet would misread gets an apostrophe in front. The byte-order mark tells Excel that it is UTF-8. */
export const writeCsv = (rows: readonly (readonly (string | number | null)[])[], delimiter: string): string =>
  `\uFEFF${Papa.unparse([...rows], { delimiter, escapeFormulae: NOT_TEXT, quotes: (cell) => typeof cell === 'string' && /[,;]/.test(cell) })}\r\n`;
