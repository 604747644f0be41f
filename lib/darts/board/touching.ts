/** Finds exactly which areas a die's square footprint touches. Lines belong to the areas on both sides. */

import { cached } from '../../core/cache';
import { type Box, inset, overlaps } from '../../core/geometry/plane';
import { probeAt } from '../../core/geometry/region';
import { clamp } from '../../core/numbers';
import { type Area, type Board, type Landing, scoreOf } from './board';
import { extentOf } from './extent';
import { type Face, facesOf, isShowing } from './faces';
import { type Gathered, gatherSectors, type PreparedRing, prepareRings } from './touched-sectors';

/** A grid of this many cells a side says which faces are near a landing. */
const CELLS = 24;

interface Prepared {
  readonly rings: readonly PreparedRing[];
  /** A die reaches the board only if its center lands in this box. */
  readonly field: Box;
  /** Each cell, row by row, lists the faces that a die in it may reach, apart from plain sectors. */
  readonly cells: readonly (readonly Face[])[];
}

const prepare = cached((board: Board): Prepared => {
  const faces = facesOf(board).filter((face) => !face.bounds && isShowing(face));
  const reach = 0.71 * board.dieMm;
  const field = inset(extentOf(board), -reach);
  const [width, height] = [field.width / CELLS, field.height / CELLS];
  const cells = Array.from({ length: CELLS * CELLS }, (_, cell) => {
    const box = inset(
      { x: field.x + (cell % CELLS) * width, y: field.y + Math.floor(cell / CELLS) * height, width, height },
      -reach,
    );
    return faces.filter(({ region }) => overlaps(region.box, box));
  });
  return { rings: prepareRings(board), field, cells };
});

/** A landing off the grid gets the nearest cell, whose faces it then misses. */
const cellAlong = (offset: number, length: number): number =>
  clamp(Math.floor((CELLS * offset) / length), 0, CELLS - 1);

/** This list is reused, as growing one to hundreds of areas takes longer than finding them. */
const gathered: Gathered = { areas: [], found: 0, total: 0 };

/** The search ends early once the areas add up to more than `enough`. */
export function touchedAreas(board: Board, landing: Landing, enough = Infinity): Area[] {
  const { rings, field, cells } = prepare(board);
  const faces =
    cells[CELLS * cellAlong(landing.y - field.y, field.height) + cellAlong(landing.x - field.x, field.width)];
  gathered.found = 0;
  gathered.total = 0;
  gatherSectors(board, rings, landing, enough, gathered);
  if (faces.length > 0) {
    const probe = probeAt(landing, board.dieMm, landing.turnDeg);
    for (let index = 0; index < faces.length && gathered.total <= enough; index++) {
      const { area, region } = faces[index];
      if (!region.touches(probe)) continue;
      gathered.areas[gathered.found++] = area;
      gathered.total += scoreOf(board, area);
    }
  }
  return gathered.areas.slice(0, gathered.found);
}
