import { colOf, type Direction, type Hex, hexAt, rowOf } from './hex';

export const DIRECTION_NAMES = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

export const DIRECTION_WORDS = ['north', 'northeast', 'southeast', 'south', 'southwest', 'northwest'] as const;

const LETTER_A = 65;

/** Letters as in a spreadsheet: A for column 0, AA for column 26. */
export function columnName(col: number): string {
  const last = String.fromCharCode(LETTER_A + (col % 26));
  return col < 26 ? last : columnName(Math.floor(col / 26) - 1) + last;
}

/** Reverses `columnName`, for capital letters. */
export const columnNamed = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - LETTER_A + 1, 0) - 1;

export const hexName = (hex: Hex): string => `${columnName(colOf(hex))}${rowOf(hex) + 1}`;

const tidy = (text: string): string => text.normalize('NFKC').replace(/\s+/g, '').toUpperCase();

/** Reads a name such as "AB12", in either case and with stray spaces. */
export function parseHexName(name: string): Hex | null {
  const match = /^([A-Z]{1,2})0*([1-9]\d{0,2})$/.exec(tidy(name));
  return match && hexAt(columnNamed(match[1]), Number(match[2]) - 1);
}

export function parseDirection(name: string): Direction | null {
  const index = DIRECTION_NAMES.indexOf(tidy(name) as DirectionName);
  return index < 0 ? null : (index as Direction);
}
