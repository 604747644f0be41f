/** What can be told from the look of a cell, in any language. */
import { countBy, maxBy, windowed } from 'es-toolkit';

export type Row = readonly string[];

/** Its rows are equally long, and none is empty. */
export type Table = readonly Row[];

/** A `number` may be a date or a time too. A `code` mixes letters and digits. */
export type CellKind = 'empty' | 'email' | 'number' | 'code' | 'words';

export function kindOfCell(cell: string): CellKind {
  const [hasLetter, hasDigit] = [/\p{L}/u.test(cell), /\p{Nd}/u.test(cell)];
  if (!hasLetter) return hasDigit ? 'number' : 'empty';
  if (/\S@\S/.test(cell)) return 'email';
  return hasDigit ? 'code' : 'words';
}

/** This header is for a table that is made here, and not read. */
export const NAME_AND_GROUP: Row = ['Name', 'Group'];

/** Returns so many cells of a row from `start` on, with empty ones where it has none. */
export const cellsOf = (row: Row, width: number, start = 0): Row =>
  Array.from({ length: width }, (_, column) => row[start + column] ?? '');

export const filledCount = (row: Row): number => row.filter(Boolean).length;

export const commonest = <T extends string>(values: readonly T[]): T | undefined =>
  maxBy(Object.entries<number>(countBy(values, (value) => value)), ([, amount]) => amount)?.[0] as T | undefined;

export interface Column {
  readonly index: number;
  /** These are the cells that are not empty. */
  readonly cells: readonly string[];
  /** This is the kind of most of the cells. */
  readonly kind: CellKind;
}

export const hasValue = (row: Row, { index, kind }: Column): boolean => kindOfCell(row[index]) === kind;

/** A row of one cell in a wider table is a title or a footnote, and says nothing about its column. */
export function columnsOf(table: Table): Column[] {
  const wide = table.filter((row) => filledCount(row) > 1);
  const rows = wide.length * 3 > table.length ? wide : table;
  return (table[0] ?? []).map((_, index) => {
    const cells = rows.map((row) => row[index]).filter((cell) => kindOfCell(cell) !== 'empty');
    // In a tie the lowest cell counts, as the highest may be a heading.
    return { index, cells, kind: commonest(cells.map(kindOfCell).reverse()) ?? 'empty' };
  });
}

/** Tells whether its values are addresses, logins, student numbers or a numbering, and not marks that happen to differ. */
export function identifiesPeople({ cells: all, kind }: Column): boolean {
  const cells = all.filter((cell) => kindOfCell(cell) === kind);
  if (kind === 'words' || kind === 'empty' || new Set(cells).size < cells.length) return false;
  const steps = windowed(cells.map(Number.parseFloat), 2).map(([above, below]) => below - above);
  const isNumbering = steps.every((step) => step > 0) && steps.filter((step) => step === 1).length * 2 >= steps.length;
  return kind !== 'number' || isNumbering || cells.every((cell) => /^\d{3,}$|.{6}/.test(cell));
}

/** Every value but the first comes up again, as under the heading of a class or a team. */
export const headsACategory = ({ cells: [first, ...below] }: Column): boolean =>
  below.length > 2 && !below.includes(first) && below.every((cell) => below.indexOf(cell) < below.lastIndexOf(cell));

/** This matches a number or a bullet in front, or the apostrophe that keeps a cell from being a formula. */
const NOT_THE_NAME = /^(\d{1,3}[.)]\s*(?!\d)|\d{1,3} (?=\p{L})|[-–•*·]\s+|'(?=[=+\-@\d]))/u;

export const withoutBullet = (cell: string): string => cell.replace(NOT_THE_NAME, '');

/** A login is like "mira.q", "mq12" or "QuillfMir". A McDonald looks like one too, but not a whole column of names. */
export const looksLikeLogin = (cell: string): boolean => /^\S*(\p{L}[._]\p{L}|\d|\p{Ll}\p{Lu})\S*$/u.test(cell);

/** Namesakes and stand-ins may end in a number, as "Player 2" does. */
export const looksLikeName = (cell: string): boolean =>
  kindOfCell(cell.replace(/ \d{1,3}$/, '')) === 'words' && !/[:=]/.test(cell);

const UNSPACED_NAME = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]{2,5}$/u;

export type NameStyle = 'no name' | 'word' | 'lowercase word' | 'full name' | 'last name first' | 'phrase';

/** Tells how a name is written. The names of a list tend to agree in this, and a heading or a total stands out. */
export function styleOf(name: string): NameStyle {
  if (!looksLikeName(name)) return 'no name';
  // An initial tells namesakes apart, and makes no other style.
  const words = name.replace(/ \p{Lu}\.?$/u, '').split(' ');
  const isLowercase = /^\p{Ll}+$/u.test(words[words.length - 1]);
  if (name.includes(',')) return 'last name first';
  if (words.length > 1) return isLowercase ? 'phrase' : 'full name';
  if (UNSPACED_NAME.test(name)) return 'full name';
  return isLowercase ? 'lowercase word' : 'word';
}
