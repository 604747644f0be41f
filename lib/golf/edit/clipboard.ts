/** Copied ground travels as a course file with a list of the copied hexes, so it is checked like any file. */

import { contains } from '../../core/hex/grid';
import type { Hex } from '../../core/hex/hex';
import { hexName, parseHexName } from '../../core/hex/names';
import { blankSheet, courseOf, type Sheet, withoutTracing } from '../course/course';
import type { Decoration } from '../course/decorations/decorations';
import { parseCourse } from '../course/read';
import { writeCourse } from '../course/write';
import { addDecorations, isWithin, withoutDecorations } from './decorations';

/** A clip with no hexes holds just a decoration. */
export interface Clip {
  readonly sheet: Sheet;
  readonly hexes: ReadonlySet<Hex>;
}

export const clipOfDecoration = (sheet: Sheet, decoration: Decoration): Clip => ({
  sheet: addDecorations(blankSheet(sheet), [decoration]),
  hexes: new Set(),
});

export function writeClip({ sheet, hexes }: Clip): string {
  const copied = withoutDecorations(withoutTracing(sheet), (each) => hexes.size > 0 && !isWithin(each, hexes));
  const extras = { copiedHexes: [...hexes].map(hexName).join(' ') };
  return writeCourse({ ...courseOf('Copied from Hexlinks', [copied]), extras });
}

/** Returns null if the text is anything but a clip. */
export function parseClip(text: string): Clip | null {
  const read = text.includes('"copiedHexes"') ? parseCourse(text) : null;
  if (!read?.ok || typeof read.value.extras.copiedHexes !== 'string') return null;
  const [sheet] = read.value.sheets;
  const hexes = read.value.extras.copiedHexes
    .split(' ')
    .flatMap((name) => parseHexName(name) ?? [])
    .filter((hex) => contains(sheet, hex));
  return hexes.length > 0 || sheet.decorations ? { sheet, hexes: new Set(hexes) } : null;
}
