/** What holes and sheets are called on paper. */
import { distance } from '../../core/hex/hex';
import type { Say } from '../../core/language/catalog';
import type { CourseHole, Hole, Sheet } from './course';

export const holeTitle = (say: Say, { number, hole }: CourseHole): string =>
  say(hole.name ? 'hole.named' : 'hole.title', { number, name: hole.name });

/** In hexes, straight from the first tee to the cup; null for a hole that lacks one. */
export const holeLength = ({ tees: [tee], cup }: Hole): number | null =>
  tee === undefined || cup === null ? null : distance(tee, cup);

export function holeFacts(say: Say, hole: Hole): string {
  const hexes = holeLength(hole);
  return [say('hole.par', { par: hole.par }), ...(hexes === null ? [] : [say('hole.length', { hexes })])].join(' · ');
}

/** A name such as "Holes 4 to 6" only says what is on the sheet, so it is printed in the page's language. */
const HOLE_NUMBERS = /^Holes? (\d+)(?: (?:to|and) (\d+))?$/;

export function sheetName(say: Say, { name }: Sheet, index: number): string {
  const [, first, last] = HOLE_NUMBERS.exec(name) ?? [];
  if (first === undefined) return name || say('sheet.title', { number: index + 1 });
  return last === undefined ? say('hole.title', { number: first }) : say('sheet.holes', { first, last });
}
