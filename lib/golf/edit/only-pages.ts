import { hexesBeyond } from '../../core/hex/grid';
import { DRAFT_HOLE, PLAIN_ROUGH, type Sheet } from '../course/course';
import { pageIndexOf, pagesOf } from '../course/pages';
import { withoutDecorations } from './decorations';
import { frameAt } from './frames';
import { updateTiles } from './paint';

/**
 * Blanks all of a landscape that is on none of some pages, and the holes of the others. Holes and pages keep their
 * numbers. If no hole is left out, the land between the pages stays too.
 */
export function withOnlyPages(land: Sheet, indexes: readonly number[]): Sheet {
  const isKept = (hole: number): boolean => indexes.includes(pageIndexOf(land, hole));
  if (land.holes.every((_, index) => isKept(index))) return land;
  const kept = pagesOf(land).filter((_, index) => indexes.includes(index));
  const shown = new Set(kept.flatMap(({ decorations = [] }) => decorations));
  return {
    ...withoutDecorations(
      updateTiles(land, hexesBeyond(land, kept), () => PLAIN_ROUGH),
      (each) => !shown.has(each),
    ),
    pages: land.pages?.map((frame, index) => (indexes.includes(index) ? frame : frameAt(frame))),
    holes: land.holes.map((hole, index) => (isKept(index) ? hole : { ...DRAFT_HOLE, page: pageIndexOf(land, index) })),
  };
}
