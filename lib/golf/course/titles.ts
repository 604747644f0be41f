/** What holes, sheets and pages are called on paper. */
import { distance } from '../../core/hex/hex';
import type { Say } from '../../core/language/catalog';
import { dotted } from '../../core/words';
import type { Course, Hole, Sheet } from './course';
import type { CourseHole } from './holes-of-course';
import { inUnit, type LengthUnit } from './lengths';
import type { CoursePage } from './pages';

export const holeTitle = (say: Say, { number, hole }: CourseHole): string =>
  say(hole.name ? 'hole.named' : 'hole.title', { number, name: hole.name });

/** In hexes, straight from the first tee to the cup; null for a hole that lacks one. */
export const holeLength = ({ tees: [tee], cup }: Hole): number | null =>
  tee === undefined || cup === null ? null : distance(tee, cup);

/** A hole of a real course gives its real length, and any other its hexes. */
export function lengthOfHole(say: Say, hole: Hole, unit: LengthUnit): string {
  if (hole.lengthM !== undefined) return say('hole.realLength', { length: inUnit(hole.lengthM, unit), unit });
  const hexes = holeLength(hole);
  return hexes === null ? '' : say('hole.length', { hexes });
}

export const holeFacts = (say: Say, hole: Hole, unit: LengthUnit): string =>
  dotted(say('hole.par', { par: hole.par }), lengthOfHole(say, hole, unit));

/** A name such as "Holes 4 to 6" only says what is on the sheet, so it is printed in the page's language. */
const HOLE_NUMBERS = /^Holes? (\d+)(?: (?:to|and) (\d+))?$/;

export const namesItsHoles = (name: string): boolean => HOLE_NUMBERS.test(name);

export function sheetName(say: Say, { name }: Sheet, index: number): string {
  const [, first, last] = HOLE_NUMBERS.exec(name) ?? [];
  if (first === undefined) return name || say('sheet.title', { number: index + 1 });
  return last === undefined ? say('hole.title', { number: first }) : say('sheet.holes', { first, last });
}

/** A sheet without frames goes by its own name. */
export function pageTitle(say: Say, { sheets }: Course, { sheet, sheetIndex, pageIndex }: CoursePage): string {
  const land = sheets[sheetIndex];
  if (!land.pages) return sheetName(say, land, sheetIndex);
  return dotted(
    (sheets.length > 1 || land.name !== '') && sheetName(say, land, sheetIndex),
    say(sheet.name ? 'page.named' : 'page.title', { number: pageIndex + 1, name: sheet.name }),
  );
}
